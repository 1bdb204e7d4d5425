import { eventsFor } from '../../battle/event';
import { rowOf } from '../../battle/pieces';
import type { Piece } from '../../battle/state';
import type { Hand } from '../battle/hand';
import type { Table } from '../battle/table';
import { type Lesson, type Mark, markOn, proposalFor, type Task } from './lesson';

export const START_AGAIN = 'Start again';

/** One thing for the player's hand to do. */
export type Gesture =
  | { kind: 'press'; button: string }
  | { kind: 'select' | 'point'; mark: Mark }
  /** The mark's card is up, and a click would do it. */
  | { kind: 'commit'; mark: Mark; verb: string }
  | { kind: 'cancel' };

export interface Step {
  goal: number;
  why: string;
  gesture: Gesture;
}

export function taskAt(lesson: Lesson, { view, orders, chronicle, at }: Table): Task {
  const events = chronicle.entries.slice(0, at.value).flatMap(({ reports }) => eventsFor(view.value.side, reports));
  return (
    lesson.taskIn({ view: view.value, orders: orders.value, events }) ?? {
      goal: 0,
      why: 'You have lost what this lesson needs. No harm done.',
      button: START_AGAIN,
    }
  );
}

function selecting([first, ...others]: Piece[]): Gesture {
  return others.length > 0
    ? { kind: 'press', button: 'All soldiers' }
    : { kind: 'select', mark: markOn(first, `your ${rowOf(first).name}`) };
}

/** Breaks a task down to the next gesture, from whatever the player has in hand. */
export function stepFor({ goal, why, pieces, button = '', target }: Task, table: Table, hand: Hand): Step {
  const step = (gesture: Gesture, words: string = why): Step => ({ goal, why: words, gesture });
  if (!pieces) return step({ kind: 'press', button });
  const [selected, mode] = [hand.selected.value, hand.mode.value];
  const held = selected.length === pieces.length && pieces.every(({ id }) => selected.some((piece) => piece.id === id));
  // In the wrong mode, a click on the board would give an order that was not meant.
  const astray = mode !== 'auto' && (held ? target?.mode === 'auto' : pieces.length === 1);
  if (astray || hand.opened.value || hand.pinned.value || hand.hint.value) return step({ kind: 'cancel' });
  if (!held) return step(selecting(pieces));
  if (!target) return step({ kind: 'press', button });
  if (mode !== target.mode) {
    const action = hand.actions.value.find((other) => other.mode === target.mode);
    return step({ kind: 'press', button: action?.name ?? '' });
  }
  const [shown, wanted] = [hand.proposal.value, proposalFor(table.view.value, pieces, target, mode)];
  return shown?.deed && shown.prompt === wanted.prompt && shown.card.title === wanted.card.title
    ? step({ kind: 'commit', mark: target, verb: target.verb }, target.reading(shown))
    : step({ kind: 'point', mark: target });
}
