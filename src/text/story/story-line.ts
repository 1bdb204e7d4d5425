import type { BattleEvent } from '../../battle/core/event';
import type { Spot } from '../../grid/square';
import type { Side } from '../../rules/sides';

/** How much a line matters. When there is room for only a few lines, the highest are kept. */
export const GRAVITY = { slight: 0, plain: 1, notable: 2, death: 3, engine: 4, wall: 5 } as const;

export type Gravity = (typeof GRAVITY)[keyof typeof GRAVITY];

/** One attack or other event with all that followed from it, in order. */
export type Episode = BattleEvent[];

/** A line of the story, in plain words with no dice. */
export interface StoryLine {
  /** It stays the same as the line takes in more episodes. */
  key: string;
  text: string;
  gravity: Gravity;
  /** It begins a turn or a night, or ends the battle. */
  isHeading?: boolean;
  /** The side that did it, or that it is about. */
  side?: Side;
  /** The side that suffers by it. */
  hurts?: Side;
  /** Where it happened. */
  places: Spot[];
  episodes: readonly Episode[];
}

/** What a group of episodes is put into words as. */
export type StoryWords = Omit<StoryLine, 'key' | 'episodes'>;

export function isGrave({ gravity, isHeading }: StoryLine): boolean {
  return !isHeading && gravity >= GRAVITY.death;
}

/** At most `most` lines, in order: the gravest, and among equals the latest. */
export function gravestLines(lines: readonly StoryLine[], most: number): StoryLine[] {
  const kept = new Set(lines.toSorted((a, b) => a.gravity - b.gravity).slice(-most));
  return lines.filter((line) => kept.has(line));
}
