import { refusalPrompt } from '../../battle/core/command';
import { rowOf } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import type { AttackOrderPreview, AttackPreview } from '../../preview/attack';
import type { VolleyOdds } from '../../preview/group-attack';
import type { RamPreview } from '../../preview/ram';
import { soldierRow } from '../../rules/kinds';
import { isSameNoun } from '../../rules/nouns';
import { successChance } from '../../rules/rolls/check';
import { counted, percent } from '../../util/words';
import { nounText } from '../names';
import { buildCard, type CardPart, type CardRow, chanceFigure, type InfoCard, meanFigure, oneDecimal } from './card';
import { victimHeading } from './heading';
import { pieceCard } from './inspect-card';
import { howOften, roughDamage } from './leads';
import { checkCard, fellingWords, oddsCard, riskWarning } from './odds-card';
import { gunfireFigures, gunfireNotes } from './systems/firearms';

export function attackCard(view: View, preview: AttackPreview): InfoCard {
  const { soldier, manner, weapon, odds, hitChances, provoked, gun, overrun } = preview;
  const chances = hitChances.map((chance) => percent(chance)).join(' and ');
  const before: CardPart = {
    facts: [
      overrun && {
        name: `First, to overrun the ${rowOf(overrun.victim).name}`,
        value: percent(successChance(overrun.check)),
        topic: 'riding-feats',
      },
      ...provoked.map(
        ({ enemy, hit, meanDamage }): CardRow => ({
          name: `First, the ${rowOf(enemy).name} strikes`,
          value: `${percent(hit)}, for ${oneDecimal(meanDamage)}`,
          topic: 'opportunity',
        }),
      ),
    ],
    notes: [
      hitChances.length > 1 && `He makes ${hitChances.length} attacks, at ${chances}. These are the odds of the first.`,
      !isSameNoun(weapon.noun, soldierRow(soldier).weapon.noun) && `He strikes with his ${nounText(weapon.noun)}.`,
      preview.couldShoot && 'Choose Point blank to shoot instead.',
      manner === 'charge' && 'He is easier to hit until his next turn.',
    ],
    ruleNotes: [manner === 'charge' && 'A charge leaves him at −2 AC.'],
    warnings: [
      riskWarning(preview.risk),
      preview.meetsPikes && 'He would run onto braced pikes, which strike first and deal double.',
    ],
  };
  return buildCard(gun && gunfireNotes(gun), before, oddsCard(view, odds), gun && gunfireFigures(view, gun));
}

function volleyPart(view: View, best: AttackPreview, volley: VolleyOdds): CardPart {
  const { strikes, areShots, areAlike, meanDamage, fell } = volley;
  const [label, verb] = fellingWords(view, best.odds.strike);
  return {
    lead: `${strikes} ${areShots ? 'shots' : 'attacks'}, for ${roughDamage(meanDamage)} in all. ${howOften(verb, fell)}.`,
    figures: [
      chanceFigure(best.odds.hit, areAlike ? 'to hit' : 'to hit, at best'),
      meanFigure(meanDamage, 'damage in all'),
      chanceFigure(fell, label, 1),
    ],
    ruleNotes: ['These details are of the attack that is likeliest to hit.'],
  };
}

export function attackOrderCard(view: View, { enemy, ready, best, volley, delay }: AttackOrderPreview): InfoCard {
  const notes = [
    best
      ? `${counted(ready, 'soldier')} can attack this turn.`
      : 'A standing order: close in, and attack until it falls.',
    ready > 1 && !volley && 'These are the best odds among them.',
  ];
  const card = !best ? pieceCard(view, enemy) : best.gun ? attackCard(view, best) : oddsCard(view, best.odds);
  const warning = delay ? refusalPrompt(delay) : card.warning;
  return buildCard({ notes }, { ...card, warning }, best && volley && volleyPart(view, best, volley));
}

const RAM_BACKS_UP = 'Backing up for each new charge takes a turn.';
const RAM_NOTES: Record<NonNullable<RamPreview['approach']>, string[]> = {
  'in-gallery': [
    'Its gallery, the shed that it hangs in, is rolled up to the target. There it swings each turn, with no need to charge.',
  ],
  later: ['It is carried up over the next turns, and then charges.', RAM_BACKS_UP],
  now: ['It charges now.', RAM_BACKS_UP],
  'too-close': ['It is too close to charge. The crew back up first if that is quicker.', RAM_BACKS_UP],
};

export function ramCard(view: View, { odds, breakCheck, approach }: RamPreview): InfoCard {
  const notes = approach && { notes: RAM_NOTES[approach] };
  const { victim } = odds.strike;
  return breakCheck && victim
    ? buildCard(notes, victimHeading(view, victim), checkCard(breakCheck, 'Bursts it open', 'to burst it'))
    : buildCard(notes, oddsCard(view, odds));
}
