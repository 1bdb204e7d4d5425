import { enemyOf } from '../../rules/sides';
import { clearedTurnFlags, expiredConditions } from '../combat/conditions';
import { triggerDueSabotage } from '../engines/sabotage';
import { detonateDueBombs } from '../hazards/bombs';
import { burnPieces, burnStructures } from '../hazards/fire';
import { clearExpiredPatches } from '../hazards/hazards';
import { isSeenByEnemy, resetSightings } from '../sight/sightings';
import { carrierOf } from '../transport/carried';
import type { CommandContext } from './command-context';
import { endBattle, resultAtTurnEnd } from './ending';
import { hooks } from './hooks';
import { isLooseHorse, pieceById, subjectOfPiece } from './pieces';
import { bringReinforcements } from './reinforcements';
import { LOOSE_HORSE_TURN, NEW_ENGINE_TURN, NEW_SOLDIER_TURN, type Piece, turnNumber } from './state';

/** What changes about a piece as its side's turn begins. */
export function newTurnFor(piece: Piece): Partial<Piece> {
  const turn = piece.kind === 'engine' ? NEW_ENGINE_TURN : isLooseHorse(piece) ? LOOSE_HORSE_TURN : NEW_SOLDIER_TURN;
  return { ...clearedTurnFlags(piece), ...turn, moved: 0 };
}

/** Aim stays on a piece that moves, but only while the crew can see it. A friend's sight would give that friend away. */
function dropLostAims(context: CommandContext): void {
  const { state } = context;
  for (const engine of state.pieces) {
    if (engine.kind !== 'engine' || !engine.aim || engine.aim.target.kind === 'square') continue;
    const target = pieceById(state, engine.aim.target.id);
    if (
      !target ||
      target.side === engine.side ||
      !isSeenByEnemy({ ...state, pieces: [engine] }, carrierOf(state, target) ?? target)
    )
      context.updatePiece(engine, { aim: null });
  }
}

/** Structures burn at the start of the attacker's turn, so that the garrison has a turn to fight a new fire. */
function tickHazards(context: CommandContext): void {
  clearExpiredPatches(context);
  detonateDueBombs(context);
  if (context.state.active === 'attacker') burnStructures(context);
  burnPieces(context);
  triggerDueSabotage(context);
}

/** Passes the turn to the other side. */
export function beginTurn(context: CommandContext): void {
  const { state } = context;
  const active = enemyOf(state.active);
  const round = state.round + (active === state.first ? 1 : 0);
  context.update((draft) => {
    Object.assign(draft, { active, round });
    state.pieces.forEach((piece, index) => {
      const changes = piece.side === active ? newTurnFor(piece) : expiredConditions(piece, turnNumber(state));
      if (changes) Object.assign(draft.pieces[index], changes);
    });
    for (const gate of draft.board.gates) gate.labourThisTurn = 0;
  });
  context.emit({ type: 'turn', side: active, round });
  hooks.turnStart(context);
  tickHazards(context);
  const arrivals = bringReinforcements(context);
  resetSightings(context);
  for (const piece of arrivals) context.emit({ type: 'arrived', who: subjectOfPiece(piece), piece });
  hooks.turnReady(context);
  dropLostAims(context);
}

export function endTurn(context: CommandContext): void {
  hooks.turnEnd(context);
  if (context.state.result || context.state.awaiting) return;
  const result = resultAtTurnEnd(context.state);
  if (result) endBattle(context, result);
  else beginTurn(context);
}
