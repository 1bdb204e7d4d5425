import { type ActionId, actionRule, actionSite, whyCannotAffordAction } from '../../battle/actions/action-table';
import { type Command, isRefusal } from '../../battle/core/command';
import { boxOf, navGraphFor, pieceInTheWay, spanOf } from '../../battle/core/pieces';
import type { Engine, Piece, Soldier, Target, View } from '../../battle/core/state';
import { canReachEngine, whyCannotJoinCrew } from '../../battle/engines/crew-changes';
import { canReachBar } from '../../battle/structures/gates';
import { carrierOf, isPassenger } from '../../battle/transport/carried';
import { type Gate, gateSquares, onBoard } from '../../grid/board';
import type { DistanceField } from '../../grid/distance-field';
import { spotOf } from '../../grid/nav-graph';
import { boxAt, growBox, type Spot, type Square, squaresOf } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import { actionCommand, ifLegal, isPlacedFor } from '../commands';
import { flowTo, leadsFrom, nodesOn } from './flow-fields';
import { MoveRange } from './move-range';

/** The piece that has to move to bring this one somewhere: itself, or an engine's carrier. */
export function moverOf(view: View, piece: Piece): Piece {
  return (piece.kind === 'engine' && carrierOf(view, piece)) || piece;
}

export function fitsOnBoard({ board }: View, { x, y }: Square, span: number): boolean {
  return onBoard(board, { x, y }) && onBoard(board, { x: x + span - 1, y: y + span - 1 });
}

/** A piece as it would be if its mover stood on a spot. */
export function movedTo<Kind extends Piece>(view: View, piece: Kind, { x, y, z }: Spot): Kind {
  return { ...piece, x, y, z: z + piece.z - moverOf(view, piece).z, progress: null };
}

/** The nodes of its mover's graph from which a piece could do an action. With `vacant`, only free ones. */
export function actionPosts(
  view: View,
  piece: Piece,
  action: ActionId,
  target: Target,
  vacant: boolean = true,
): number[] {
  const site = actionSite(view, piece, action, target);
  if (isRefusal(site) || isPassenger(piece)) return [];
  const mover = moverOf(view, piece);
  const [nav, span, within] = [navGraphFor(view, mover), spanOf(mover), actionRule(action).within ?? 1];
  const nodes = site
    .flatMap(({ x, y }) => squaresOf({ x: x - within - span + 1, y: y - within - span + 1, span: span + 2 * within }))
    .filter((square) => fitsOnBoard(view, square, span))
    .map((square) => squareIndex(view.board, square))
    .flatMap((index) => [index, nav.passages.get(index) ?? index]);
  return [...new Set(nodes)].filter((node) => {
    const spot = spotOf(nav, node);
    const joined = nav.cost.subarray(node * 8, node * 8 + 8).some(Boolean);
    return (
      joined &&
      !(vacant && pieceInTheWay(view, mover, spot)) &&
      isPlacedFor(view, movedTo(view, piece, spot), action, target)
    );
  });
}

/** The flow that takes a piece's mover to where it can do an action, or null if there is no way there. */
export function actionFlow(
  view: View,
  piece: Piece,
  action: ActionId,
  target: Target,
  vacant: boolean = true,
): DistanceField | null {
  const mover = moverOf(view, piece);
  const posts = actionPosts(view, piece, action, target, vacant);
  const flow = posts.length > 0 && flowTo(navGraphFor(view, mover), posts);
  return flow && leadsFrom(flow, mover) ? flow : null;
}

/** The next command to reach an action's site or to do it. Null if no more can be done towards it this turn. */
export function walkAndAct(view: View, piece: Piece, action: ActionId, target: Target): Command | null {
  if (isPlacedFor(view, piece, action, target))
    return whyCannotAffordAction(piece, action) ? null : actionCommand(piece, action, target);
  const range = MoveRange.of(view, moverOf(view, piece));
  const flow = range && actionFlow(view, piece, action, target);
  return range && flow ? range.moveAlong(flow) : null;
}

/** The flow to the spots on some squares that pass a test. */
function flowNear(view: View, soldier: Soldier, squares: Square[], suits: (spot: Spot) => boolean): DistanceField {
  const nav = navGraphFor(view, soldier);
  const goals = nodesOn(nav, squares).filter((node) => suits(spotOf(nav, node)));
  return flowTo(nav, goals);
}

function walkAlong(view: View, soldier: Soldier, flow: DistanceField): Command | null {
  return (leadsFrom(flow, soldier) && MoveRange.of(view, soldier)?.moveAlong(flow)) || null;
}

export function walkAndJoin(view: View, soldier: Soldier, engine: Engine): Command | null {
  if (whyCannotJoinCrew(view, soldier, engine)) return null;
  const suits = (spot: Spot): boolean => canReachEngine(view, soldier, engine, spot);
  if (suits(soldier)) return ifLegal(view, { type: 'join', piece: soldier.id, engine: engine.id });
  return walkAlong(view, soldier, flowNear(view, soldier, squaresOf(growBox(boxOf(engine), spanOf(soldier))), suits));
}

/** The flow to the spots from which a gate is worked. */
export function flowToBar(view: View, soldier: Soldier, gate: Gate): DistanceField {
  const around = gateSquares(gate).flatMap((square) => squaresOf(growBox(boxAt(square), 1)));
  return flowNear(view, soldier, around, (spot) => canReachBar(view, gate, spot));
}

export function walkAndWorkGate(view: View, soldier: Soldier, index: number): Command | null {
  const gate = view.board.gates[index];
  if (canReachBar(view, gate, soldier)) return ifLegal(view, { type: 'work-gate', piece: soldier.id, gate: index });
  return walkAlong(view, soldier, flowToBar(view, soldier, gate));
}
