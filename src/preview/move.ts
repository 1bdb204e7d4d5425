import { wouldBeFollowed } from '../battle/combat/feats/step-up';
import { hasAttackAfterDoubleMove } from '../battle/combat/mounts';
import { whyNotLegal } from '../battle/core/apply';
import { type Command, isRefusal } from '../battle/core/command';
import { navGraphFor, pieceInTheWay, spanOf } from '../battle/core/pieces';
import type { Gait, Piece, Soldier, View } from '../battle/core/state';
import { spendWholeTurn } from '../battle/engines/crew';
import { whyImmovable } from '../battle/engines/moving';
import { turnLeftAfterMove } from '../battle/movement/move';
import { type Route, reachableNodes, routeAlong, routeCost, straightEnds } from '../battle/movement/routes';
import { isCarried } from '../battle/transport/carried';
import { nodeOf, spotOf } from '../grid/nav-graph';
import { lineTo, type Spot } from '../grid/square';
import { flowTo } from '../orders/movement/flow-fields';
import { movementLeft } from '../orders/movement/pace';
import { safeRoute } from '../orders/movement/safe-route';
import { pathThrough, waypointsLeft } from '../orders/movement/waypoints';
import { rowersFor } from '../orders/tactics/rowers';
import type { Check } from '../rules/rolls/check';
import { FEET_PER_SQUARE } from '../rules/sizes';
import { previewMarch } from './march';
import type { BoardMarks } from './marks';
import { type PointerState, type Preview, type PreviewBase, refusedPreview } from './preview';
import { provocationsOf, type ReactionRisk, reactionRisk } from './provocations';
import { weaveChecks } from './systems/cavalry-odds';
import { destinationNode } from './travel';

/** One piece's move in this turn. */
export interface MovePreview extends PreviewBase {
  kind: 'move';
  gait: Gait;
  feet: number;
  /** The spot that was pointed at. */
  to: Spot;
  /** What the piece has left afterwards. A rider may have a `last-blow` after both of his horse's moves. */
  left: 'crew-spent' | 'attack' | 'last-blow' | 'nothing';
  risk: ReactionRisk;
  /** An enemy with Step Up will follow a 5-ft step. */
  followed: boolean;
  /** The Ride check to get past each enemy unstruck, for a rider who weaves. */
  weaves: { foe: Soldier; check: Check }[];
}

export function routeFeet(route: Route): number {
  return (routeCost(route) >> 1) * FEET_PER_SQUARE;
}

function isStraightGait(gait: Gait): boolean {
  return gait === 'run' || gait === 'step';
}

/** Whatever forbids a move but its route forbids them all, so one is put to the rules for the rest. */
function legalStraightEnds(view: View, piece: Piece, gait: Gait, spots: Spot[]): Spot[] {
  const ends = straightEnds(view, piece, spots, movementLeft(piece, gait));
  if (ends.length === 0) return [];
  const { path } = routeAlong(view, piece, lineTo(piece, ends[0])) as Route;
  return whyNotLegal(view, { type: 'move', piece: piece.id, gait, path }) ? [] : ends;
}

/** Where a piece can stop: `near` with an action to spare, and `far` without. */
export function reachMarks(view: View, piece: Piece, gait: Gait): Pick<BoardMarks, 'near' | 'far'> {
  const [nav, budget, half] = [navGraphFor(view, piece), movementLeft(piece, gait), (spanOf(piece) - 1) >> 1];
  const canSpare = piece.kind === 'soldier' && (gait === 'walk' || gait === 'weave');
  const spare = canSpare ? movementLeft(piece, gait, Math.max(0, piece.actions - 1)) : budget;
  const { reached, cost } = reachableNodes(view, piece, budget);
  // A mark goes on the middle square of a footprint.
  const spotsWhere = (test: (cost: number) => boolean): Spot[] => {
    const spots = reached.filter((node) => budget > 0 && test(cost[node])).map((node) => spotOf(nav, node));
    const ends = isStraightGait(gait) ? legalStraightEnds(view, piece, gait, spots) : spots;
    return ends.map(({ x, y, z }) => ({ x: x + half, y: y + half, z }));
  };
  return { near: spotsWhere((spent) => spent <= spare), far: spotsWhere((spent) => spent > spare) };
}

/** The route to a node in this turn, by way of any waypoints. */
function routeTo({ view, via = [] }: PointerState, piece: Piece, node: number, gait: Gait): Route | null {
  const [nav, budget] = [navGraphFor(view, piece), movementLeft(piece, gait)];
  if (via.length === 0) return safeRoute(view, piece, gait, budget, reachableNodes(view, piece, budget), node);
  const path = pathThrough(view, piece, via, flowTo(nav, [node]), gait, budget);
  const route = routeAlong(view, piece, path);
  if (isRefusal(route) || nodeOf(nav, path[path.length - 1]) !== node) return null;
  return waypointsLeft(view, piece, via, path).length === 0 ? route : null;
}

function leftAfter(piece: Piece, gait: Gait, route: Route): MovePreview['left'] {
  if (piece.kind === 'engine') return 'crew-spent';
  const after = { ...piece, ...turnLeftAfterMove(piece, gait, routeCost(route)) };
  if (hasAttackAfterDoubleMove(after)) return 'last-blow';
  return after.actions > 0 && !piece.standardUsed ? 'attack' : 'nothing';
}

export function previewRoute(view: View, piece: Piece, route: Route, gait: Gait, to: Spot): MovePreview {
  const drawn = provocationsOf(view, piece, route.path, gait);
  return {
    kind: 'move',
    gait,
    feet: routeFeet(route),
    to,
    left: leftAfter(piece, gait, route),
    risk: reactionRisk(drawn),
    followed: gait === 'step' && wouldBeFollowed(view, piece as Soldier, route.path[0]),
    weaves: gait === 'weave' ? weaveChecks(piece as Soldier, drawn.foes) : [],
    marks: { paths: [{ spots: [piece, ...route.path], span: spanOf(piece) }], provoking: drawn.provoking },
  };
}

/** A walk that takes more than this turn becomes an order to march. */
export function previewMove(pointer: PointerState, piece: Piece, gait: Gait): Preview {
  const { view, pick } = pointer;
  const immovable = piece.kind === 'engine' && whyImmovable(piece);
  if (immovable) return refusedPreview(pointer, immovable);
  const rowers = piece.kind === 'engine' ? rowersFor(view, piece) : [];
  // Passengers who take the oars do no rowing in that turn.
  if (piece.kind === 'engine' && rowers.length > 0)
    return previewMarch(pointer, [{ ...piece, ...spendWholeTurn(piece), crew: [...piece.crew, ...rowers] }], 'march');
  if (isCarried(piece)) return previewMarch(pointer, [piece], 'march');
  const [nav, node] = [navGraphFor(view, piece), destinationNode(pointer, piece)];
  if (pieceInTheWay(view, piece, spotOf(nav, node))) return refusedPreview(pointer, 'square-taken');
  const route = isStraightGait(gait)
    ? routeAlong(view, piece, lineTo(piece, pick.spot))
    : routeTo(pointer, piece, node, gait);
  if (!route && gait === 'walk' && node !== nodeOf(nav, piece)) return previewMarch(pointer, [piece], 'march');
  if (!route || isRefusal(route)) return refusedPreview(pointer, route ?? 'out-of-reach');
  const command: Command = { type: 'move', piece: piece.id, path: route.path, gait };
  const refusal = whyNotLegal(view, command);
  if (refusal) return refusedPreview(pointer, refusal);
  return { ...previewRoute(view, piece, route, gait, pick.spot), intent: { commands: [command] } };
}
