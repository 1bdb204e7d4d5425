import { isShooter } from '../../ai/fighting';
import { type Order, usualOrder } from '../../ai/orders';
import { isShortHanded, liftingFault, rangedRowOf } from '../../battle/engines/crew';
import { firingFault } from '../../battle/engines/firing';
import { isEngine, isSoldier, piecesOf } from '../../battle/pieces';
import type { Engine, Piece, View } from '../../battle/state';
import { victimOf } from '../../battle/victim';
import { isBreached } from '../../grid/board';
import { idleCrews, isIdle, perilIn } from '../../play/alarms';
import { ENGINES } from '../../rules/engines';

export type Orders = ReadonlyMap<number, Order>;

const DOING: Record<Order['kind'], string> = {
  hold: 'Holding',
  'at-will': 'Shooting at will',
  march: 'Marching',
  storm: 'Storming',
  attack: 'Attacking',
  bombard: 'Bombarding',
  ram: 'Ramming',
  gate: 'Working the gate',
  join: 'Joining a crew',
};

/** What a piece is doing, in a few words. */
export function statusOf(view: View, piece: Piece, orders: Orders): string {
  const order = orders.get(piece.id) ?? usualOrder(piece);
  if (piece.kind === 'soldier' && piece.readied) return 'Readied ◆';
  if (piece.kind === 'soldier')
    return order?.kind === 'hold' && isShooter(piece) ? 'Holding fire' : DOING[order?.kind ?? 'hold'];
  if (piece.crew.length === 0) return 'No crew';
  const short = isShortHanded(piece) ? `Crew ${piece.crew.length}/${ENGINES[piece.type].crew} · ` : '';
  const status = engineStatus(view, piece, order);
  return short ? short + status.split(' · ')[0] : status;
}

function engineStatus(view: View, piece: Engine, order: Order | null): string {
  if (piece.ammo === 0) return 'Out of shot';
  const row = rangedRowOf(piece);
  const ready = piece.aim && victimOf(view, piece.aim.target) && !firingFault(piece, piece.aim.target);
  if (!order) return ready ? 'Ready to fire' : isIdle(piece) ? 'Needs orders' : 'Done for this turn';
  if (!row || order.kind === 'march' || order.kind === 'hold') return DOING[order.kind];
  const doing = order.kind === 'at-will' ? 'At will' : DOING[order.kind];
  return `${doing} · ${piece.loadLeft > 0 ? `load ${row.load - piece.loadLeft}/${row.load}` : piece.aim?.left ? 'aiming' : 'ready'}`;
}

function defendersAdvice(view: View): string {
  if (view.breachedIn !== null)
    return 'Hold the breach with blades in front and pikes behind. Storm sends men after anyone who gets past.';
  const aiming = view.pieces.some((enemy) => enemy.side !== view.side && isEngine(enemy) && enemy.aim);
  return aiming
    ? 'Red crosshairs show where the enemy aims. Bring your footmen to where the wall will fall.'
    : 'Your archers shoot by themselves. End the turn, and see what the enemy does.';
}

/** The next thing worth doing, for a player with nothing selected. */
export function adviceFor(view: View, orders: Orders): string {
  const own = piecesOf(view, view.side);
  const prize = 'target' in view.objective ? `the ${view.objective.target.name}` : 'the enemy';
  const gate = view.board.gates.find((other) => other.open && !isBreached(other));
  const busy = (kind: Order['kind']): boolean => [...orders.values()].some((order) => order.kind === kind);
  if (view.side === 'defender' && gate && !busy('gate'))
    return `The ${gate.id} is open. Select your footmen and order them to shut it.`;
  if (view.side === 'attacker' && view.breachedIn !== null && !busy('storm') && own.some(isSoldier)) {
    return `The way is open. Select all your soldiers, then click ${prize} to storm it.`;
  }
  const [idle] = idleCrews(view, orders);
  if (idle) return 'An engine needs orders. Select it on the left, or press Tab.';
  if (view.side === 'defender') return perilIn(view) ?? defendersAdvice(view);
  return own.some(isEngine) && view.breachedIn === null
    ? 'Your crews keep at it. End the turn, or press Advance to play on until something needs you.'
    : 'Your orders go on when you end the turn.';
}

/** What to do with the selection, for a player who is pointing at nothing. */
export function instructionFor(selected: Piece[], view: View): string {
  const [first] = selected;
  if (selected.some(isSoldier))
    return selected.length > 1
      ? 'Click where they should go, or an enemy to attack.'
      : 'Click a square to move, or an enemy to attack.';
  const weak = isEngine(first) && (first.crew.length === 0 || (!rangedRowOf(first) && liftingFault(first)));
  if (weak) return 'It needs more men. Select some soldiers and choose Join.';
  if (view.side === 'attacker' && view.breachedIn !== null && isEngine(first))
    return 'Widen the breach, or choose Hold. Then select your soldiers and storm it.';
  if (isEngine(first) && !rangedRowOf(first)) return 'Point at the gate to see the odds, and click to send the ram.';
  return view.side === 'attacker'
    ? 'Point at the foot of a wall to see the odds, and click to bombard it.'
    : 'Point at an enemy to see the odds and click, or choose At will.';
}
