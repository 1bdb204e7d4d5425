import { refusalPrompt } from '../../../battle/core/command';
import type { View } from '../../../battle/core/state';
import { isGunman } from '../../../battle/systems/firearms/gun';
import type { GallopPreview, MassedChargePreview } from '../../../preview/systems/cavalry';
import { distanceText } from '../../../util/distance';
import { joinPrompts } from '../../../util/prompts';
import { counted, percent, signed } from '../../../util/words';
import { paragraph } from '../../paragraph';
import { buildCard, type InfoCard, meanFigure } from '../card';
import { roughCount } from '../leads';
import { checkDetails, oddsCard, riskWarning } from '../odds-card';
import { misfireRows } from './firearms';

const CHARGE_TITLES = { strike: 'Massed charge', overrun: 'Massed overrun', 'bull-rush': 'Massed shove' };

export function massedChargeCard(view: View, preview: MassedChargePreview): InfoCard {
  const { charge, best, meetingPikes } = preview;
  const { lanes, massed, excluded, fearDc, fearSaves } = charge;
  const strikes = best && 'strike' in best;
  const { rows, breakdowns } = strikes ? oddsCard(view, best) : best ? checkDetails(best) : {};
  const apart = lanes.length - massed.length;
  const fear = `Fear: ${counted(fearSaves.length, 'man', 'men')} to save`;
  const [one, many] = strikes ? ['hit', 'hits'] : ['success', 'successes'];
  const frights =
    fearSaves.length > 0 && `It shakes ${roughCount(preview.frightened, 'man', 'men')} of ${fearSaves.length}.`;
  return buildCard(
    { rows, breakdowns },
    {
      title: CHARGE_TITLES[preview.manoeuvre ?? 'strike'],
      subtitle: `${counted(lanes.length, 'rider')}, ${massed.length || 'none'} side by side`,
      lead: paragraph([`Expect ${roughCount(preview.successes, one, many)}.`, frights]),
      figures: [
        meanFigure(preview.successes, strikes ? 'hits expected' : 'should succeed'),
        meanFigure(preview.frightened, 'men shaken'),
      ],
      rows: [fearSaves.length > 0 && { name: fear, value: `DC ${fearDc}`, topic: 'fear' }],
      ruleNotes: [massed.length > 0 && `The mass gives ${signed(massed.length)} to hit and damage.`],
      notes: [
        apart > 0 && `${counted(apart, 'rider')} would end too far from the rest, on a dotted lane.`,
        excluded.length > 0 &&
          joinPrompts(`${counted(excluded.length, 'rider')} cannot join in.`, refusalPrompt(excluded[0].why)),
      ],
      warnings: [
        riskWarning(preview.risk),
        meetingPikes > 0 && `${counted(meetingPikes, 'rider')} would run onto braced pikes, which deal double.`,
      ],
    },
  );
}

export function gallopCard(
  view: View,
  { rider, springs, pace, feet, odds, hitChances, risk }: GallopPreview,
): InfoCard {
  const ride = `${pace === 'run' ? 'A run' : `A ${pace} move`} of ${distanceText(feet)}`;
  const chances = hitChances.map((chance) => percent(chance)).join(' and ');
  const note = springs
    ? `${ride}, with one blow. Its target gets no free blow.`
    : `${ride}, with ${counted(hitChances.length, 'shot')} at ${chances}.`;
  const { strike, outcomes } = odds;
  const fires = 'gunshot' in strike && strike.gunshot && isGunman(rider);
  const rows = fires ? misfireRows(rider, strike.attack.fumble, outcomes.mishap) : [];
  return buildCard({ ...oddsCard(view, odds), notes: [note] }, { rows, warning: riskWarning(risk) });
}
