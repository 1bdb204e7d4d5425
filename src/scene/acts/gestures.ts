import type { Party } from '../../battle/event';
import { ahead, type Figure } from '../figure';
import type { Floor } from './floor';

const NOWHERE = { x: 0, y: 0, z: 0 };

/** A pose that swells from nothing and dies away again. Returns when it ends. */
export function gesture(
  { timeline, troupe, step }: Floor,
  id: number | undefined,
  [start, duration]: [number, number],
  pose: (strength: number, figure: Figure) => Partial<Figure>,
): number {
  return timeline.add(start, duration, (share) =>
    troupe.pose(id, step, (figure) => pose(share < 1 ? Math.sin(share * Math.PI) : 0, figure)),
  );
}

/** He shifts on his square: forward, to his right and up. He leans back as he goes back. */
export function shift(floor: Floor, id: number | undefined, when: [number, number], ...by: number[]): number {
  return gesture(floor, id, when, (strength, { facing }) => {
    const [forward, aside, up] = by.map((length) => length * strength);
    return { nudge: ahead(NOWHERE, facing, forward, aside, up), rear: -forward * 0.6 };
  });
}

/** He springs up with his weapon held high. An engine keeps still. */
export function flourish(floor: Floor, { id }: Pick<Party, 'id'>, start: number): number {
  if (floor.view.pieces.some((piece) => piece.id === id && piece.kind === 'engine')) return start + 600;
  shift(floor, id, [start, 420], -0.15, 0, 0.35);
  return gesture(floor, id, [start, 600], (strength) => ({ arm: strength * 0.8 }));
}
