import { type Gate, gateSquares, groundSpot, isBreached } from '../../grid/board';
import { boxAt, covers } from '../../grid/square';
import type { Drawbridge } from '../../grid/works';
import { DRAWBRIDGE_ACTIONS } from '../../rules/siege-work';
import { refuse } from '../core/command';
import { subjectOfVictim } from '../core/event-subjects';
import { boxOf, spanOf } from '../core/pieces';
import type { Battlefield, Piece, Soldier, Target } from '../core/state';
import { showToEnemy } from '../sight/sightings';
import { canReachBar } from '../structures/gates';
import { isCarried } from '../transport/carried';
import type { ActionRule } from './action';

/** The index of the gate whose own squares or drawbridge cover the target, or -1. */
export function drawbridgeAt({ board }: Battlefield, target: Target): number {
  return board.gates.findIndex(
    (gate) =>
      gate.drawbridge &&
      target.kind === 'square' &&
      [...gateSquares(gate), ...gate.drawbridge.squares].some((square) => covers(boxAt(square), target)),
  );
}

function pieceOnDrawbridge({ pieces }: Battlefield, { squares }: Drawbridge): Piece | undefined {
  return pieces.find((piece) => squares.some((square) => covers(boxOf(piece), square)));
}

export const drawbridgeAction: ActionRule<Soldier> = {
  cost: 'full-round',
  siegeWork: true,
  targeting: { on: 'square' },
  site(view, _, target) {
    const gate: Gate | undefined = view.board.gates[drawbridgeAt(view, target)];
    if (!gate?.drawbridge) return refuse('There is no drawbridge there.');
    if (isBreached(gate)) return refuse('Its chains parted when the gate was breached.');
    return pieceOnDrawbridge(view, gate.drawbridge)
      ? refuse('Something is in the way of the drawbridge.')
      : gateSquares(gate);
  },
  plan(view, soldier, target) {
    const index = drawbridgeAt(view, target);
    const gate = view.board.gates[index];
    const bridge = gate.drawbridge as Drawbridge;
    if (isCarried(soldier) || !canReachBar(view, gate, soldier, spanOf(soldier)))
      return refuse('It is worked from just inside the gate, or from its top.');
    const left = DRAWBRIDGE_ACTIONS - bridge.labour - 1;
    return {
      spots: bridge.squares.map((square) => groundSpot(view.board, square)),
      turns: left + 1,
      execute(context) {
        const hidden = pieceOnDrawbridge(context.state, bridge);
        if (hidden) return showToEnemy(context, hidden);
        const changes = left > 0 ? { labour: bridge.labour + 1 } : { labour: 0, raised: !bridge.raised };
        context.update(({ board }) => Object.assign(board.gates[index].drawbridge as Drawbridge, changes));
        context.emit({
          type: 'drawbridge',
          gate: subjectOfVictim(view, { kind: 'gate', index }),
          raising: !bridge.raised,
          left,
        });
      },
    };
  },
};
