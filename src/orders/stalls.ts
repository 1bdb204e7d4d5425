import { sameTarget } from '../battle/combat/targeting';
import type { Command } from '../battle/core/command';
import { sidePiecesNear } from '../battle/core/nearby';
import { boxOf, navGraphFor, pieceById, pieceInTheWay, piecesOf, withReplacedPiece } from '../battle/core/pieces';
import type { Engine, Piece, Soldier, View } from '../battle/core/state';
import { isShortHanded, rangedRowOf } from '../battle/engines/crew';
import { whyCannotFire } from '../battle/engines/firing';
import { isOutOfShot, loadingLimit } from '../battle/engines/loading';
import { isCarried } from '../battle/transport/carried';
import { hasGangwayDown } from '../battle/transport/lower-gangway';
import type { DistanceField } from '../grid/distance-field';
import { nodeOf, STRAIGHT_COST, spotOf } from '../grid/nav-graph';
import { distance, type Spot } from '../grid/square';
import { inActingOrder } from './acting-order';
import { followOrder } from './follow-order';
import { friendsAbout, whatBlocks } from './march-order';
import { costFrom, flowToSpot, leadsFrom } from './movement/flow-fields';
import { enemiesNear } from './movement/threats';
import { moverOf } from './movement/walk-to-action';
import type { OrderStep } from './order';
import { isGuard, type Order, type Orders, type StallId } from './order';
import { isShooter } from './roster';
import { stormRoleOf } from './storm-party';
import { loadCommand } from './tactics/engine-commands';

/** Why each piece's standing order is not getting on, by piece. */
export type Stalls = ReadonlyMap<number, StallId>;

/** These will not pass unless the player does something. The rest are part of carrying the order out. */
// biome-ignore format: a list
const URGENT_STALLS: readonly StallId[] = [
  'enemy-in-way', 'friend-in-way', 'friends-in-line', 'smoke', 'duel', 'gateway-taken', 'no-way', 'no-shot',
  'no-crew', 'short-crew', 'disabled', 'out-of-shot',
];

/** In a great host only the foremost of those who are hemmed in are asked. The rest are behind them. */
const MAX_SOLDIERS_ASKED = 60;
/** In squares: this near his goal or an enemy, a free square ahead of a man does not show that he has anywhere to go. */
const LAST_STRETCH = 4;

export function isUrgentStall(stall: StallId | undefined): stall is StallId {
  return !!stall && URGENT_STALLS.includes(stall);
}

/** A short crew wants mending, but its order still gets on. */
export function isHeldUp(stall: StallId): boolean {
  return isUrgentStall(stall) && stall !== 'short-crew';
}

function goalOf(view: View, order: Order): Spot | undefined {
  return order.kind === 'attack' ? pieceById(view, order.target.id) : 'to' in order ? order.to : undefined;
}

function isNearEnemy(view: View, piece: Piece): boolean {
  return enemiesNear(view, piece, LAST_STRETCH).length > 0;
}

/** Whether a soldier is plainly free to walk on, so that the order need not be asked. */
function hasRoomAhead(view: View, soldier: Soldier, order: Order, orders: Orders): boolean {
  const goal = goalOf(view, order);
  if (!goal || isCarried(soldier) || distance(soldier, ('place' in order && order.place) || goal) <= LAST_STRETCH)
    return false;
  const [nav, flow] = [navGraphFor(view, soldier), flowToSpot(view, soldier, goal)];
  if (isNearEnemy(view, soldier) || !leadsFrom(flow, soldier) || isAtHisPlace(view, soldier, order, flow, orders))
    return false;
  return !pieceInTheWay(view, soldier, spotOf(nav, flow.from[nodeOf(nav, soldier)]));
}

/** Whether a stormer is as far forward as his part in the storm lets him be. */
function isAtHisPlace(view: View, soldier: Soldier, order: Order, flow: DistanceField, orders: Orders): boolean {
  const standoff = order.kind === 'storm' ? stormRoleOf(view, soldier, order.to, orders).standoff : 0;
  return standoff > 0 && costFrom(flow, soldier) <= standoff + 2 * STRAIGHT_COST;
}

function whySoldierIdles(view: View, soldier: Soldier, order: Order, orders: Orders): StallId {
  if (isCarried(soldier)) return 'aboard';
  const goal = goalOf(view, order);
  if (!goal) return whatBlocks(view, soldier);
  const flow = flowToSpot(view, soldier, goal);
  if (order.kind === 'attack' && isShooter(soldier)) return 'no-shot';
  if (!leadsFrom(flow, soldier)) return order.kind === 'storm' ? 'no-way-in' : 'no-way';
  if (isAtHisPlace(view, soldier, order, flow, orders)) return 'keeping-rank';
  return order.kind === 'storm' && distance(soldier, goal) <= LAST_STRETCH ? 'arrived' : whatBlocks(view, soldier);
}

