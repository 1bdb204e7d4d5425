import { navGraphFor, spanOf } from '../battle/core/pieces';
import type { Piece, View } from '../battle/core/state';
import { type DistanceField, pathBack, UNREACHED } from '../grid/distance-field';
import { type NavGraph, nodeOf, spotOf } from '../grid/nav-graph';
import { distance, type Spot, type Square } from '../grid/square';
import { squareIndex } from '../grid/terrain-grid';
import { flowTo, navGraphOnFoot } from '../orders/movement/flow-fields';
import { movementLeft, paceOf } from '../orders/movement/pace';
import { clamp } from '../util/math';
import { maxBy } from '../util/pick';
import type { PointerState } from './preview';

/** How many turns after this one a piece needs to walk some half squares. Infinity if it cannot move. */
export function turnsToWalk(piece: Piece, cost: number): number {
  const pace = paceOf(piece);
  return pace === 0 ? Infinity : Math.ceil(Math.max(0, cost - movementLeft(piece, 'walk')) / pace);
}

/** The graph over which a piece marches. A passenger marches on foot. */
export function marchGraph(view: View, piece: Piece): NavGraph {
  return piece.kind === 'soldier' ? navGraphOnFoot(view, piece) : navGraphFor(view, piece);
}

/** The path down a distance field from a spot to its goal, both included. */
export function spotsAlong(view: View, piece: Piece, flow: DistanceField, from: Spot): Spot[] {
  const nav = marchGraph(view, piece);
  const start = nodeOf(nav, from);
  return [start, ...pathBack(flow, start).map((node) => flow.from[node])].map((node) => spotOf(nav, node));
}

/** The node that a piece is being sent to. Of a gate's top and its passage, the one that it can get to. */
export function destinationNode({ view, pick }: PointerState, piece: Piece): number {
  const nav = navGraphFor(view, piece);
  const half = (spanOf(piece) - 1) >> 1;
  const corner = {
    x: clamp(pick.spot.x - half, 0, view.board.width),
    y: clamp(pick.spot.y - half, 0, view.board.height),
  };
  const { cost } = flowTo(nav, [nodeOf(nav, piece)]);
  const nodes = [
    nodeOf(nav, { ...corner, z: pick.spot.z }),
    nodeOf(nav, { ...corner, z: 0 }),
    squareIndex(nav.terrain, corner),
  ];
  return maxBy(nodes, (node) => Number(cost[node] !== UNREACHED)) as number;
}

/** At most this many of a selection have their paths drawn. */
export const MAX_PATHS = 16;

export function sortByDistance<Kind extends Piece>(place: Square, pieces: readonly Kind[]): Kind[] {
  return pieces.toSorted((a, b) => distance(a, place) - distance(b, place));
}
