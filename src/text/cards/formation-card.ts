import type { Soldier, View } from '../../battle/core/state';
import { compassPointOf } from '../../grid/square';
import { troopsOf } from '../../orders/formation/ranks';
import type { FormationPreview, LineStartPreview } from '../../preview/formation';
import { countedKinds } from '../../rules/kinds';
import { clickTo, type Prompt } from '../../util/prompts';
import { counted } from '../../util/words';
import { buildCard, type CardRow, type InfoCard } from './card';
import { inspectCard } from './inspect-card';
import { arrivalText } from './move-card';

const RANK_NAMES = ['Front', 'Second rank', 'Third rank'];

export const LINE_START_PROMPT: Prompt = {
  mouse: 'Drag along the front rank, or click its first end.',
  touch: 'Drag along the front rank, or tap its first end.',
  keyboard: 'Press {confirm} on the first end of the front rank.',
};

function rankRows(ranks: Soldier[][]): CardRow[] {
  const named = ranks.length > RANK_NAMES.length ? ranks.slice(0, RANK_NAMES.length - 1) : ranks;
  const rest = ranks.slice(named.length);
  return [
    ...named.map((rank, index) => ({ name: RANK_NAMES[index], value: countedKinds(rank) })),
    ...(rest.length > 0 ? [{ name: `${rest.length} more ranks`, value: countedKinds(rest.flat()) }] : []),
  ];
}

function pikesNote({ formation: { ranks, inFront } }: FormationPreview): string | false {
  const hasPikes = (rank: Soldier[] = []): boolean => rank.some((man) => troopsOf(man) === 'pikes');
  if (inFront === 'pikes') return 'Pikes take the front, since enemy horse are near.';
  return inFront === 'blades' && hasPikes(ranks[1]) && 'Pikes strike over the front rank.';
}

export function formationCard(view: View, preview: FormationPreview): InfoCard {
  const { formation, to, turns, leftOut } = preview;
  const { front, ranks } = formation;
  const where = { line: 'in line', gap: 'across the way in', wall: 'along the wall' }[front.kind];
  return buildCard({
    title: preview.isDrawn ? 'Form a line' : 'March',
    subtitle: `${inspectCard(view, { spot: to }).title} · ${arrivalText(turns)}`,
    lead: `They stand ${where}, facing ${compassPointOf(front.facing)}.`,
    facts: rankRows(ranks),
    notes: [pikesNote(preview), 'The march stops on meeting the enemy.'],
    warnings: [
      leftOut.atBlows > 0 && `${counted(leftOut.atBlows, 'man is', 'men are')} at blows, and will not go.`,
      leftOut.noWay > 0 && `${counted(leftOut.noWay, 'man has', 'men have')} no way there.`,
      leftOut.noRoom > 0 && `${counted(leftOut.noRoom, 'man has', 'men have')} no room there, and will stop short.`,
    ],
  });
}

export function formationPrompt({ isDrawn }: FormationPreview): Prompt {
  if (!isDrawn) return { ...clickTo('march here'), mouse: 'Click to march here, or right-drag to draw their line.' };
  return {
    ...clickTo('form this line'),
    mouse: 'Let go or click to form this line. {part} turns it about.',
    touch: 'Tap {confirm} to form this line.',
  };
}

export function lineStartCard(view: View, { at }: LineStartPreview): InfoCard {
  const lead = 'Mark both ends of the front rank. The rest form up behind it.';
  return { title: 'Form a line', subtitle: inspectCard(view, { spot: at }).title, lead };
}
