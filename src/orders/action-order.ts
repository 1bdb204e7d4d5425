import { type ActionId, actionPlanAt, actionSite } from '../battle/actions/action-table';
import { drawbridgeAt } from '../battle/actions/drawbridge';
import { squareTarget } from '../battle/combat/targeting';
import { isRefusal, refusalPrompt } from '../battle/core/command';
import { baseOf, rowOf, spanOf } from '../battle/core/pieces';
import type { Piece, Target, View } from '../battle/core/state';
import { NO_CREW, whyCrewCannotMove } from '../battle/engines/crew';
import { carrierOf, isCarried } from '../battle/transport/carried';
import { hasGangwayDown } from '../battle/transport/lower-gangway';
import { boxAt, distance, nearestSquare, ORTHOGONALS, type Square, squaresWithin } from '../grid/square';
import { isMasonryAt, terrainOf } from '../grid/terrain-grid';
import { crewToMove } from '../rules/engines/crew';
import { engineRow } from '../rules/kinds';
import { minBy } from '../util/pick';
import type { Prompt } from '../util/prompts';
import { isPlacedFor } from './commands';
import { stopWhileBlocked } from './march-order';
import { actionFlow, fitsOnBoard, movedTo, moverOf, walkAndAct } from './movement/walk-to-action';
import type { Order, OrderStep } from './order';

/** What the player is told when an engine's action is over. A soldier just goes back to his default order. */
const DONE_MESSAGES: Partial<Record<ActionId, string>> = {
  dig: 'It can dig no more there.',
  repair: 'It is ready for use again.',
};

/** The message for an engine, or its carrier, that has too few men to move. Null if it has enough. */
export function whyTooFewToHaul(view: View, piece: Piece): string | null {
  const mover = piece.kind === 'engine' && (carrierOf(view, piece) ?? piece);
  if (!mover || !whyCrewCannotMove(mover)) return null;
  const row = engineRow(mover);
  return `${mover === piece ? 'It' : `Its ${row.name}`} needs a crew of ${crewToMove(row)} to move. Select some soldiers, and choose Join crew.`;
}

/** Gives what would be wrong even from right beside the target, or else says that there is no way there. */
export function whyActionIsOutOfReach(view: View, worker: Piece, action: ActionId, target: Target): Prompt {
  const site = actionSite(view, worker, action, target);
  if (isRefusal(site))
    return isCarried(worker) && site === NO_CREW
      ? `Its ${rowOf(worker).name} has no crew. Select a rider, and choose Join crew.`
      : refusalPrompt(site);
  const [span, at] = [spanOf(worker), site[0]];
  const sides = ORTHOGONALS.map(({ x, y }) => ({ x: at.x + (x < 0 ? -span : x), y: at.y + (y < 0 ? -span : y) }));
  const faces = sides.filter(
    (side) =>
      fitsOnBoard(view, side, span) && !isMasonryAt(terrainOf(view.board), nearestSquare(boxAt(side, span), boxAt(at))),
  );
  const side = worker.kind === 'engine' && minBy(faces, (square) => distance(square, view.camps[worker.side]));
  const placed = side ? movedTo(view, worker, { ...side, z: baseOf(worker).z }) : worker;
  const beside = actionPlanAt(view, placed, action, target);
  const drops = action === 'drop-stone' || action === 'pour-oil';
  if (isRefusal(beside) && (worker.kind === 'engine' || isCarried(worker) || drops)) return refusalPrompt(beside);
  const barred =
    worker.kind === 'engine' ? ' An engine needs open ground its own width, with no ditch, moat or trees.' : '';
  return whyTooFewToHaul(view, worker) ?? `There is no clear way there.${barred}`;
}

/** How far along a wall or a bank a crew will look, when the place that it was sent to has been taken. In squares. */
const SEARCH_RADIUS = 3;

/** The nearest square to a place, within some squares, that an action could be done to. */
export function actionSiteNear(
  view: View,
  worker: Piece,
  action: ActionId,
  place: Square,
  within: number,
): Target | undefined {
  return squaresNear(place, within).find((target) => !isRefusal(actionSite(view, worker, action, target)));
}

function squaresNear(place: Square, within: number): Target[] {
  return squaresWithin(place, within)
    .sort((a, b) => distance(a, place) - distance(b, place))
    .map(squareTarget);
}

/** The nearest such square that the worker can reach. With none, it is the target itself. */
function reachableSiteNear(view: View, worker: Piece, action: ActionId, wanted: Target, within: number): Target {
  const isOpen = (target: Target): boolean =>
    isPlacedFor(view, worker, action, target) || actionFlow(view, worker, action, target) !== null;
  return (wanted.kind === 'square' && squaresNear(wanted, within).find(isOpen)) || wanted;
}

function placeToRaise(view: View, engine: Piece, wanted: Target): Target {
  if (wanted.kind !== 'square') return wanted;
  const begun = engine.progress?.action === 'raise' && engine.progress.target;
  const isNear = begun && begun.kind === 'square' && distance(begun, wanted) <= SEARCH_RADIUS;
  if (isNear && isPlacedFor(view, engine, 'raise', begun)) return begun;
  return reachableSiteNear(view, engine, 'raise', wanted, SEARCH_RADIUS);
}

/** Goes to an action's site and repeats it, until there is nothing left to do. */
export function followActionOrder(
  view: View,
  piece: Piece,
  { action, target: wanted, raising }: Extract<Order, { kind: 'action' }>,
): OrderStep {
  // The order stands while its gangway is down, so that one which is thrown off is dropped again.
  if (action === 'raise' && piece.kind === 'engine' && hasGangwayDown(view, piece)) return null;
  // A man who has put out a fire goes on to the next.
  const target =
    action === 'raise'
      ? placeToRaise(view, piece, wanted)
      : action === 'douse'
        ? reachableSiteNear(view, piece, action, wanted, SEARCH_RADIUS * 2)
        : wanted;
  if (action === 'drawbridge' && view.board.gates[drawbridgeAt(view, target)]?.drawbridge?.raised === raising)
    return { stop: null };
  if (isRefusal(actionSite(view, piece, action, target))) return { stop: DONE_MESSAGES[action] ?? null };
  const command = walkAndAct(view, piece, action, target);
  if (command || isPlacedFor(view, piece, action, target)) return command;
  const [mover, vacant] = [moverOf(view, piece), actionFlow(view, piece, action, target)];
  const flow = vacant ?? actionFlow(view, piece, action, target, false);
  if (!flow) return { stop: whyActionIsOutOfReach(view, piece, action, target) };
  const tooFew = vacant && whyTooFewToHaul(view, piece);
  if (tooFew) return { stop: tooFew };
  const isSpent = mover.kind === 'engine' ? mover.spent > 0 : mover.actions === 0;
  return vacant && isSpent ? null : stopWhileBlocked(view, mover, flow);
}
