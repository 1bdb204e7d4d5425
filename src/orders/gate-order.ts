import type { Command } from '../battle/core/command';
import { isSoldier, piecesOf, spanOf } from '../battle/core/pieces';
import type { Soldier, View } from '../battle/core/state';
import { canReachBar, pieceInGateway } from '../battle/structures/gates';
import { isOnGround } from '../battle/transport/carried';
import { type Gate, isBreached } from '../grid/board';
import { spotOf } from '../grid/nav-graph';
import { boxAt, offsetSquare, squaresOf } from '../grid/square';
import { gateLabour } from '../rules/structures/structures';
import { dotProduct } from './formation/facing';
import { stopWhileBlocked } from './march-order';
import { MoveRange } from './movement/move-range';
import { walkAndWorkGate } from './movement/walk-to-action';
import type { Order, OrderStep, Orders } from './order';

/** The side's own soldiers who keep a gate from shutting. */
export function ownMenInGateway(view: View, gate: Gate): Soldier[] {
  return piecesOf(view, view.side)
    .filter(isSoldier)
    .filter((man) => isOnGround(man) && pieceInGateway({ ...view, pieces: [man] }, gate));
}

function stepInside(view: View, soldier: Soldier, gate: Gate): Command | null {
  const range = MoveRange.of(view, soldier);
  if (!range) return null;
  const isInside = (node: number): boolean =>
    squaresOf(boxAt(spotOf(range.nav, node), spanOf(soldier))).every(
      (square) => dotProduct(offsetSquare(square, gate, -1), gate.inward) > 0,
    );
  return range.moveToNearest((node) => isInside(node) && range.canStop(node));
}

/** A man steps out of the gateway, goes to the bar and works it. One who finds the bar fully manned is not needed. */
export function followGateOrder(
  view: View,
  soldier: Soldier,
  order: Extract<Order, { kind: 'gate' }>,
  orders: Orders,
): OrderStep {
  const gate = view.board.gates[order.gate];
  if (gate.open === order.open || isBreached(gate)) return { stop: null };
  const inGateway = gate.open ? ownMenInGateway(view, gate) : [];
  const isInTheWay = inGateway.some(({ id }) => id === soldier.id);
  const command = walkAndWorkGate(view, soldier, order.gate) ?? (isInTheWay ? stepInside(view, soldier, gate) : null);
  if (command || soldier.actions === 0) return command;
  const hasOrder = ({ id }: { id: number }): boolean => orders.get(id)?.kind === 'gate';
  if (!canReachBar(view, gate, soldier)) {
    const working = piecesOf(view, view.side).filter((man) => hasOrder(man) && canReachBar(view, gate, man));
    const isSpare = !isInTheWay && working.length >= gateLabour(gate.size).perRound;
    return isSpare ? { stop: null } : stopWhileBlocked(view, soldier);
  }
  if (!gate.open || !pieceInGateway(view, gate)) return null;
  const staying = view.pieces.filter((piece) => !hasOrder(piece));
  return { stop: null, waits: pieceInGateway({ ...view, pieces: staying }, gate) ? 'gateway-taken' : 'queue' };
}
