import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device, isSteering } from '../access/device';
import { focusOn } from '../access/focus';
import type { Hand } from '../battle/hand';
import type { Table } from '../battle/table';
import type { Lesson } from './lesson';
import { LESSONS } from './lessons/lessons';
import { Pointer } from './pointer';
import { START_AGAIN, type Step, stepFor, taskAt } from './step';
import { wordsFor } from './wording';
import './tutorial.css';

interface Props {
  lesson: Lesson;
  table: Table;
  hand: Hand;
  camera: ReadonlySignal<string>;
  onAgain: () => void;
  onSkip: () => void;
}

/** Says what to do next in a lesson, and points at it. */
export function Coach({ lesson, table, hand, camera, onAgain, onSkip }: Props): JSX.Element | null {
  const task = useComputed(() => (table.isOpen.value ? taskAt(lesson, table) : null));
  const step = useComputed(() => task.value && stepFor(task.value, table, hand)).value;
  // While something is played out, the last words stay up.
  const said = useRef<Pick<Step, 'goal' | 'why'>>({ goal: 0, why: lesson.opening });
  if (step) said.current = step;
  const gesture = step?.gesture;
  const stuck = gesture?.kind === 'press' && gesture.button === START_AGAIN;
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (isSteering.value && focusOn(again.current)), [stuck, isSteering.value]);
  hand.cursor.suggested = gesture && 'mark' in gesture ? gesture.mark.pick : null;
  if (table.view.value.result) return null;
  const { goal, why } = said.current;
  const how = gesture && wordsFor(gesture, device.value);
  return (
    <>
      <aside class="panel coach" aria-label="Coach">
        <header>
          <h2>
            Lesson {LESSONS.indexOf(lesson) + 1} of {LESSONS.length}
          </h2>
          <ol>
            {lesson.goals.map((name, place) => (
              <li key={name} class={place < goal ? 'done' : ''} aria-current={place === goal && 'step'}>
                {name}
              </li>
            ))}
          </ol>
          {stuck && (
            <button type="button" class="slim" ref={again} onClick={onAgain}>
              {START_AGAIN}
            </button>
          )}
          <button type="button" class="slim" onClick={onSkip}>
            Skip tutorial
          </button>
        </header>
        <p role="status" aria-atomic="false">
          <span key={why}>{why}</span> {how && <b key={how}>{how}</b>}
        </p>
      </aside>
      {gesture && !table.sheet.value && <Pointer table={table} hand={hand} gesture={gesture} camera={camera} />}
    </>
  );
}