function whyEngineIdles(view: View, engine: Engine, order: Order): StallId {
  if (order.kind === 'action' && hasGangwayDown(view, engine)) return 'arrived';
  if (engine.crew.length === 0) return 'no-crew';
  if (engine.disabled) return 'disabled';
  if (order.kind !== 'at-will') return whatBlocks(view, engine);
  return isOutOfShot(engine) ? 'out-of-shot' : 'no-target';
}

/** An order that goes on, but more slowly than it should. */
function whyEngineLags(engine: Engine, order: Order, next: Command | null): StallId | null {
  if (!rangedRowOf(engine) || (order.kind !== 'bombard' && order.kind !== 'at-will')) return null;
  const aimsAnew = next?.type === 'aim' && engine.aim && !sameTarget(engine.aim.target, next.target);
  if (order.kind === 'at-will' && aimsAnew) return 'target-moved';
  if (order.kind === 'at-will' && !next && engine.aim && !whyCannotFire(engine, engine.aim.target)) return 'no-target';
  return engine.crew.length > 0 && isShortHanded(engine) ? 'short-crew' : null;
}

/** An engine as it will be when loaded, if it could then still fire in this turn. What it does next is what matters. */
function onceLoaded(engine: Engine): Engine {
  const row = rangedRowOf(engine);
  if (!row || !engine.aim || !loadCommand(engine) || engine.loadLeft > loadingLimit(engine, row)) return engine;
  const loaded = { ...engine, loadLeft: 0, spent: engine.spent + engine.loadLeft };
  return whyCannotFire(loaded, engine.aim.target) ? engine : loaded;
}

/** A piece that has used some of its turn has got on, unless its order says that it must wait. */
function stallOf(view: View, piece: Piece, order: Order, orders: Orders, next: OrderStep): StallId | null {
  if (piece.kind === 'soldier' && (piece.effects?.held || piece.mount?.panicked)) return 'helpless';
  if (next && 'stop' in next) return next.waits ?? (order.kind === 'bombard' && next.stop ? 'order-ending' : null);
  if (piece.kind === 'engine')
    return next || piece.spent + (moverOf(view, piece) as Engine).spent > 0
      ? whyEngineLags(piece, order, next)
      : whyEngineIdles(view, piece, order);
  const isUnspent = piece.actions > 0 && piece.moved === 0 && !piece.standardUsed;
  return isUnspent && (!next || isGuard(next)) ? whySoldierIdles(view, piece, order, orders) : null;
}

/** Holding and a soldier's shooting at will are waiting by nature, and so never stall. */
export function stallsOf(view: View, orders: Orders): Stalls {
  const stalls = new Map<number, StallId>();
  if (view.active !== view.side || view.result) return stalls;
  const strives = ({ id, kind }: Piece): boolean => {
    const order = orders.get(id)?.kind ?? 'hold';
    return order !== 'hold' && (order !== 'at-will' || kind === 'engine');
  };
  const isUnderWay = (friend: Piece): boolean =>
    strives(friend) &&
    !['bombard', 'at-will'].includes(orders.get(friend.id)?.kind ?? '') &&
    !isUrgentStall(stalls.get(friend.id));
  let [asked, field] = [0, view];
  for (const piece of inActingOrder(piecesOf(view, view.side).filter(strives), ({ id }) => orders.get(id))) {
    const order = orders.get(piece.id) as Order;
    if (piece.kind === 'soldier' && hasRoomAhead(view, piece, order, orders)) continue;
    if (piece.kind === 'soldier' && piece.actions > 0 && ++asked > MAX_SOLDIERS_ASKED) {
      const near = sidePiecesNear(view, view.side, boxOf(piece), 1);
      if (near.some(({ id }) => stalls.has(id))) stalls.set(piece.id, 'queue');
      continue;
    }
    const actor = piece.kind === 'engine' && ['bombard', 'at-will'].includes(order.kind) ? onceLoaded(piece) : piece;
    const seen = actor === piece ? field : withReplacedPiece(field, actor);
    const next = piece.kind === 'soldier' && piece.actions === 0 ? null : followOrder(seen, actor, order, orders);
    const stall = stallOf(seen, actor, order, orders, next);
    // In a fight many men may want one square, and only the first gets it.
    const end = next && 'type' in next && next.type === 'move' && next.piece === piece.id && next.path.at(-1);
    if (end && isNearEnemy(view, piece)) field = withReplacedPiece(field, { ...piece, ...end, moved: 1 });
    const friends = stall === 'friend-in-way' ? friendsAbout(view, piece) : [];
    if (stall) stalls.set(piece.id, friends.some((friend) => friend !== piece && isUnderWay(friend)) ? 'queue' : stall);
  }
  return stalls;
}
