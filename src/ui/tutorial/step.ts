import { eventsFor } from '../../battle/event';
import { rowOf } from '../../battle/pieces';
import type { Piece } from '../../battle/state';
import { sameSquare } from '../../grid/square';
import type { Hand } from '../battle/hand';
import type { Table } from '../battle/table';
import type { Lesson, Task } from './lesson';
import { isOnMark, type Mark, markOn, proposalFor } from './mark';

export const START_AGAIN = 'Start again';

/** The control of each button that is not on the action bar. */
const CONTROLS: Record<string, string> = { 'End turn': 'endTurn', Advance: 'advance', Undo: 'undo' };

/** One thing for the player's hand to do. */
export type Gesture =
  | { kind: 'press'; button: string; control?: string }
  /** It is `next` if the control for the next piece would take it, and `under` if it is being pointed at. */
  | { kind: 'select'; mark: Mark; next: boolean; under: boolean }
  | { kind: 'point'; mark: Mark }
  /** The mark's card is up, and a click would do it. */
  | { kind: 'commit'; mark: Mark; verb: string }
  | { kind: 'cancel' };

export interface Step {
  goal: number;
  why: string;
  gesture: Gesture;
}

export function taskAt(lesson: Lesson, { view, orders, chronicle, at, canUndo }: Table): Task {
  const events = chronicle.entries.slice(0, at.value).flatMap(({ reports }) => eventsFor(view.value.side, reports));
  const task = lesson.taskIn({ view: view.value, orders: orders.value, events });
  return 'lacking' in task
    ? { goal: 0, why: `This lesson needs ${task.lacking}. No harm done.`, button: canUndo.value ? 'Undo' : START_AGAIN }
    : task;
}

function selecting([piece, ...others]: Piece[], hand: Hand): Gesture {
  if (others.length > 0) return { kind: 'press', button: 'All soldiers', control: 'soldiers' };
  const mark = markOn(piece, `your ${rowOf(piece).name}`);
  return { kind: 'select', mark, next: hand.next?.id === piece.id, under: hand.pick.value?.piece === piece.id };
}

/** Breaks a task down to the next gesture, from whatever the player has in hand. */
export function stepFor({ goal, why, pieces, button = '', target }: Task, table: Table, hand: Hand): Step {
  const step = (gesture: Gesture, words: string = why): Step => ({ goal, why: words, gesture });
  if (!pieces) return step({ kind: 'press', button, control: CONTROLS[button] });
  const [view, selected, mode, pick] = [table.view.value, hand.selected.value, hand.mode.value, hand.pick.value];
  const held = selected.length === pieces.length && pieces.every(({ id }) => selected.some((piece) => piece.id === id));
  // In the wrong mode, a click on the board would give an order that was not meant.
  const astray = mode !== 'auto' && (held ? target?.mode === 'auto' : pieces.length === 1);
  const adding = hand.cursor.adding.value && !held && selected.length > 0;
  if (astray || adding || hand.opened.value || hand.pinned.value || hand.hint.value) return step({ kind: 'cancel' });
  if (!held) return step(selecting(pieces, hand));
  if (!target || mode !== target.mode) {
    const action = hand.actions.value.find((other) => (target ? other.mode === target.mode : other.name === button));
    return step({ kind: 'press', button: action?.name ?? button, control: action?.key });
  }
  const shown = hand.proposal.value;
  const isAsWanted = (): boolean =>
    JSON.stringify(shown?.deed) === JSON.stringify(proposalFor(view, pieces, target, mode).deed);
  if (shown?.deed && (isOnMark(view, pick, target) || isAsWanted()))
    return step({ kind: 'commit', mark: target, verb: target.verb }, target.reading(shown));
  const isTooHigh = target.pick.course === 0 && !!pick?.course && sameSquare(pick.spot, target.pick.spot);
  return step(
    { kind: 'point', mark: target },
    isTooHigh ? 'That cube is too high. The lowest holds up the rest.' : why,
  );
}
