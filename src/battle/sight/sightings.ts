import { reliefOf } from '../../grid/relief';
import type { Spot } from '../../grid/square';
import { boxAt } from '../../grid/square';
import { enemyOf } from '../../rules/sides';
import { highestOf, sideNear } from '../nearby';
import { carrierOf, pieceById, ridersOf, spanOf } from '../pieces';
import type { Resolution } from '../resolution';
import { type BattleState, type Piece, turnNumber } from '../state';
import { sees, sightRange } from './sight';

/** The enemies who are near enough to see a piece on a spot. */
function watchersOf(state: BattleState, piece: Piece, at: Spot): Piece[] {
  if (piece.kind === 'engine') return state.pieces;
  const side = enemyOf(piece.side);
  return sideNear(state, side, boxAt(at, spanOf(piece)), sightRange(highestOf(state, side)));
}

/** Whoever saw the last spot is likely to see the next, so he is asked first. It changes no answer. */
let lastWatcher = -1;

/** Whether its enemy would see a piece on a spot. A carrier and all that it carries are seen together. */
export function isExposed(state: BattleState, piece: Piece, at: Spot = piece, watchers?: Piece[]): boolean {
  const carrier = carrierOf(state, piece);
  if (carrier) return isExposed(state, carrier);
  if (!state.fog || state.revealedUntil[piece.id] >= turnNumber(state)) return true;
  const relief = reliefOf(state.board);
  const seesIt = (watcher: Piece): boolean => watcher.side !== piece.side && sees(relief, watcher, watcher, piece, at);
  if (watchers) return watchers.some(seesIt);
  const last = pieceById(state, lastWatcher);
  const watcher = last && seesIt(last) ? last : watchersOf(state, piece, at).find(seesIt);
  if (watcher) lastWatcher = watcher.id;
  return watcher !== undefined;
}

export function setSighted(resolution: Resolution, piece: Piece, sighted: boolean): void {
  for (const { id } of [piece, ...ridersOf(resolution.state, piece)]) {
    const before = resolution.state.sighted;
    if (before[id] !== sighted) resolution.set({ sighted: before.with(id, sighted) });
  }
}

/** Brings a piece into its enemy's view, and tells them. */
export function sight(resolution: Resolution, piece: Piece): void {
  if (resolution.state.sighted[piece.id]) return;
  const carrier = carrierOf(resolution.state, piece);
  if (carrier) sight(resolution, carrier);
  setSighted(resolution, piece, true);
  resolution.tell({ type: 'sighted', piece }, enemyOf(piece.side));
}

/** Whoever sees one of two pieces that come together sees both. */
export function sightTogether(resolution: Resolution, a: Piece, b: Piece): void {
  if (resolution.state.sighted[a.id]) sight(resolution, b);
  else if (resolution.state.sighted[b.id]) sight(resolution, a);
}

/** Attacking gives a piece away for a round. */
export function reveal(resolution: Resolution, attacker: Piece): void {
  const piece = carrierOf(resolution.state, attacker) ?? attacker;
  sight(resolution, piece);
  const until = turnNumber(resolution.state) + 1;
  const before = resolution.state.revealedUntil;
  if (before[piece.id] !== until) resolution.set({ revealedUntil: before.with(piece.id, until) });
}

/** Sights whatever has come into view. A piece that stands still stays sighted until the turn ends. */
export function lookAround(resolution: Resolution): void {
  const { state } = resolution;
  for (const piece of state.pieces) if (!state.sighted[piece.id] && isExposed(state, piece)) sight(resolution, piece);
}

/** The same, when all that has changed is that some pieces have been added. */
export function lookAfterAdding(resolution: Resolution, added: Piece[]): void {
  const { state } = resolution;
  for (const piece of state.pieces) {
    if (state.sighted[piece.id]) continue;
    const isNew = added.some(({ id }) => id === piece.id);
    if (isExposed(state, piece, piece, isNew ? undefined : added)) sight(resolution, piece);
  }
}

/** Between turns, each side loses track of whatever it can no longer see. */
export function lookAfresh(resolution: Resolution): void {
  const { state } = resolution;
  for (const piece of state.pieces) {
    if (isExposed(state, piece)) sight(resolution, piece);
    else setSighted(resolution, piece, false);
  }
}
