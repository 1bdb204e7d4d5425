import { onBoard } from '../../grid/board';
import { indexOf, Lie, type Relief } from '../../grid/relief';
import { rankBefore, straightOut } from '../../grid/shapes';
import { distance, type Spot, type Square, shifted } from '../../grid/square';
import { baseOf } from '../pieces';
import type { Engine } from '../state';

/** How far in front of its party a ladder's head or a bridge's near end can be, in squares. */
export const CARRY = 3;

/** The same for anything that is raised, when a ladder is run out along a bridge. */
export const FARTHEST = 8;

interface Heading {
  toward: Square;
  depth: number;
  /** The squares abreast of the target and in front of the engine, the target first and then the nearest. */
  abreast: Square[];
}

export function headingTo(engine: Engine, target: Square, most: number): Heading | null {
  const out = straightOut(baseOf(engine), target);
  if (!out || out.depth > most) return null;
  return {
    ...out,
    abreast: rankBefore(baseOf(engine), out.toward, out.depth).sort(
      (a, b) => distance(a, target) - distance(b, target),
    ),
  };
}

export const lieAt = (relief: Relief, at: Square): number =>
  onBoard(relief, at) ? relief.lie[indexOf(relief, at)] : Lie.Moat;
export const floorAt = (relief: Relief, at: Square): Spot => ({
  x: at.x,
  y: at.y,
  z: relief.floor[indexOf(relief, at)],
});
export const isGround = (lie: number): boolean => lie < Lie.Moat || lie === Lie.Rubble;
export const isGap = (relief: Relief, at: Square): boolean =>
  onBoard(relief, at) && [Lie.Moat, Lie.Ditch].some((lie) => lie === lieAt(relief, at));

/** The squares between an engine and one that it faces, nearest to that first. */
export function between(at: Square, { toward, depth }: Heading): Square[] {
  return Array.from({ length: depth - 1 }, (_, step) => shifted(at, toward, -step - 1));
}
