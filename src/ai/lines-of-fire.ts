import { EYE, isClear } from '../grid/ray';
import { indexOf, isMasonry, type Relief } from '../grid/relief';
import { type Box, boxAt, lineTo, nearestSquare, type Spot, type Square } from '../grid/square';

/** The thickest wall, in squares, that is reckoned to be shot through stack by stack. */
const THICKEST = 4;

/** Whether a gun on a footprint has a clear line to the foot of the wall that a square is part of. */
export function bearsOn(relief: Relief, gun: Box & Spot, at: Square): boolean {
  const muzzle = nearestSquare(gun, boxAt(at));
  const before = lineTo(at, muzzle)
    .slice(0, THICKEST)
    .find((square) => !isMasonry(relief.lie[indexOf(relief, square)]));
  const foot = relief.ground[indexOf(relief, at)] + 0.5;
  return before !== undefined && isClear(relief, muzzle.x, muzzle.y, gun.z + EYE, before.x, before.y, foot);
}
