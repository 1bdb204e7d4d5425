import { type Gate, gateSquares, isBreached } from '../../grid/board';
import { boxAt, boxSteps, covers, nearestSquare, type Spot } from '../../grid/square';
import { squareIndex, terrainOf } from '../../grid/terrain-grid';
import { gateLabour } from '../../rules/structures/structures';
import { spendAction, whyCannotAfford } from '../actions/action-cost';
import { type Refusal, refuse } from '../core/command';
import type { CommandContext, Execute } from '../core/command-context';
import { subjectOfVictim } from '../core/event-subjects';
import { boxOf, spanOf } from '../core/pieces';
import type { Battlefield, Piece, Soldier, View } from '../core/state';
import { showToEnemy } from '../sight/sightings';
import { isCarried } from '../transport/carried';
import { declareBreach } from './breach';

export function setGateHp(context: CommandContext, index: number, changes: Partial<Pick<Gate, 'hp' | 'forced'>>): void {
  const wasBreached = isBreached(context.state.board.gates[index]);
  context.update((draft) => Object.assign(draft.board.gates[index], changes));
  if (wasBreached || !isBreached(context.state.board.gates[index])) return;
  const gate = subjectOfVictim(context.state, { kind: 'gate', index });
  declareBreach(context, gate);
  // A drawbridge's chains part with its gate.
  const { drawbridge } = context.state.board.gates[index];
  if (!drawbridge?.raised) return;
  context.update((draft) =>
    Object.assign(draft.board.gates[index], { drawbridge: { ...drawbridge, raised: false, labour: 0 } }),
  );
  context.emit({ type: 'drawbridge', gate, raising: false, left: 0 });
}

/** A gate is worked from its top, or from the ground just inside it. */
export function canReachBar({ board }: Pick<Battlefield, 'board'>, gate: Gate, from: Spot, span: number = 1): boolean {
  const terrain = terrainOf(board);
  return gateSquares(gate).some((square) => {
    const spot = { ...nearestSquare(boxAt(from, span), boxAt(square)), z: from.z };
    const depth = (spot.x - gate.x) * gate.inward.x + (spot.y - gate.y) * gate.inward.y;
    const steps = boxSteps(boxAt(square), boxAt(spot));
    if (steps === 0) return spot.z === gate.top;
    return steps === 1 && depth === 1 && Math.abs(spot.z - terrain.ground[squareIndex(terrain, square)]) <= 1;
  });
}

export function pieceInGateway({ pieces }: Battlefield, gate: Gate): Piece | undefined {
  return pieces.find((piece) => piece.z < gate.top && gateSquares(gate).some((square) => covers(boxOf(piece), square)));
}

export function planGateWork(view: View, soldier: Soldier, index: number): Execute | Refusal {
  const gate = view.board.gates[index];
  if (!gate) return refuse('There is no such gate.');
  if (isBreached(gate)) return refuse('The gate is breached, and no longer opens or shuts.');
  if (isCarried(soldier) || !canReachBar(view, gate, soldier, spanOf(soldier)))
    return refuse('A gate is worked from just inside it, or from its top.');
  const { actions, perRound } = gateLabour(gate.size);
  if (gate.labourThisTurn >= perRound) return refuse('The gate can be moved no further this round.');
  if (gate.open && pieceInGateway(view, gate)) return refuse('Someone is standing in the gateway.');
  return (
    whyCannotAfford(soldier, 'full-round') ??
    ((context) => {
      spendAction(context, soldier, 'full-round');
      const blocker = pieceInGateway(context.state, gate);
      if (blocker) return showToEnemy(context, blocker);
      const labour = (gate.labour + 1) % actions;
      const changes = { labour, labourThisTurn: gate.labourThisTurn + 1, open: labour === 0 ? !gate.open : gate.open };
      context.update((draft) => Object.assign(draft.board.gates[index], changes));
      const subject = subjectOfVictim(view, { kind: 'gate', index });
      const left = actions - gate.labour - 1;
      // Everyone sees a gate move, but not who moves it.
      context.emit({ type: 'gate', gate: subject, opening: !gate.open, left });
    })
  );
}
