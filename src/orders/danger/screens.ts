import { piecesNear } from '../../battle/core/nearby';
import { boxOf } from '../../battle/core/pieces';
import type { Battlefield, Piece } from '../../battle/core/state';
import { carrierIdOf, isOnGround } from '../../battle/transport/carried';
import { EYE_HEIGHT } from '../../grid/ray';
import { boxAt, type Spot, squaresOf } from '../../grid/square';

/** In squares: how far from a shooter a piece can be and still be counted as cover. */
const FURTHEST_SCREEN = 30;
const SECTORS_A_SIDE = 32;

/** Bearings are sorted into sectors, so that a line of fire is checked against only the few pieces that are near it. */
function sectorOf(dx: number, dy: number, aside: number = 0): number {
  const isLevel = Math.abs(dx) >= Math.abs(dy);
  const along = isLevel ? dx : dy;
  const across = isLevel ? dy : dx;
  const place = Math.floor((((across + aside) / Math.abs(along) + 1) / 2) * SECTORS_A_SIDE);
  return (Number(isLevel) * 2 + Number(along > 0)) * SECTORS_A_SIDE + Math.max(0, Math.min(SECTORS_A_SIDE - 1, place));
}

/** Returns a function that says whether another piece stands in a shooter's line of fire to a place, and so gives cover. */
export function screenTest(
  field: Battlefield,
  shooter: Piece,
  from: Spot,
): (x: number, y: number, z: number) => boolean {
  const sectors: Spot[][] = Array.from({ length: 4 * SECTORS_A_SIDE }, () => []);
  for (const other of piecesNear(field, boxAt(from), FURTHEST_SCREEN)) {
    if (other.id === shooter.id || other.id === carrierIdOf(shooter) || !isOnGround(other)) continue;
    for (const { x, y } of squaresOf(boxOf(other))) {
      const screen = { x: x - from.x, y: y - from.y, z: other.z };
      if (screen.x === 0 && screen.y === 0) continue;
      // A piece on a diagonal is in the sectors of two sides.
      for (const stretch of Math.abs(screen.x) === Math.abs(screen.y) ? [1, 0.999] : [1]) {
        const last = sectorOf(screen.x * stretch, screen.y, 0.5);
        for (let sector = sectorOf(screen.x * stretch, screen.y, -0.5); sector <= last; sector++)
          sectors[sector].push(screen);
      }
    }
  }
  return (x, y, z) => {
    const dx = x - from.x;
    const dy = y - from.y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (const screen of steps > 1 ? sectors[sectorOf(dx, dy)] : []) {
      const step = Math.max(Math.abs(screen.x), Math.abs(screen.y));
      if (step >= steps || Math.round((dx * step) / steps) !== screen.x || Math.round((dy * step) / steps) !== screen.y)
        continue;
      const height = from.z + EYE_HEIGHT + ((z + 0.5 - from.z - EYE_HEIGHT) * step) / steps;
      if (height > screen.z && height <= screen.z + EYE_HEIGHT) return true;
    }
    return false;
  };
}
