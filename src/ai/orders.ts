import { type Blow, type Command, isRefusal } from '../battle/command';
import { defencesOf } from '../battle/defences';
import { actionsLeft, heavingFault, liftingFault, rangedRowOf } from '../battle/engines/crew';
import { shotAt } from '../battle/engines/shot';
import { boxOf, footwaysOf, pieceById, waysFor } from '../battle/pieces';
import type { Engine, Piece, PieceTarget, Soldier, SquareTarget, Target, View } from '../battle/state';
import { structureAt } from '../battle/victim';
import { cellAt, cubesOf, isBreached, isRazed } from '../grid/board';
import { UNREACHED } from '../grid/flood';
import { covers, type Spot, type Square, shifted } from '../grid/square';
import { nodeOf, STRAIGHT } from '../grid/ways';
import { gateDrill, joinDrill } from './chores';
import { gunDrill, loadCommand, ramDrill, ramFlow } from './engine-drill';
import { attacksInPlace, closingMoves, isShooter, pressed } from './fighting';
import { flowTo } from './flows';
import { isSafeShot, shootAtTroops } from './gunnery';
import { freshMemory } from './memory';
import { Mind } from './mind';
import { ifLegal, soldierCommand, standGuard } from './soldiering';
import { Range } from './walking';

/** What ends a battering: the target breaking, going, being left by the enemy on it, or only a new order. */
type Finish = 'broken' | 'gone' | 'vacated' | 'told';

/** A standing order: the player's wish, carried out turn after turn with ordinary commands. */
export type Order =
  | { kind: 'hold' }
  | { kind: 'at-will' }
  | { kind: 'march' | 'storm'; to: Spot }
  | { kind: 'attack'; target: PieceTarget }
  /** A bombardment that began with friends at risk is not stopped for them. */
  | { kind: 'bombard'; target: Target; until: Finish; risky: boolean }
  | { kind: 'ram'; target: SquareTarget; until: Finish; blow: Blow | null }
  | { kind: 'gate'; gate: number; open: boolean }
  | { kind: 'join'; engine: number };

/** An order that has run its course. It has a reason if the player should hear of it. */
export interface Stop {
  stop: string | null;
}

/** The order of a piece that has been given none. An engine has to be told. */
export function usualOrder(piece: Piece): Order | null {
  return piece.kind === 'engine' ? null : { kind: isShooter(piece) ? 'at-will' : 'hold' };
}

function isHeld(view: View, square: SquareTarget): boolean {
  return view.pieces.some((enemy) => enemy.side !== view.side && covers(boxOf(enemy), square));
}

export function finishFor(view: View, target: Target): Finish {
  if (target.kind !== 'square') return 'gone';
  const structure = structureAt(view, target);
  if (target.course === undefined && isHeld(view, target)) return 'vacated';
  if (!structure) return 'told';
  return structure.kind === 'cube' || defencesOf(view, structure).broken ? 'gone' : 'broken';
}

function finished(view: View, { target, until }: Extract<Order, { until: unknown }>): Stop | null {
  if (target.kind !== 'square') return pieceById(view, target.id) ? null : { stop: 'Its target is gone.' };
  if (until === 'told') return null;
  if (until === 'vacated') return isHeld(view, target) ? null : { stop: 'Nobody is to be seen on that square now.' };
  const structure = structureAt(view, target);
  if (!structure)
    return { stop: isRazed(cellAt(view.board, target)) ? 'The wall there is rubble.' : 'Its target is destroyed.' };
  return until === 'broken' && defencesOf(view, structure).broken ? { stop: 'Its target is breached.' } : null;
}

function marchOn(view: View, piece: Piece, to: Spot): Command | Stop | null {
  const ways = waysFor(view, piece);
  const { cost } = flowTo(ways, [nodeOf(ways, to)]);
  const here = nodeOf(ways, piece);
  if (cost[here] === UNREACHED) return { stop: 'There is no way there.' };
  if (cost[here] === 0) return { stop: 'The march is over.' };
  const range = Range.of(view, piece);
  if (!range) return null;
  if (range.isThreatened(here) && piece.kind === 'soldier' && piece.actions === 2)
    return { stop: 'He has met the enemy.' };
  const move = range.moveTo(range.bestBy((node) => cost[node], Infinity));
  const fresh = piece.kind === 'engine' ? piece.spent === 0 : piece.actions > 0;
  return move ?? (fresh ? { stop: 'The march is over.' } : null);
}

function assail(mind: Mind, soldier: Soldier, target: PieceTarget): Command | Stop | null {
  const { view, care } = mind;
  const quarry = pieceById(view, target.id);
  if (!quarry || (target.kind === 'crew' && quarry.kind === 'engine' && quarry.crew.length === 0))
    return { stop: null };
  const command: Command = { type: 'attack', piece: soldier.id, target, full: false };
  if (ifLegal(view, command)) return pressed(view, soldier, { command, worth: 1 });
  const closing = isShooter(soldier) ? undefined : mind.choose(closingMoves(view, soldier, [target], care, () => true));
  const ways = footwaysOf(view);
  const flow = flowTo(ways, [nodeOf(ways, quarry)]);
  return closing?.command ?? soldierCommand(mind, soldier, { flow, standoff: STRAIGHT, leash: () => true });
}

