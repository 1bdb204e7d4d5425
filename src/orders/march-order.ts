import { sidePiecesNear } from '../battle/core/nearby';
import { boxOf, navGraphFor, pieceInTheWay } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { type DistanceField, pathBack, UNREACHED } from '../grid/distance-field';
import { nodeOf, spotOf } from '../grid/nav-graph';
import { distance, type Spot } from '../grid/square';
import { flowToPlace } from './formation/march-to-place';
import { flowToSpot } from './movement/flow-fields';
import { MoveRange } from './movement/move-range';
import type { OrderStep, OrderStop, Orders } from './order';

/** In squares: a friend on the move this near may be what is holding a piece up. */
const TRAFFIC_RADIUS = 2;
const BLOCKED = {
  engine: 'Its way is blocked. It will go on when it is clear.',
  soldier: 'His way is blocked. He will go on when it is clear.',
};

/** A piece waits for its way to clear. The player is told only if nobody there is on the move. */
export function stopWhileBlocked(view: View, piece: Piece): OrderStop {
  const moving = sidePiecesNear(view, piece.side, boxOf(piece), TRAFFIC_RADIUS).some(({ moved }) => moved > 0);
  return { stop: moving ? null : BLOCKED[piece.kind], waits: true };
}

/** Whether all the rest of the way is taken by pieces that are there to stay. */
function isAsNearAsPossible(view: View, piece: Piece, to: Spot, flow: DistanceField, orders: Orders): boolean {
  const nav = navGraphFor(view, piece);
  const isPassing = ({ id }: Piece): boolean => {
    const order = orders.get(id);
    if (order?.kind === 'march') return !!order.place || distance(order.to, to) > 0;
    return !!order && ['storm', 'ram', 'action', 'join'].includes(order.kind);
  };
  return pathBack(flow, nodeOf(nav, piece)).every((node) => {
    const other = pieceInTheWay(view, piece, spotOf(nav, flow.from[node]));
    return other && !isPassing(other);
  });
}

/** A man who begins his turn within an enemy's reach does not march. */
export function hasMetEnemy(view: View, piece: Piece): boolean {
  const range = piece.kind === 'soldier' && piece.actions === 2 && MoveRange.of(view, piece);
  return !!range && range.isThreatened(range.here);
}

export function followMarchOrder(view: View, piece: Piece, to: Spot, orders: Orders, place?: Spot): OrderStep {
  const flow =
    place && piece.kind === 'soldier'
      ? flowToPlace(view, { soldier: piece, place }, to, orders)
      : flowToSpot(view, piece, to);
  const here = nodeOf(navGraphFor(view, piece), piece);
  if (flow.cost[here] === UNREACHED) return { stop: 'There is no way there.' };
  if (flow.cost[here] === 0) return { stop: 'The march is over.' };
  const range = MoveRange.of(view, piece);
  if (!range) return null;
  if (hasMetEnemy(view, piece)) return { stop: 'He has met the enemy.' };
  const move = range.moveAlong(flow, Infinity);
  if (move || (piece.kind === 'engine' ? piece.spent > 0 : piece.actions === 0)) return move;
  return isAsNearAsPossible(view, piece, to, flow, orders)
    ? { stop: 'The march is over.' }
    : stopWhileBlocked(view, piece);
}
