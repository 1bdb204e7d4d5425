import { blastHitsOnPieces } from '../battle/combat/blast/blast-victims';
import { defencesOf, isEngineBroken } from '../battle/combat/defences';
import { pieceOf, structureAt, victimOf } from '../battle/combat/victim';
import { isRefusal, type Refusal, refusalPrompt } from '../battle/core/command';
import { boxOf, pieceById } from '../battle/core/pieces';
import type { Engine, SquareTarget, Target, View } from '../battle/core/state';
import { whyCannotHeave, whyCrewCannotMove } from '../battle/engines/crew';
import { isOutOfShot } from '../battle/engines/loading';
import { ramApproach } from '../battle/engines/ramming';
import { shotAt } from '../battle/engines/shot';
import { blastOnHit } from '../battle/engines/shot-blast';
import { explosionOf } from '../battle/engines/shot-landing';
import { whyCannotInterfere } from '../battle/systems/duel/duel';
import { isCarried } from '../battle/transport/carried';
import { cellAt, cubesOf, isRazed } from '../grid/board';
import { covers, offsetSquare, type Square } from '../grid/square';
import { followActionOrder, whyTooFewToHaul } from './action-order';
import { followMarchOrder, stopWhileBlocked } from './march-order';
import { moverOf } from './movement/walk-to-action';
import type { Order, OrderEndCondition, OrderStep, OrderStop, Orders } from './order';
import type { TacticsContext } from './tactics/context';
import { loadCommand, nextGunCommand, nextRamCommand, quenchCommand, ramFlow } from './tactics/engine-commands';
import { fireAtWill } from './tactics/fire-at-will';
import { rowersFor, takeOarsCommand } from './tactics/rowers';
import { isSafeShot } from './tactics/shot-targets';

type BatteringOrder = Extract<Order, { until: unknown }>;

function isOccupiedByEnemy(view: View, square: SquareTarget): boolean {
  return view.pieces.some((enemy) => enemy.side !== view.side && covers(boxOf(enemy), square));
}

export function endConditionFor(view: View, target: Target): OrderEndCondition {
  if (target.kind !== 'square' || victimOf(view, target)?.kind === 'work') return 'gone';
  const structure = structureAt(view, target);
  if (target.course === undefined && isOccupiedByEnemy(view, target)) return 'vacated';
  if (!structure) return 'told';
  return structure.kind === 'cube' || defencesOf(view, structure).broken ? 'gone' : 'broken';
}

/** Whether a shot at a square would still catch an enemy, there or near it. */
function isWorthShooting(view: View, engine: Engine, target: SquareTarget): boolean {
  if (isOccupiedByEnemy(view, target)) return true;
  const shot = shotAt(view, engine, target);
  const blast = isRefusal(shot) ? null : blastOnHit(view, engine, shot);
  return blast !== null && blastHitsOnPieces(view, blast).some(({ victim }) => pieceOf(victim)?.side !== view.side);
}

function stopIfFinished(view: View, engine: Engine, { target, until }: BatteringOrder): OrderStop | null {
  if (target.kind !== 'square') return victimOf(view, target) ? null : { stop: 'Its target is gone.' };
  if (until === 'told') return null;
  if (until === 'vacated')
    return isWorthShooting(view, engine, target) ? null : { stop: 'Nobody is to be seen on that square now.' };
  const structure = victimOf(view, target);
  if (!structure)
    return { stop: isRazed(cellAt(view.board, target)) ? 'The wall there is rubble.' : 'Its target is destroyed.' };
  return until === 'broken' && defencesOf(view, structure).broken ? { stop: 'Its target is breached.' } : null;
}