function soldierStep(mind: Mind, soldier: Soldier, order: Order): Command | Stop | null {
  const { view } = mind;
  if (soldier.prone) return ifLegal(view, { type: 'stand', piece: soldier.id });
  switch (order.kind) {
    case 'march':
      return marchOn(view, soldier, order.to);
    case 'storm': {
      const ways = footwaysOf(view);
      const flow = flowTo(ways, [nodeOf(ways, order.to)]);
      const left = flow.cost[nodeOf(ways, soldier)];
      const duty = {
        flow,
        standoff: 0,
        leash: (node: number) => flow.cost[node] <= Math.max(left + 4, 8),
        hurried: true,
      };
      return left === UNREACHED ? { stop: 'There is no way there.' } : soldierCommand(mind, soldier, duty);
    }
    case 'attack':
      return assail(mind, soldier, order.target);
    case 'gate': {
      const gate = view.board.gates[order.gate];
      return gate.open === order.open || isBreached(gate) ? { stop: null } : gateDrill(view, soldier, order.gate);
    }
    case 'join': {
      const engine = pieceById(view, order.engine);
      if (engine?.kind !== 'engine') return { stop: 'The engine is gone.' };
      return joinDrill(view, soldier, engine) ?? (soldier.actions === 2 ? { stop: 'He cannot join that crew.' } : null);
    }
    default: {
      if (order.kind === 'hold' && isShooter(soldier)) return null;
      return (
        pressed(view, soldier, mind.choose(attacksInPlace(view, soldier, mind.care.finishing))) ??
        standGuard(mind, soldier)
      );
    }
  }
}

/** Battering the foot of a wall goes on through its thickness: past each razed stack, to the one behind. */
function deepened({ board }: View, engine: Engine, order: Order): Order {
  if (!('until' in order) || order.target.kind !== 'square' || order.target.course === undefined) return order;
  const { target } = order;
  const [dx, dy] = [target.x - engine.x, target.y - engine.y];
  const ways = [
    { x: Math.sign(dx), y: 0 },
    { x: 0, y: Math.sign(dy) },
  ];
  const inward = (Math.abs(dx) >= Math.abs(dy) ? ways : ways.reverse()).find(
    (by) => cubesOf(cellAt(board, shifted(target, by, -1))) === 0,
  );
  let square: Square = target;
  while (inward && (inward.x || inward.y) && isRazed(cellAt(board, square))) square = shifted(square, inward);
  return cubesOf(cellAt(board, square)) > 0 && square !== target
    ? { ...order, target: { kind: 'square', ...square, course: 0 } }
    : order;
}

function engineStep(mind: Mind, engine: Engine, order: Order): Command | Stop | null {
  const { view } = mind;
  if (engine.crew.length === 0) return { stop: 'It has lost its crew.' };
  switch (order.kind) {
    case 'march':
      return (
        (engine.spent === 0 && heavingFault(engine) ? { stop: 'Too few are left to move it.' } : null) ??
        marchOn(view, engine, order.to)
      );
    case 'bombard': {
      const shot = shotAt(view, engine, order.target);
      const over = finished(view, order) ?? (isRefusal(shot) ? { stop: shot.refused } : null);
      if (over || isRefusal(shot)) return over;
      if (engine.ammo === 0) return { stop: 'It is out of ammunition.' };
      const command = gunDrill(engine, order.target);
      const reckless = command?.type === 'fire' && !order.risky && !isSafeShot(view, engine, shot);
      return reckless ? { stop: 'It holds its shot: your own men are in the way.' } : command;
    }
    case 'ram': {
      const structure = structureAt(view, order.target);
      const over = finished(view, order);
      if (over || !structure || (engine.spent > 0 && engine.stride === 0)) return over;
      if (liftingFault(engine)) return { stop: 'Too few are left to carry it.' };
      if (!ramFlow(view, engine, structure)) return { stop: 'It cannot get there.' };
      const command = ramDrill(view, engine, order.target);
      return command?.type === 'ram' && order.blow
        ? { ...command, blow: order.blow }
        : (command ?? (engine.spent > 0 ? null : { stop: 'Its way is blocked.' }));
    }
    case 'at-will':
      return rangedRowOf(engine) && actionsLeft(engine) > 0 ? shootAtTroops(mind, engine) : null;
    default:
      return loadCommand(engine);
  }
}

/** The next command under an order, null if it has nothing more to do this turn, or the reason that it is over. */
export function followOrder(view: View, piece: Piece, order: Order): Command | Stop | null {
  const mind = new Mind(view, freshMemory('hard', 1));
  return piece.kind === 'soldier'
    ? soldierStep(mind, piece, order)
    : engineStep(mind, piece, deepened(view, piece, order));
}
