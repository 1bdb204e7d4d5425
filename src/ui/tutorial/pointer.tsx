import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { clamp } from '../../scene/noise';
import { device } from '../access/device';
import type { Hand } from '../battle/hand';
import type { Table } from '../battle/table';
import { put } from '../put';
import type { Gesture } from './step';
import { buttonFor, pixelOf, uncover } from './whereabouts';

interface Props {
  table: Table;
  hand: Hand;
  gesture: Gesture;
  /** It changes whenever the picture moves. */
  camera: ReadonlySignal<string>;
}

type Frame = Record<'left' | 'top' | 'width' | 'height', number>;

/** The least and the most width of the ring round something on the board, in pixels. */
const RING = [40, 64] as const;

function frameOf(table: Table, gesture: Gesture): Frame | undefined {
  const stage = table.stage.value;
  if (!stage || !('mark' in gesture)) return buttonFor(gesture)?.getBoundingClientRect();
  const { x, y } = pixelOf(stage, table.view.value, gesture.mark);
  const width = clamp(stage.camera.scale * 1.5, ...RING);
  return { left: x - width / 2, top: y - width / 2, width, height: width };
}

/** A cube is smaller than a fingertip, so a tap anywhere in the ring counts as one on the mark. */
function tap({ cursor }: Hand, gesture: Gesture): void {
  if (gesture.kind === 'select' || gesture.kind === 'point') cursor.goTo(gesture.mark.pick);
  if (gesture.kind === 'select' || gesture.kind === 'commit') cursor.confirm();
}

/** A ring and an arrow on the button, piece or square that a step is about. Clicks go through it. */
export function Pointer({ table, hand, gesture, camera }: Props): JSX.Element | null {
  const frame = useSignal<Frame | undefined>(undefined);
  const about = JSON.stringify('mark' in gesture ? gesture.mark.pick : gesture);
  const measure = (): void => put(frame, frameOf(table, gesture));
  useLayoutEffect(() => {
    const stage = table.stage.value;
    if (stage && 'mark' in gesture) uncover(stage, table.view.value, gesture.mark);
    else buttonFor(gesture)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [about]);
  useLayoutEffect(measure, [gesture, camera.value, device.value]);
  // A button also moves when a row of them is scrolled, or a panel folds or grows.
  useEffect(() => {
    const sizes = new ResizeObserver(measure);
    for (const panel of document.querySelectorAll('.battle .panel')) sizes.observe(panel);
    addEventListener('scroll', measure, true);
    return () => {
      sizes.disconnect();
      removeEventListener('scroll', measure, true);
    };
  }, [about]);
  if (!frame.value) return null;
  const { left, top, width, height } = frame.value;
  const style = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  return (
    <div key={about} class={`coach-pointer ${gesture.kind}`} style={style} onPointerUp={() => tap(hand, gesture)} />
  );
}
