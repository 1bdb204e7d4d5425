import { eventsFor, type Piece, rowOf } from '../../battle';
import { sameSquare } from '../../grid';
import { keyToLabel } from '../../util/words';
import type { BattleController } from '../battle/battle-controller';
import type { BattleInput } from '../battle/battle-input';
import { type CoachMark, isOnMark, markOn, previewClickOn } from './coach-mark';
import type { Lesson, LessonTask } from './lesson';

/** The names of the buttons that are no action. Each id but the last is also that of a control. */
export const OTHER_BUTTON_NAMES: Record<string, string> = {
  endTurn: 'End turn',
  advance: 'Fast-forward',
  undo: 'Undo',
  more: 'More',
  soldiers: 'All soldiers',
  startAgain: 'Start again',
};

/** One click, tap or key press that the player should make. */
export type Gesture =
  | { kind: 'press'; button: string; name: string; control?: string; isAfterMore?: boolean }
  /** `next` is true if the next-piece control would select it, and `under` if the player is pointing at it. */
  | { kind: 'select'; mark: CoachMark; next: boolean; under: boolean }
  | { kind: 'point'; mark: CoachMark }
  /** The mark's card is up, and a click would do it. */
  | { kind: 'commit'; mark: CoachMark; verb: string }
  | { kind: 'cancel' };

export interface TutorialStep {
  goal: number;
  why: string;
  gesture: Gesture;
}

export function currentTask(lesson: Lesson, { view, orders, history, index, canUndo }: BattleController): LessonTask {
  const events = history.entries.slice(0, index.value).flatMap(({ events }) => eventsFor(view.value.side, events));
  const task = lesson.nextTask({ view: view.value, orders: orders.value, events });
  return 'lacking' in task
    ? {
        goal: 0,
        why: `This lesson needs ${task.lacking}. No harm done.`,
        button: canUndo.value ? 'undo' : 'startAgain',
      }
    : task;
}

function pressGesture(button: string): Gesture {
  return { kind: 'press', button, name: OTHER_BUTTON_NAMES[button], control: button };
}

function selectionGesture([piece, ...others]: Piece[], input: BattleInput): Gesture {
  if (others.length > 0) return pressGesture('soldiers');
  const mark = markOn(piece, `your ${rowOf(piece).name}`);
  return {
    kind: 'select',
    mark,
    next: input.selection.nextPiece?.id === piece.id,
    under: input.pointer.pick.value?.piece === piece.id,
  };
}

/** Finds the next gesture of a task, given the player's current selection and mode. */
export function nextTutorialStep(
  { goal, why, pieces, button = '', target }: LessonTask,
  battle: BattleController,
  input: BattleInput,
): TutorialStep {
  const step = (gesture: Gesture, words: string = why): TutorialStep => ({ goal, why: words, gesture });
  if (!pieces) return step(pressGesture(button));
  const [view, selected, mode, pick] = [
    battle.view.value,
    input.selection.pieces.value,
    input.bar.mode.value,
    input.pointer.pick.value,
  ];
  const held = selected.length === pieces.length && pieces.every(({ id }) => selected.some((piece) => piece.id === id));
  // In the wrong mode, a click on the board would give an order that was not meant.
  const isWrongMode = mode !== 'auto' && (held ? target?.mode === 'auto' : pieces.length === 1);
  const adding = input.cursor.adding.value && !held && selected.length > 0;
  if (isWrongMode || adding || input.bar.submenu.value || input.pointer.pinned.value || input.hints.shown.value)
    return step({ kind: 'cancel' });
  if (!held) return step(input.bar.isMoreOpen.value ? { kind: 'cancel' } : selectionGesture(pieces, input));
  if (!target || mode !== target.mode) {
    const action = input.bar.buttons.value.find((other) => (target ? other.mode === target.mode : other.id === button));
    if (action && input.bar.folded.value.includes(action) && !input.bar.isMoreOpen.value)
      return step(pressGesture('more'));
    return step({
      kind: 'press',
      button: action?.id ?? button,
      name: action?.name ?? keyToLabel(button),
      control: action?.key,
      isAfterMore: action && input.bar.isKeyedAfterMore(action),
    });
  }
  // The list may lie over the mark.
  if (input.bar.isMoreOpen.value) return step({ kind: 'cancel' });
  const shown = input.pointer.preview.value;
  const isAsWanted = (): boolean =>
    JSON.stringify(shown?.intent) === JSON.stringify(previewClickOn(view, pieces, target, mode).intent);
  if (shown?.intent && (isOnMark(view, pick, target) || isAsWanted()))
    return step({ kind: 'commit', mark: target, verb: target.verb }, target.explain(shown));
  const isTooHigh = target.pick.course === 0 && !!pick?.course && sameSquare(pick.spot, target.pick.spot);
  return step(
    { kind: 'point', mark: target },
    isTooHigh ? 'That block is too high. The lowest holds up the rest.' : why,
  );
}
