import { rowOf } from '../../battle/core/pieces';
import type { Gait, View } from '../../battle/core/state';
import type { MarchPreview } from '../../preview/march';
import type { MovePreview } from '../../preview/move';
import { successChance } from '../../rules/rolls/check';
import { distanceText } from '../../util/distance';
import { capitalised, percent } from '../../util/words';
import { checkFormula } from '../formulas';
import type { CardPart } from './card';
import { buildCard, type InfoCard } from './card';
import { inspectCard } from './inspect-card';
import { riskWarning } from './odds-card';

export const GAIT_VERBS: Record<Gait, string> = {
  walk: 'move',
  step: 'step',
  run: 'run',
  withdraw: 'break away',
  weave: 'weave',
};

const GAIT_WORDS: Partial<Record<Gait, CardPart>> = {
  step: {
    lead: 'Nobody gets a free blow, and it costs no action. He may move no further.',
    ruleNotes: ['A five-foot step does not provoke.'],
  },
  run: {
    lead: 'Takes his turn, and he is easier to hit until the next.',
    ruleNotes: ['He loses his Dexterity to AC.'],
  },
};

const LEFT_NOTES: Record<MovePreview['left'], string> = {
  'crew-spent': 'Takes the whole crew’s turn.',
  attack: 'He can still attack afterwards.',
  'last-blow': 'Takes both his horse’s moves. He can still strike one blow.',
  nothing: 'Takes the rest of his turn.',
};

export function moveTitle({ gait, feet }: MovePreview): string {
  return `${capitalised(GAIT_VERBS[gait])} ${distanceText(feet)}`;
}

export function moveCard(view: View, preview: MovePreview): InfoCard {
  return buildCard(GAIT_WORDS[preview.gait] ?? { lead: LEFT_NOTES[preview.left] }, {
    title: moveTitle(preview),
    subtitle: inspectCard(view, { spot: preview.to }).title,
    facts: preview.weaves.map(({ foe, check }) => ({
      name: `To slip past the ${rowOf(foe).name}`,
      value: percent(successChance(check)),
      topic: 'ride',
    })),
    rows: preview.weaves.map(({ foe, check }) => ({
      name: `Ride, past the ${rowOf(foe).name}`,
      value: checkFormula(check),
      topic: 'ride',
    })),
    warnings: [riskWarning(preview.risk), preview.followed && 'An enemy will step after him.'],
  });
}

export function arrivalText(turns: number): string {
  return ['there this turn', 'there next turn'][turns] ?? `there in about ${turns} turns`;
}

export function marchCard(view: View, { order, to, turns, hasBigCreature }: MarchPreview): InfoCard {
  const [title, place] = [order === 'storm' ? 'Storm' : 'March', inspectCard(view, { spot: to }).title];
  if (turns === null) {
    const lead =
      'There is no way there yet. They follow your ladders and towers, or else wait where they are, and go in as soon as one opens.';
    return { title, subtitle: `${place} · once there is a way`, lead };
  }
  return buildCard({
    title,
    subtitle: `${place} · ${arrivalText(turns)}`,
    lead: 'A standing order, kept up each turn.',
    notes: [
      order === 'storm'
        ? 'They gather before the wall, and go in together behind the best armoured. Bows cover them from behind.'
        : 'The march stops on meeting the enemy.',
      hasBigCreature && 'A big creature goes as near as he can stand.',
    ],
  });
}
