import { type Gate, gateSquares, isBreached } from '../../grid/board';
import { boxAt, covers } from '../../grid/square';
import type { Drawbridge } from '../../grid/works';
import { DRAWBRIDGE_ACTIONS } from '../../rules/fieldwork';
import { refuse } from '../command';
import { victimParty } from '../parties';
import { boxOf, spanOf } from '../pieces';
import { sight } from '../sight/sightings';
import type { Field, Piece, Soldier, Target } from '../state';
import { canReachBar } from '../structures/gates';
import type { JobRow } from './job';
import { groundAt } from './mending';

/** The index of the gate whose drawbridge is meant by a square: one of the gate's own, or of the bridge's. */
export function drawbridgeAt({ board }: Field, target: Target): number {
  return board.gates.findIndex(
    (gate) =>
      gate.drawbridge &&
      target.kind === 'square' &&
      [...gateSquares(gate), ...gate.drawbridge.squares].some((square) => covers(boxAt(square), target)),
  );
}

function onDrawbridge({ pieces }: Field, { squares }: Drawbridge): Piece | undefined {
  return pieces.find((piece) => squares.some((square) => covers(boxOf(piece), square)));
}

export const drawbridge: JobRow<Soldier> = {
  cost: 'full-round',
  site(view, _, target) {
    const gate: Gate | undefined = view.board.gates[drawbridgeAt(view, target)];
    if (!gate?.drawbridge) return refuse('There is no drawbridge there.');
    if (isBreached(gate)) return refuse('Its chains parted when the gate was broken.');
    return onDrawbridge(view, gate.drawbridge)
      ? refuse('Something is in the way of the drawbridge.')
      : gateSquares(gate);
  },
  task(view, soldier, target) {
    const index = drawbridgeAt(view, target);
    const gate = view.board.gates[index];
    const bridge = gate.drawbridge as Drawbridge;
    if (soldier.aboard || !canReachBar(view, gate, soldier, spanOf(soldier)))
      return refuse('It is worked from just inside the gate, or from its top.');
    const left = DRAWBRIDGE_ACTIONS - bridge.labour - 1;
    return {
      spots: bridge.squares.map((square) => groundAt(view, square)),
      turns: left + 1,
      deed(resolution) {
        const hidden = onDrawbridge(resolution.state, bridge);
        if (hidden) return sight(resolution, hidden);
        const changes = left > 0 ? { labour: bridge.labour + 1 } : { labour: 0, raised: !bridge.raised };
        resolution.edit(({ board }) => Object.assign(board.gates[index].drawbridge as Drawbridge, changes));
        resolution.tell({
          type: 'drawbridge',
          gate: victimParty(view, { kind: 'gate', index }),
          raising: !bridge.raised,
          left,
        });
      },
    };
  },
};
