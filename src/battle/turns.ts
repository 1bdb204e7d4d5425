import { enemyOf } from '../rules/sides';
import { endBattle, resultAtTurnEnd } from './ending';
import { pieceById } from './pieces';
import type { Resolution } from './resolution';
import { lookAfresh } from './sight/sightings';
import { FRESH_ENGINE, FRESH_SOLDIER, type Piece } from './state';

function refreshed(piece: Piece): Piece {
  return piece.kind === 'soldier' ? { ...piece, ...FRESH_SOLDIER } : { ...piece, ...FRESH_ENGINE };
}

/** Aim stays on a piece that moves, but only while it is in sight. */
function dropLostAims(resolution: Resolution): void {
  const { state } = resolution;
  for (const engine of state.pieces) {
    if (engine.kind !== 'engine' || !engine.aim || engine.aim.target.kind === 'square') continue;
    const quarry = pieceById(state, engine.aim.target.id);
    if (!quarry || !state.sighted[quarry.id] || quarry.side === engine.side) resolution.change(engine, { aim: null });
  }
}

export function endTurn(resolution: Resolution): void {
  const { state } = resolution;
  const result = resultAtTurnEnd(state);
  if (result) {
    endBattle(resolution, result);
    return;
  }
  const active = enemyOf(state.active);
  const round = state.round + (active === state.first ? 1 : 0);
  const pieces = state.pieces.map((piece) => (piece.side === active ? refreshed(piece) : piece));
  resolution.edit((draft) => {
    Object.assign(draft, { active, round, pieces });
    state.board.gates.forEach((gate, index) => {
      if (gate.labourThisTurn > 0) draft.board.gates[index].labourThisTurn = 0;
    });
  });
  resolution.tell({ type: 'turn', side: active, round });
  lookAfresh(resolution);
  dropLostAims(resolution);
}
