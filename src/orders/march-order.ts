import { LONGEST_REACH } from '../battle/combat/reach';
import { sidePiecesNear } from '../battle/core/nearby';
import { boxOf, footNavOf, navGraphFor, pieceInTheWay } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { isCarried } from '../battle/transport/carried';
import { type DistanceField, pathBack, UNREACHED } from '../grid/distance-field';
import { nodeOf, spotOf } from '../grid/nav-graph';
import { distance, type Spot } from '../grid/square';
import { enemyOf } from '../rules/sides';
import { flowToPlace } from './formation/march-to-place';
import { flowToSpot, leadsFrom } from './movement/flow-fields';
import { MoveRange } from './movement/move-range';
import { safeMoveTo, saferHalt } from './movement/safe-halt';
import { isThreatenedBy, meleeEnemiesNear } from './movement/threats';
import { pathThrough, waypointsLeft } from './movement/waypoints';
import type { Order, OrderStep, OrderStop, Orders, StallId } from './order';

/** In squares: a friend on the move this near may be what is holding a piece up. */
const TRAFFIC_RADIUS = 2;
export function friendsAbout(view: View, piece: Piece): Piece[] {
  return sidePiecesNear(view, piece.side, boxOf(piece), TRAFFIC_RADIUS);
}

/** Who is in the way of a piece that can get no further. It is only a queue while some friend there is on the move. */
export function whatBlocks(view: View, piece: Piece): StallId {
  const enemies = sidePiecesNear(view, enemyOf(piece.side), boxOf(piece), 1);
  if (enemies.some(({ z }) => Math.abs(z - piece.z) <= 1)) return 'enemy-in-way';
  return friendsAbout(view, piece).some(({ id, moved }) => id !== piece.id && moved > 0) ? 'queue' : 'friend-in-way';
}

/** A piece waits for its way to clear. With a flow, an enemy a little further along it counts as in the way. */
export function stopWhileBlocked(view: View, piece: Piece, flow?: DistanceField): OrderStop {
  const isBarred = flow && firstEnemyAlong(view, piece, flow, TRAFFIC_RADIUS * 2);
  return { stop: null, waits: isBarred ? 'enemy-in-way' : whatBlocks(view, piece) };
}

/** The first enemy who stands on a piece's way down a flow, within some steps. */
function firstEnemyAlong(view: View, piece: Piece, flow: DistanceField, steps: number): Piece | undefined {
  const nav = navGraphFor(view, piece);
  return pathBack(flow, nodeOf(nav, piece))
    .slice(0, steps)
    .map((node) => pieceInTheWay(view, piece, spotOf(nav, flow.from[node])))
    .find((other) => other && other.side !== piece.side);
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
  if (piece.kind === 'engine' || piece.actions < 2 || piece.prone || isCarried(piece)) return false;
  const here = nodeOf(navGraphFor(view, piece), piece);
  return isThreatenedBy(footNavOf(view), meleeEnemiesNear(view, piece, LONGEST_REACH), here);
}

export function followMarchOrder(
  view: View,
  piece: Piece,
  order: Extract<Order, { to: Spot }>,
  orders: Orders,
): OrderStep {
  const { to, place } = order;
  const via = waypointsLeft(view, piece, order.via ?? [], []);
  const flow =
    place && piece.kind === 'soldier'
      ? flowToPlace(view, { soldier: piece, place }, to, orders)
      : flowToSpot(view, piece, to);
  const here = nodeOf(navGraphFor(view, piece), piece);
  if (flow.cost[here] === UNREACHED || via.some((spot) => !leadsFrom(flowToSpot(view, piece, spot), piece)))
    return { stop: 'There is no way there.' };
  if (flow.cost[here] === 0 && via.length === 0) return { stop: 'The march is over.' };
  const range = MoveRange.of(view, piece);
  if (!range) return null;
  if (hasMetEnemy(view, piece)) return { stop: 'He has met the enemy.' };
  const isSpent = piece.kind === 'engine' ? piece.spent > 0 : piece.actions === 0;
  if (via.length > 0) {
    const path = pathThrough(view, piece, via, flow, 'walk', range.budget);
    if (path.length > 0) return { type: 'move', piece: piece.id, path, gait: 'walk' };
    return isSpent ? null : stopWhileBlocked(view, piece);
  }
  const furthest = range.bestNodeBy((node) => flow.cost[node], Infinity);
  if (furthest !== here) return safeMoveTo(view, piece, range, saferHalt(view, piece, range, flow, furthest));
  if (isSpent) return null;
  return isAsNearAsPossible(view, piece, to, flow, orders)
    ? { stop: 'The march is over.' }
    : stopWhileBlocked(view, piece, flow);
}
