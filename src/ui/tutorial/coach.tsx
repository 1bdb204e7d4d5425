import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleController } from '../battle/battle-controller';
import type { BattleInput } from '../battle/battle-input';
import { device, usesCursor } from '../input/device';
import { focusOn } from '../input/focus';
import { CoachPointer } from './coach-pointer';
import { gestureInstruction } from './gesture-instructions';
import type { Lesson } from './lesson';
import { LESSONS } from './lessons/lessons';
import { currentTask, nextTutorialStep, OTHER_BUTTON_NAMES, type TutorialStep } from './next-step';
import './tutorial.css';
import { inPlayerUnit } from '../distance-unit';

interface Props {
  lesson: Lesson;
  battle: BattleController;
  input: BattleInput;
  camera: ReadonlySignal<string>;
  onAgain: () => void;
  onSkip: () => void;
}

/** Says what to do next in a lesson, and points at it. */
export function Coach({ lesson, battle, input, camera, onAgain, onSkip }: Props): JSX.Element | null {
  const task = useComputed(() => (battle.canAct.value ? currentTask(lesson, battle) : null));
  const step = useComputed(() => task.value && nextTutorialStep(task.value, battle, input)).value;
  // The last step's words stay on screen during animations.
  const lastStep = useRef<Pick<TutorialStep, 'goal' | 'why'>>({ goal: 0, why: lesson.opening });
  if (step) lastStep.current = step;
  const gesture = step?.gesture;
  const stuck = gesture?.kind === 'press' && gesture.button === 'startAgain';
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (usesCursor.value && focusOn(again.current)), [stuck, usesCursor.value]);
  input.cursor.suggested = gesture && 'mark' in gesture ? gesture.mark.pick : null;
  if (battle.view.value.result) return null;
  const { goal, why } = lastStep.current;
  const how = gesture && gestureInstruction(gesture, device.value);
  return (
    <>
      <aside class="panel coach" aria-label="Coach">
        <header>
          <h2>
            Lesson {LESSONS.indexOf(lesson) + 1} of {LESSONS.length}
          </h2>
          <ol>
            {lesson.goals.map((name, index) => (
              <li key={name} class={index < goal ? 'done' : ''} aria-current={index === goal && 'step'}>
                {name}
              </li>
            ))}
          </ol>
          {stuck && (
            <button type="button" class="slim" data-button="startAgain" ref={again} onClick={onAgain}>
              {OTHER_BUTTON_NAMES.startAgain}
            </button>
          )}
          <button type="button" class="slim" onClick={onSkip}>
            Skip tutorial
          </button>
        </header>
        <p role="status" aria-atomic="false">
          <span key={why}>{inPlayerUnit(why)}</span> {how && <b key={how}>{how}</b>}
        </p>
      </aside>
      {gesture && !battle.dialog.value && (
        <CoachPointer battle={battle} input={input} gesture={gesture} camera={camera} />
      )}
    </>
  );
}