/** Battering the foot of a wall goes on through its thickness: past each razed stack, to the one behind. */
export function retargetThroughWall({ board }: View, engine: Engine, order: Order): Order {
  if (!('until' in order || (order.kind === 'action' && order.action === 'dig'))) return order;
  if (order.target.kind !== 'square' || (order.kind !== 'action' && order.target.course === undefined)) return order;
  const { target } = order;
  const [dx, dy] = [target.x - engine.x, target.y - engine.y];
  const directions = [
    { x: Math.sign(dx), y: 0 },
    { x: 0, y: Math.sign(dy) },
  ];
  const inward = (Math.abs(dx) >= Math.abs(dy) ? directions : directions.reverse()).find(
    (by) => cubesOf(cellAt(board, offsetSquare(target, by, -1))) === 0,
  );
  let square: Square = target;
  while (inward && (inward.x || inward.y) && isRazed(cellAt(board, square))) square = offsetSquare(square, inward);
  return cubesOf(cellAt(board, square)) > 0 && square !== target
    ? { ...order, target: { kind: 'square', ...square, course: 0 } }
    : order;
}

/** Smoke and duels pass, so the order waits. Anything else that spoils a shot ends the order. */
function stopForNoShot(view: View, engine: Engine, target: Target, refusal: Refusal): OrderStop {
  const { board } = view;
  const clear = board.hazards.some(({ kind }) => kind === 'smoke')
    ? { ...view, board: { ...board, hazards: [] } }
    : view;
  const aimedAt = target.kind === 'square' ? undefined : pieceById(view, target.id);
  if (whyCannotInterfere(engine, aimedAt)) return { stop: null, waits: 'duel' };
  return isRefusal(shotAt(clear, engine, target)) ? { stop: refusalPrompt(refusal) } : { stop: null, waits: 'smoke' };
}

export function followEngineOrder(tactics: TacticsContext, engine: Engine, given: Order, orders: Orders): OrderStep {
  const { view } = tactics;
  const order = retargetThroughWall(view, engine, given);
  const rowers = order.kind === 'march' ? rowersFor(view, engine) : [];
  if (rowers.length > 0) return takeOarsCommand(view, engine, rowers);
  // A corvus with no crew keeps its order until a passenger takes it over.
  if (engine.crew.length === 0) return isCarried(engine) && order.kind === 'action' ? null : { stop: null };
  const quenching = (order.kind === 'bombard' || order.kind === 'hold') && quenchCommand(view, engine);
  if (quenching) return quenching;
  switch (order.kind) {
    case 'march':
      if (engine.spent === 0 && whyCannotHeave(engine)) return { stop: 'Too few are left to move it.' };
      return followMarchOrder(view, engine, order, orders);
    case 'action':
      return followActionOrder(view, engine, order);
    case 'bombard': {
      const shot = shotAt(view, engine, order.target);
      const over = stopIfFinished(view, engine, order);
      if (over) return over;
      if (isRefusal(shot)) {
        const stop = stopForNoShot(view, engine, order.target, shot);
        return (stop.waits && loadCommand(engine)) || stop;
      }
      if (isOutOfShot(engine)) return { stop: 'It is out of ammunition.' };
      const command = nextGunCommand(engine, order.target);
      if (command?.type === 'fire' && !order.broken && isEngineBroken(engine) && explosionOf(view, engine, shot))
        return { stop: 'It is damaged, and may blow up. Repair it, or give the order again to take the risk.' };
      const reckless = command?.type === 'fire' && !order.risky && !isSafeShot(view, engine, shot);
      return reckless ? { stop: null, waits: 'friends-in-line' } : command;
    }
    case 'ram': {
      const structure = structureAt(view, order.target);
      const over = stopIfFinished(view, engine, order);
      if (over || !structure || (engine.spent > 0 && engine.stride === 0)) return over;
      if (whyCrewCannotMove(engine)) return { stop: 'Too few are left to carry it.' };
      if (!ramFlow(view, engine, structure)) return { stop: 'It cannot get there.' };
      const stalled = isRefusal(ramApproach(view, engine, order.target)) && whyTooFewToHaul(view, engine);
      if (stalled) return { stop: stalled };
      const command = nextRamCommand(view, engine, order.target);
      if (command) return command.type === 'ram' && order.blow ? { ...command, blow: order.blow } : command;
      const mover = moverOf(view, engine) as Engine;
      return engine.spent + mover.spent > 0 ? null : stopWhileBlocked(view, mover);
    }
    case 'at-will':
      return fireAtWill(tactics, engine);
    default:
      return loadCommand(engine);
  }
}
