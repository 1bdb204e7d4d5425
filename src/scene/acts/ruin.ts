import type { Party } from '../../battle/event';
import { pieceById } from '../../battle/pieces';
import type { Figure } from '../figure';
import { clamp } from '../noise';
import { burst } from '../overlay/effects';
import { masonry } from '../overlay/masonry';
import type { Floor } from './floor';

const TUMBLE_MS = 1900;
/** How long the dead lie, and the share of that after which they begin to sink. */
const LYING = { ms: 1500, sinks: 0.55 };

/** Something comes down in blocks and dust. `size` is about the radius of the dust, in squares. */
export function crumble(
  floor: Floor,
  { at, substance }: Pick<Party, 'at' | 'substance'>,
  start: number,
  size: number,
): void {
  floor.show(start, 1000 + size * 330, burst(at, substance, size));
  floor.show(start, TUMBLE_MS, masonry(floor.view.board, at, substance, Math.round(size * size * 2.2) + 2, size / 2.2));
}

/** A piece that has left the battle lies where it fell for a while, and then sinks away. */
export function lieFallen({ timeline, troupe, view }: Floor, { id }: Party, [start, down]: [number, number]): void {
  if (id === undefined || pieceById(view, id)) return;
  let figure: Figure | undefined;
  timeline.at(start, () => {
    figure = troupe.figures.get(id);
  });
  timeline.add(down, LYING.ms, (share) => {
    const sunk = clamp((share - LYING.sinks) / (1 - LYING.sinks));
    if (figure?.tilt && share < 1) troupe.fallen.set(id, { ...figure, sunk });
    else troupe.fallen.delete(id);
  });
}
