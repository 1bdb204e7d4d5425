import { navGraphFor, pieceInTheWay } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { reachableNodes } from '../battle/movement/routes';
import { UNREACHED } from '../grid/distance-field';
import { DIAGONAL_COST, nodeOf } from '../grid/nav-graph';
import type { Spot } from '../grid/square';
import { ROUND_MARCH } from '../orders/movement/flow-fields';

/**
 * Whether enemies stand on a piece's planned path, with no near way round them.
 * An order follows the shortest way, and strays from it by no more than a turn's walk.
 */
export function isWayBlocked(view: View, piece: Piece, path: readonly Spot[]): boolean {
  const end = path.at(-1);
  const isHeld = (spot: Spot): boolean => (pieceInTheWay(view, piece, spot)?.side ?? piece.side) !== piece.side;
  if (!end || !path.some(isHeld)) return false;
  const { cost } = reachableNodes(view, piece, path.length * DIAGONAL_COST + ROUND_MARCH / 2);
  return cost[nodeOf(navGraphFor(view, piece), end)] === UNREACHED;
}
