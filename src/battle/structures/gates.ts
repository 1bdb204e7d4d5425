import { type Gate, gateSquares, isBreached } from '../../grid/board';
import { indexOf, reliefOf } from '../../grid/relief';
import { boxAt, boxSteps, covers, nearestSquare, type Spot } from '../../grid/square';
import { gateLabour } from '../../rules/structures';
import { type Refusal, refuse } from '../command';
import { victimParty } from '../parties';
import { boxOf, spanOf } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import { sight } from '../sight/sightings';
import { afford, spend } from '../soldiers/actions';
import type { Field, Piece, Soldier, View } from '../state';
import { declareBreach } from './breach';

export function setGateHp(resolution: Resolution, index: number, changes: Partial<Pick<Gate, 'hp' | 'forced'>>): void {
  const wasBreached = isBreached(resolution.state.board.gates[index]);
  resolution.edit((draft) => Object.assign(draft.board.gates[index], changes));
  if (wasBreached || !isBreached(resolution.state.board.gates[index])) return;
  const gate = victimParty(resolution.state, { kind: 'gate', index });
  declareBreach(resolution, gate);
  // A drawbridge's chains part with its gate.
  const { drawbridge } = resolution.state.board.gates[index];
  if (!drawbridge?.raised) return;
  resolution.edit((draft) =>
    Object.assign(draft.board.gates[index], { drawbridge: { ...drawbridge, raised: false, labour: 0 } }),
  );
  resolution.tell({ type: 'drawbridge', gate, raising: false, left: 0 });
}

/** A gate is worked from its top, or from the ground just inside it. */
export function canReachBar({ board }: Pick<Field, 'board'>, gate: Gate, from: Spot, span: number = 1): boolean {
  const relief = reliefOf(board);
  return gateSquares(gate).some((square) => {
    const spot = { ...nearestSquare(boxAt(from, span), boxAt(square)), z: from.z };
    const depth = (spot.x - gate.x) * gate.inward.x + (spot.y - gate.y) * gate.inward.y;
    const steps = boxSteps(boxAt(square), boxAt(spot));
    if (steps === 0) return spot.z === gate.top;
    return steps === 1 && depth === 1 && Math.abs(spot.z - relief.ground[indexOf(relief, square)]) <= 1;
  });
}

export function inGateway({ pieces }: Field, gate: Gate): Piece | undefined {
  return pieces.find((piece) => piece.z < gate.top && gateSquares(gate).some((square) => covers(boxOf(piece), square)));
}

export function planGateWork(view: View, soldier: Soldier, index: number): Deed | Refusal {
  const gate = view.board.gates[index];
  if (!gate) return refuse('There is no such gate.');
  if (isBreached(gate)) return refuse('The gate is broken, and no longer opens or shuts.');
  if (soldier.aboard || !canReachBar(view, gate, soldier, spanOf(soldier)))
    return refuse('A gate is worked from just inside it, or from its top.');
  const { actions, perRound } = gateLabour(gate.size);
  if (gate.labourThisTurn >= perRound) return refuse('The gate can be moved no further this round.');
  if (gate.open && inGateway(view, gate)) return refuse('Someone is standing in the gateway.');
  return (
    afford(soldier, 'full-round') ??
    ((resolution) => {
      spend(resolution, soldier, 'full-round');
      const blocker = inGateway(resolution.state, gate);
      if (blocker) return sight(resolution, blocker);
      const labour = (gate.labour + 1) % actions;
      const changes = { labour, labourThisTurn: gate.labourThisTurn + 1, open: labour === 0 ? !gate.open : gate.open };
      resolution.edit((draft) => Object.assign(draft.board.gates[index], changes));
      const party = victimParty(view, { kind: 'gate', index });
      const left = actions - gate.labour - 1;
      // Everyone sees a gate move, but not who moves it.
      resolution.tell({ type: 'gate', gate: party, opening: !gate.open, left });
    })
  );
}
