import { boxOf } from '../../battle/pieces';
import type { Piece, View } from '../../battle/state';
import { best } from '../../grid/pick';
import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { covers, ORTHOGONALS, type Square } from '../../grid/square';
import type { Pixel } from '../../scene/camera';
import type { Pick } from '../../scene/picture';

/** The step along the grid that is nearest a direction on the screen. Up leans right where the board is seen cornerwise. */
export function stepFor({ yaw }: { yaw: number }, way: Pixel): Square {
  const turned = yaw - Math.PI / 12;
  const [sin, cos] = [Math.sin(turned), Math.cos(turned)];
  return best(ORTHOGONALS, ({ x, y }) => (x * cos - y * sin) * way.x + (x * sin + y * cos) * way.y) as Square;
}

export function pickOf({ id, x, y, z }: Piece): Pick {
  return { spot: { x, y, z }, piece: id };
}

/** A square with nobody on it. A structure stands for its foot, as it does on the map, and an open gate also has its top. */
export function barePicks({ board }: View, { x, y }: Square): Pick[] {
  const { lie, floor, ground } = reliefOf(board);
  const index = indexOf(board, { x, y });
  const spot = { x, y, z: floor[index] };
  if (lie[index] === Lie.OpenGate) return [{ spot: { x, y, z: ground[index] }, course: 0 }, { spot }];
  return [isMasonry(lie[index]) || lie[index] === Lie.Room ? { spot, course: 0 } : { spot }];
}

/** All that can be pointed at on a square: each piece, with a carrier before its load, and then the square itself. */
export function picksAt(view: View, { x, y }: Square): Pick[] {
  const pieces = view.pieces
    .filter((piece) => covers(boxOf(piece), { x, y }))
    .sort((a, b) => Number(!!a.aboard) - Number(!!b.aboard));
  return [...pieces.map(({ id, z }) => ({ spot: { x, y, z }, piece: id })), ...barePicks(view, { x, y })];
}

/** Whether two picks are of the same piece, or of the same square with no piece. */
export function isSamePick(a: Pick, b: Pick): boolean {
  return a.piece === b.piece && (a.piece !== undefined || (a.spot.x === b.spot.x && a.spot.y === b.spot.y));
}
