import { type DistanceField, distanceField, type SearchLimits } from '../../grid/distance-field';
import { isDifficultLink, linkTo, type NavGraph, nodeOf, spotOf } from '../../grid/nav-graph';
import { lineTo, type Spot, type Square, squareOnLine, stepsBetween } from '../../grid/square';
import { applySureFooting, footingAfterEasedStep, type SureFooting, sureFootingOf } from '../combat/feats/sure-footing';
import { type Refusal, refuse } from '../core/command';
import { footNavOf, navGraphFor, occupantFinder, spanOf, spatialIndexOf } from '../core/pieces';
import type { Battlefield, Piece } from '../core/state';

export interface Route {
  path: Spot[];
  /** The running total after each step, in half squares. */
  costs: number[];
  /** Whether any step is over difficult ground or uphill. */
  difficult: boolean;
}

/** Anyone may pass through a friend, but not an enemy. */
function blocks(other: Piece | undefined, piece: Piece): boolean {
  return other !== undefined && other.side !== piece.side;
}

const WAY_BLOCKED = refuse('The way is blocked.');
const ENEMY_IN_THE_WAY = refuse('An enemy is in the way.');

/** Takes a piece's steps one at a time from where it stands, and keeps the totals of the route so far. */
class RouteWalker {
  readonly nav: NavGraph;
  node: number;
  cost = 0;
  difficult = false;
  /** The friend whose space it is in. */
  friend: Piece | undefined;
  private footing: SureFooting | null;
  private readonly start: { square: Square; node: number; footing: SureFooting | null };

  constructor(
    field: Battlefield,
    private readonly piece: Piece,
    private readonly occupantOf: (node: number) => Piece | undefined = occupantFinder(field, piece),
  ) {
    this.nav = navGraphFor(field, piece);
    this.node = nodeOf(this.nav, piece);
    this.footing = sureFootingOf(piece);
    this.start = { square: { x: piece.x, y: piece.y }, node: this.node, footing: this.footing };
  }

  stepTo(square: Square): Refusal | null {
    const { nav, node, footing } = this;
    const link = linkTo(nav, node, square);
    if (link < 0) return WAY_BLOCKED;
    const other = this.occupantOf(nav.next[link]);
    if (blocks(other, this.piece)) return ENEMY_IN_THE_WAY;
    const easy = footing && footingAfterEasedStep(nav, footing, node, nav.next[link], nav.cost[link]);
    this.footing = easy ?? footing;
    this.node = nav.next[link];
    this.cost += nav.cost[link] >> (easy ? 1 : 0);
    this.difficult ||= !easy && isDifficultLink(nav, link);
    this.friend = other;
    return null;
  }

  /** Starts afresh and goes straight to a free square over easy ground. Returns the cost, or Infinity if it cannot. */
  easyLineTo(end: Square, passesFriends: boolean): number {
    const { square: from, node, footing } = this.start;
    this.node = node;
    this.footing = footing;
    this.cost = 0;
    this.difficult = false;
    const to = { x: end.x, y: end.y };
    const steps = stepsBetween(from, to);
    for (let step = 1; step <= steps; step++) {
      if (this.stepTo(squareOnLine(from, to, step, steps)) || this.difficult) return Infinity;
      if (this.friend && (!passesFriends || step === steps)) return Infinity;
    }
    return steps > 0 ? this.cost : Infinity;
  }
}

/** Follows some squares from where a piece stands, or says why they cannot be walked. */
export function routeAlong(field: Battlefield, piece: Piece, squares: readonly Square[]): Route | Refusal {
  if (squares.length === 0) return refuse('It is already there.');
  const walker = new RouteWalker(field, piece);
  const route: Route = { path: [], costs: [], difficult: false };
  for (const square of squares) {
    const refusal = walker.stepTo(square);
    if (refusal) return refusal;
    route.path.push(spotOf(walker.nav, walker.node));
    route.costs.push(walker.cost);
  }
  route.difficult = walker.difficult;
  return walker.friend ? refuse('That square is taken.') : route;
}

/** Those of some squares that a piece can go straight to over easy ground, on a budget, as a run or a safe step needs. */
export function straightEnds<End extends Square>(field: Battlefield, piece: Piece, ends: End[], budget: number): End[] {
  // The lines cross the same nodes many times over, so each node is looked at once. Null is a free one.
  const occupants = new Array<Piece | null | undefined>(navGraphFor(field, piece).square.length).fill(undefined);
  const occupantOf = occupantFinder(field, piece);
  const walker = new RouteWalker(field, piece, (node) => {
    if (occupants[node] === undefined) occupants[node] = occupantOf(node) ?? null;
    return occupants[node] ?? undefined;
  });
  return ends.filter((end) => walker.easyLineTo(end, true) <= budget);
}

export function routeCost({ costs }: Route): number {
  return costs[costs.length - 1];
}

/** A straight, clear lane over easy ground, as a charge needs, costing from 10 ft up to `budget`. */
export function chargeLane(field: Battlefield, piece: Piece, to: Square, budget: number): Route | null {
  if (stepsBetween(piece, to) < 2 || new RouteWalker(field, piece).easyLineTo(to, false) > budget) return null;
  return routeAlong(field, piece, lineTo(piece, to)) as Route;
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
  const [index, footNav, occupantOf] = [spatialIndexOf(field.pieces), footNavOf(field), occupantFinder(field, piece)];
  const extraCost =
    spanOf(piece) === 1
      ? (node: number): number => (blocks(index.itemOn(footNav, node), piece) ? Infinity : 0)
      : (node: number): number => (blocks(occupantOf(node), piece) ? Infinity : 0);
  const footing = sureFootingOf(piece);
  const found = distanceField(nav, [nodeOf(nav, piece)], {
    budget: footing ? budget * 2 : budget,
    extraCost: avoids ? (node, from) => (avoids(node, from) ? Infinity : extraCost(node)) : extraCost,
    reuse,
  });
  return footing ? applySureFooting(nav, found, footing, budget) : found;
}
