import { type DistanceField, distanceField, type SearchLimits } from '../../grid/distance-field';
import { isDifficultLink, linkTo, nodeOf, spotOf } from '../../grid/nav-graph';
import { lineTo, type Spot, type Square } from '../../grid/square';
import { applySureFooting, footingAfterEasedStep, sureFootingOf } from '../combat/feats/sure-footing';
import { isRefusal, type Refusal, refuse } from '../core/command';
import { footNavOf, navGraphFor, pieceInTheWay, spanOf, spatialIndexOf } from '../core/pieces';
import type { Battlefield, Piece } from '../core/state';

export interface Route {
  path: Spot[];
  /** The running total after each step, in half squares. */
  costs: number[];
  /** Whether any step is over difficult ground or uphill. */
  difficult: boolean;
  throughFriend: boolean;
}

/** Anyone may pass through a friend, but not an enemy. */
function blocks(other: Piece | undefined, piece: Piece): boolean {
  return other !== undefined && other.side !== piece.side;
}

/** Follows some squares from where a piece stands, or says why they cannot be walked. */
export function routeAlong(field: Battlefield, piece: Piece, squares: readonly Square[]): Route | Refusal {
  if (squares.length === 0) return refuse('It is already there.');
  const nav = navGraphFor(field, piece);
  const route: Route = { path: [], costs: [], difficult: false, throughFriend: false };
  let [node, cost] = [nodeOf(nav, piece), 0];
  let other: Piece | undefined;
  let footing = sureFootingOf(piece);
  for (const square of squares) {
    const link = linkTo(nav, node, square);
    if (link < 0) return refuse('The way is blocked.');
    const easy = footing && footingAfterEasedStep(nav, footing, node, nav.next[link], nav.cost[link]);
    footing = easy ?? footing;
    node = nav.next[link];
    cost += nav.cost[link] >> (easy ? 1 : 0);
    const spot = spotOf(nav, node);
    other = pieceInTheWay(field, piece, spot);
    if (blocks(other, piece)) return refuse('An enemy is in the way.');
    route.path.push(spot);
    route.costs.push(cost);
    route.difficult ||= !easy && isDifficultLink(nav, link);
    route.throughFriend ||= other !== undefined;
  }
  return other ? refuse('That square is taken.') : route;
}

export function routeCost({ costs }: Route): number {
  return costs[costs.length - 1];
}

/** A straight, clear lane over easy ground, as a charge needs, costing from 10 ft up to `budget`. */
export function chargeLane(field: Battlefield, piece: Piece, to: Square, budget: number): Route | null {
  const route = routeAlong(field, piece, lineTo(piece, to));
  if (isRefusal(route) || route.difficult || route.throughFriend) return null;
  return route.path.length >= 2 && routeCost(route) <= budget ? route : null;
}

interface RouteLimits extends Pick<SearchLimits, 'reuse'> {
  /** Whether he will not take a step. */
  avoids?: (node: number, from: number) => boolean;
}

/** Everywhere that a piece can get to on a budget, going round enemies. */
export function reachableNodes(
  field: Battlefield,
  piece: Piece,
  budget: number,
  { avoids, reuse }: RouteLimits = {},
): DistanceField {
  const nav = navGraphFor(field, piece);
  const [index, footNav] = [spatialIndexOf(field.pieces), footNavOf(field)];
  const extraCost =
    spanOf(piece) === 1
      ? (node: number): number => (blocks(index.itemOn(footNav, node), piece) ? Infinity : 0)
      : (node: number): number => (blocks(pieceInTheWay(field, piece, spotOf(nav, node)), piece) ? Infinity : 0);
  const footing = sureFootingOf(piece);
  const found = distanceField(nav, [nodeOf(nav, piece)], {
    budget: footing ? budget * 2 : budget,
    extraCost: avoids ? (node, from) => (avoids(node, from) ? Infinity : extraCost(node)) : extraCost,
    reuse,
  });
  return footing ? applySureFooting(nav, found, footing, budget) : found;
}
