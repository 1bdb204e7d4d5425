import { type Flood, flood } from '../grid/flood';
import { lineTo, type Spot, type Square } from '../grid/square';
import { isHard, linkTo, nodeOf, spotOf } from '../grid/ways';
import { isRefusal, type Refusal, refuse } from './command';
import { chartOf, footwaysOf, pieceInTheWay, spanOf, waysFor } from './pieces';
import { eased, easedFlood, sureFootingOf } from './riding/footing';
import type { Field, Piece } from './state';

export interface Route {
  path: Spot[];
  /** The running total after each step, in half squares. */
  costs: number[];
  /** Whether any step is over difficult ground or uphill. */
  hard: boolean;
  /** Whether it passes through a friend. */
  crowded: boolean;
}

/** Anyone may pass through a friend, but not an enemy. */
function bars(other: Piece | undefined, piece: Piece): boolean {
  return other !== undefined && other.side !== piece.side;
}

/** Follows some squares from where a piece stands, or says why they cannot be walked. */
export function routeAlong(field: Field, piece: Piece, squares: readonly Square[]): Route | Refusal {
  if (squares.length === 0) return refuse('It is already there.');
  const ways = waysFor(field, piece);
  const route: Route = { path: [], costs: [], hard: false, crowded: false };
  let [node, cost] = [nodeOf(ways, piece), 0];
  let other: Piece | undefined;
  let footing = sureFootingOf(piece);
  for (const square of squares) {
    const link = linkTo(ways, node, square);
    if (link < 0) return refuse('The way is blocked.');
    const easy = footing && eased(ways, footing, node, ways.next[link], ways.cost[link]);
    footing = easy ?? footing;
    node = ways.next[link];
    cost += ways.cost[link] >> (easy ? 1 : 0);
    const spot = spotOf(ways, node);
    other = pieceInTheWay(field, piece, spot);
    if (bars(other, piece)) return refuse('An enemy is in the way.');
    route.path.push(spot);
    route.costs.push(cost);
    route.hard ||= !easy && isHard(ways, link);
    route.crowded ||= other !== undefined;
  }
  return other ? refuse('That square is taken.') : route;
}

export function costOf({ costs }: Route): number {
  return costs[costs.length - 1];
}

/** A straight, clear lane over easy ground, as a charge needs, costing from 10 ft up to `budget`. */
export function chargeLane(field: Field, piece: Piece, to: Square, budget: number): Route | null {
  const route = routeAlong(field, piece, lineTo(piece, to));
  if (isRefusal(route) || route.hard || route.crowded) return null;
  return route.path.length >= 2 && costOf(route) <= budget ? route : null;
}

/** Everywhere a piece can get to for a budget, round the enemies in its way. */
export function reachOf(field: Field, piece: Piece, budget: number, halts?: ReadonlySet<number>, over?: Flood): Flood {
  const ways = waysFor(field, piece);
  const [chart, footways] = [chartOf(field.pieces), footwaysOf(field)];
  const toll =
    spanOf(piece) === 1
      ? (node: number): number => (bars(chart.on(footways, node), piece) ? Infinity : 0)
      : (node: number): number => (bars(pieceInTheWay(field, piece, spotOf(ways, node)), piece) ? Infinity : 0);
  const footing = sureFootingOf(piece);
  const found = flood(ways, [nodeOf(ways, piece)], { budget: footing ? budget * 2 : budget, toll, halts, over });
  return footing ? easedFlood(ways, found, footing, budget) : found;
}
