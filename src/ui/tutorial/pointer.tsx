import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { clamp } from '../../scene/noise';
import type { Table } from '../battle/table';
import type { Gesture } from './step';
import { buttonNamed, pixelOf, pointOf } from './whereabouts';

interface Props {
  table: Table;
  gesture: Gesture;
  /** It changes whenever the picture moves. */
  camera: ReadonlySignal<string>;
}

type Frame = Record<'left' | 'top' | 'width' | 'height', number>;

/** The least and the most width of the ring round something on the board, in pixels. */
const RING = [30, 64] as const;

function frameOf(table: Table, gesture: Gesture): Frame | null {
  const stage = table.stage.value;
  if (!stage || gesture.kind === 'cancel') return null;
  if (gesture.kind === 'press') {
    const box = buttonNamed(gesture.button)?.getBoundingClientRect();
    return box ? { left: box.left, top: box.top, width: box.width, height: box.height } : null;
  }
  const { x, y } = pixelOf(stage, table.view.value, gesture.mark.pick);
  const width = clamp(stage.camera.scale * 1.5, ...RING);
  return { left: x - width / 2, top: y - width / 2, width, height: width };
}

/** A ring and an arrow on the button, piece or square that a step is about. Clicks go through it. */
export function Pointer({ table, gesture, camera }: Props): JSX.Element | null {
  const frame = useSignal<Frame | null>(null);
  const about = JSON.stringify('mark' in gesture ? gesture.mark.pick : gesture);
  useEffect(() => {
    if ('mark' in gesture) table.stage.value?.bringIntoView(pointOf(table.view.value, gesture.mark.pick), true);
  }, [about]);
  useEffect(() => {
    frame.value = frameOf(table, gesture);
  }, [gesture, camera.value]);
  if (!frame.value) return null;
  const { left, top, width, height } = frame.value;
  const style = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  return <div key={about} class={`coach-pointer ${gesture.kind}`} style={style} />;
}
