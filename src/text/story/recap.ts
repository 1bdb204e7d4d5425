import type { BattleEvent, EventReader } from '../../battle/core/event';
import type { Side } from '../../rules/sides';
import { sum } from '../../util/math';
import { capitalised, counted } from '../../util/words';
import { harmByParty, lossesClause } from './harm-words';
import { GRAVITY, gravestLines, type StoryLine } from './story-line';
import { storyOf } from './turn-story';

type Commands = readonly (readonly BattleEvent[])[];

const MAX_RECAP_LINES = 3;

function newsOf(commands: Commands, reader: EventReader): StoryLine[] {
  return storyOf(commands, reader).filter(({ isHeading }) => !isHeading);
}

/** The gravest lines of the story of some commands, and how many more it has. */
export function storyInBrief(
  commands: Commands,
  reader: EventReader,
  most: number = Infinity,
): { told: string[]; more: number } {
  const lines = newsOf(commands, reader).filter(({ gravity }) => gravity > GRAVITY.slight);
  return { told: gravestLines(lines, most).map(({ text }) => text), more: Math.max(0, lines.length - most) };
}

function totalHarm(events: readonly BattleEvent[], side: Side): string[] {
  const harms = harmByParty(events).filter(({ victims }) => victims[0].side === side);
  if (harms.length === 0) return [];
  const total = (of: 'damage' | 'men' | 'horses'): number => sum(harms.map((each) => each[of]));
  const harm = { damage: total('damage'), men: total('men'), horses: total('horses') };
  return [`In all: ${[`${harm.damage} damage to your side`, lossesClause(harm)].filter(Boolean).join(', ')}.`];
}

/** The story has no line for a move, and only a slight one for taking aim. */
function stirrings(events: readonly BattleEvent[], side: Side): string[] {
  const movers = new Set(
    events.flatMap((one) => (one.type === 'moved' && one.piece.side !== side ? one.piece.id : [])),
  );
  const aimers = new Set(events.flatMap((one) => (one.type === 'aimed' ? one.who.id : [])));
  const seen = [
    movers.size > 0 && `you saw ${counted(movers.size, 'enemy', 'enemies')} move`,
    aimers.size > 0 && `${counted(aimers.size, 'engine is', 'engines are')} taking aim`,
  ].filter(Boolean);
  return seen.length > 0 ? [`${capitalised(seen.join(', and '))}.`] : [];
}

/** The enemy's turn in a few sentences, from the events of each of its commands that a side knows of. */
export function recapOf(commands: Commands, side: Side): string {
  const events = commands.flat();
  const { told, more } = storyInBrief(commands, side, MAX_RECAP_LINES);
  const rest = more > 0 ? [...totalHarm(events, side), 'There is more in the log.'] : [];
  const sentences = [...told, ...stirrings(events, side), ...rest];
  const slight = (): string[] => gravestLines(newsOf(commands, side), MAX_RECAP_LINES).map(({ text }) => text);
  return (sentences.length > 0 ? sentences : slight()).join(' ') || 'You saw nothing stir.';
}
