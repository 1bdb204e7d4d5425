import { whyCannotAfford } from '../battle/actions/action-cost';
import type { Soldier, View } from '../battle/core/state';
import { canReachBar, pieceInGateway } from '../battle/structures/gates';
import { isDuellist } from '../battle/systems/duel/duel';
import { isCarried } from '../battle/transport/carried';
import { cellAt, type Gate, gateSquares, groundSpot, isBreached } from '../grid/board';
import { ownMenInGateway } from '../orders/gate-order';
import { costFrom, leadsFrom } from '../orders/movement/flow-fields';
import { flowToBar } from '../orders/movement/walk-to-action';
import { gateLabour } from '../rules/structures/structures';
import type { OrderIntent, PointerState, PreviewBase } from './preview';
import { pointedPiece } from './targets';
import { sortByDistance, turnsToWalk } from './travel';

/** A standing order to open or shut a gate. */
export interface GatePreview extends PreviewBase {
  kind: 'gate';
  gate: Gate;
  intent: OrderIntent;
  workers: number;
  /** How many of the side's men must first step out of the gateway. */
  leaving: number;
  /** Someone whom the order cannot move stands in the gateway. */
  isBlocked: boolean;
  /** The turns after this one until it is done, if nothing gets in the way. */
  turns: number;
}

/** How many turns after this one a man can begin to work a gate. Infinity if he has no way there. */
function turnsToBegin(view: View, gate: Gate, soldier: Soldier): number {
  if (isCarried(soldier) || isDuellist(view, soldier)) return Infinity;
  if (canReachBar(view, gate, soldier)) return whyCannotAfford(soldier, 'full-round') ? 1 : 0;
  const flow = flowToBar(view, soldier, gate);
  return leadsFrom(flow, soldier) ? turnsToWalk(soldier, costFrom(flow, soldier)) + 1 : Infinity;
}

function turnsToFinish(gate: Gate, beginnings: number[], clearIn: number): number {
  const { actions, perRound } = gateLabour(gate.size);
  let left = actions - gate.labour;
  for (let turn = clearIn; ; turn++) {
    const room = perRound - (turn === 0 ? gate.labourThisTurn : 0);
    left -= Math.min(room, beginnings.filter((begins) => begins <= turn).length);
    if (left <= 0) return turn;
  }
}

/** Sends those who can begin soonest, and has any man of the side step out of the gateway. Null if none can get there. */
export function previewGateWork(view: View, soldiers: Soldier[], index: number): GatePreview | null {
  const gate = view.board.gates[index];
  const leaving = gate.open ? ownMenInGateway(view, gate) : [];
  const workers = sortByDistance(gate, soldiers)
    .map((man) => ({ man, begins: turnsToBegin(view, gate, man), isAtBar: canReachBar(view, gate, man) }))
    .filter(({ begins }) => begins < Infinity)
    .sort((a, b) => a.begins - b.begins || Number(b.isAtBar) - Number(a.isAtBar))
    .slice(0, gateLabour(gate.size).perRound);
  if (workers.length === 0 || isBreached(gate)) return null;
  const pieces = [...new Set([...leaving, ...workers.map(({ man }) => man)])];
  const others = view.pieces.filter((piece) => !leaving.includes(piece as Soldier));
  const clearIn = Number(leaving.some(({ actions }) => actions === 0));
  return {
    kind: 'gate',
    gate,
    workers: workers.length,
    leaving: leaving.length,
    isBlocked: gate.open && !!pieceInGateway({ ...view, pieces: others }, gate),
    turns: turnsToFinish(
      gate,
      workers.map(({ begins }) => begins),
      clearIn,
    ),
    intent: { order: { kind: 'gate', gate: index, open: !gate.open }, pieces },
    marks: { sites: gateSquares(gate).map((square) => groundSpot(view.board, square)) },
  };
}

/** What a defender's plain click on his own open gate means. Null for any other click. */
export function previewShutGate(pointer: PointerState, soldiers: Soldier[]): GatePreview | null {
  const { view, pick, mode, via = [] } = pointer;
  const index = cellAt(view.board, pick.spot)?.gate;
  if (index === undefined || mode !== 'auto' || via.length > 0 || pointedPiece(pointer)) return null;
  return view.side === 'defender' && view.board.gates[index].open ? previewGateWork(view, soldiers, index) : null;
}
