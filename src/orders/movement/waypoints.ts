import type { BattleEvent } from '../../battle/core/event';
import { navGraphFor, pieceInTheWay } from '../../battle/core/pieces';
import type { Gait, Piece, View } from '../../battle/core/state';
import { reachableNodes, routeCost } from '../../battle/movement/routes';
import { type DistanceField, pathTo } from '../../grid/distance-field';
import { nodeOf, spotOf } from '../../grid/nav-graph';
import type { Spot } from '../../grid/square';
import { minBy } from '../../util/pick';
import type { Order } from '../order';
import { costFrom, flowToSpot } from './flow-fields';
import { safeRoute } from './safe-route';

/** Each waypoint costs a search of the whole board. */
export const MAX_WAYPOINTS = 6;

/** As much of the way through some waypoints, and on down a flow, as a budget allows. It ends on a free square. */
export function pathThrough(
  view: View,
  piece: Piece,
  via: readonly Spot[],
  last: DistanceField,
  gait: Gait,
  budget: number,
): Spot[] {
  const nav = navGraphFor(view, piece);
  const isFree = (spot: Spot): boolean => !pieceInTheWay(view, piece, spot);
  const path: Spot[] = [];
  let [walker, left] = [piece, budget];
  for (const waypoint of [...via, null]) {
    const { cost } = waypoint ? flowToSpot(view, piece, waypoint) : last;
    const found = reachableNodes(view, walker, left);
    // He can pass over a waypoint that a friend is standing on.
    const passed = waypoint ? found.reached.find((node) => cost[node] === 0) : undefined;
    const ends = found.reached.filter((node) => isFree(spotOf(nav, node)));
    const end = passed ?? minBy(ends, (node) => cost[node]) ?? nodeOf(nav, walker);
    // A detour must cost next to nothing, or it could take what the later legs need.
    const route = safeRoute(view, walker, gait, Math.min(left, found.cost[end] + 1), found, end);
    path.push(...(route?.path ?? pathTo(nav, found, end)));
    if (passed === undefined) break;
    left -= route ? routeCost(route) : found.cost[end];
    walker = { ...piece, ...spotOf(nav, end), moved: piece.moved + path.length };
  }
  return path.slice(0, path.findLastIndex(isFree) + 1);
}

/** The waypoints that are still ahead of a piece once it has walked a path from where it stands. */
export function waypointsLeft(view: View, piece: Piece, via: readonly Spot[], path: readonly Spot[]): Spot[] {
  let passed = 0;
  for (const spot of [piece, ...path])
    while (passed < via.length && costFrom(flowToSpot(view, piece, via[passed]), spot) === 0) passed++;
  return via.slice(passed);
}

/** An order as it stands after some events, without the waypoints that they took its piece through. `piece` is from before them. */
export function orderAfter(view: View, piece: Piece, order: Order, events: readonly BattleEvent[]): Order {
  if (order.kind !== 'march' || !order.via) return order;
  const { via, ...rest } = order;
  const left = waypointsLeft(view, piece, via, pathWalked(piece, events));
  return left.length === via.length ? order : left.length > 0 ? { ...rest, via: left } : rest;
}

export function pathWalked({ id }: Piece, events: readonly BattleEvent[]): Spot[] {
  return events.flatMap((event) => (event.type === 'moved' && event.piece.id === id ? event.path : []));
}
