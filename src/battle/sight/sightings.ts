import { reliefOf } from '../../grid/relief';
import type { Spot } from '../../grid/square';
import { enemyOf } from '../../rules/sides';
import type { Resolution } from '../resolution';
import { type BattleState, type Piece, turnNumber } from '../state';
import { seenByAny } from './sight';

/** Whether its enemy would see a piece on a spot. */
export function isExposed(state: BattleState, piece: Piece, at: Spot = piece): boolean {
  if (!state.fog || state.revealedUntil[piece.id] >= turnNumber(state)) return true;
  return seenByAny(reliefOf(state.board), state.pieces, piece, at);
}

export function setSighted(resolution: Resolution, piece: Piece, sighted: boolean): void {
  if (resolution.state.sighted[piece.id] === sighted) return;
  resolution.edit((draft) => {
    draft.sighted[piece.id] = sighted;
  });
}

/** Brings a piece into its enemy's view, and tells them. */
export function sight(resolution: Resolution, piece: Piece): void {
  if (resolution.state.sighted[piece.id]) return;
  setSighted(resolution, piece, true);
  resolution.tell({ type: 'sighted', piece }, enemyOf(piece.side));
}

/** Attacking gives a piece away for a round. */
export function reveal(resolution: Resolution, piece: Piece): void {
  sight(resolution, piece);
  const until = turnNumber(resolution.state) + 1;
  if (resolution.state.revealedUntil[piece.id] === until) return;
  resolution.edit((draft) => {
    draft.revealedUntil[piece.id] = until;
  });
}

/** Sights whatever has come into view. A piece that stands still stays sighted until the turn ends. */
export function lookAround(resolution: Resolution): void {
  const { state } = resolution;
  for (const piece of state.pieces) if (!state.sighted[piece.id] && isExposed(state, piece)) sight(resolution, piece);
}

/** Between turns, each side loses track of whatever it can no longer see. */
export function lookAfresh(resolution: Resolution): void {
  const { state } = resolution;
  for (const piece of state.pieces) {
    if (isExposed(state, piece)) sight(resolution, piece);
    else setSighted(resolution, piece, false);
  }
}
