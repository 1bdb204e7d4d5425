import type { BattleEvent } from '../../battle/event';
import type { Piece, View } from '../../battle/state';
import type { Side } from '../../rules/sides';
import type { Mode, Proposal } from '../battle/preview/proposal';
import type { Orders } from '../battle/status';
import type { Mark } from './mark';

/** All that a lesson goes by. It keeps no memory of its own, so undoing or reloading cannot put it out of step. */
export interface Situation {
  view: View;
  orders: Orders;
  /** Everything that has happened so far. */
  events: readonly BattleEvent[];
}

/** The next thing to get done. */
export interface Task {
  /** Which of the lesson's goals it serves. */
  goal: number;
  why: string;
  /** Who is to do it. With nobody, `button` is one of the turn's. */
  pieces?: Piece[];
  /** The name of a button that does it at once. */
  button?: string;
  /** Or what is to be clicked, in which mode, and what to say while its card is up. `verb` completes "Click to". */
  target?: Mark & { mode: Mode; verb: string; reading: (proposal: Proposal) => string };
}

/** The lesson cannot go on without something. */
export interface Impasse {
  lacking: string;
}

export interface Lesson {
  /** The level. */
  text: string;
  side: Side;
  /** Chosen so that one who does as he is told sees everything that the lesson has to show. */
  seed: number;
  opponent: 'idle' | 'easy' | 'normal';
  /** What is said until the player's first turn. */
  opening: string;
  goals: string[];
  /** For the result. */
  learnt: string[];
  taskIn(situation: Situation): Task | Impasse;
}

/** The first figure on a card, as in "65% to hit". */
export function oddsOn({ card }: Proposal): string {
  return (card.figures ?? [])
    .slice(0, 1)
    .map(({ value, label }) => `${value} ${label}`)
    .join();
}
