import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Playback } from '../playback';

const MIN_RING_PIXELS = 14;
const RING_SQUARES = 0.8;

/** Rings the places of the line of the log that is pointed at. `camera` changes whenever the camera does. */
export function PlaceRings({
  playback,
  camera,
}: {
  playback: Playback;
  camera: ReadonlySignal<string>;
}): JSX.Element | null {
  const key = playback.pointedLine.value;
  const line = key && playback.recentStory.value.lines.find((told) => told.key === key);
  const lens = line && camera.value && playback.boardView.value?.camera;
  if (!line || !lens) return null;
  const pixels = new Map(line.places.map((place) => [Object.values(place).join(), lens.project(place)]));
  const radius = Math.max(MIN_RING_PIXELS, lens.scale * RING_SQUARES);
  return (
    <svg class="place-rings" aria-hidden="true">
      {['edge', 'ring'].map((kind) =>
        [...pixels].map(([place, { x, y }]) => <circle key={kind + place} class={kind} cx={x} cy={y} r={radius} />),
      )}
    </svg>
  );
}
