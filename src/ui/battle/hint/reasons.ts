import type { Command } from '../../../battle/command';
import { actionsLeft } from '../../../battle/engines/crew';
import type { Piece } from '../../../battle/state';

/** The AI's own reason is often for the piece's whole task, and says nothing of a plain chore on the way. */
export function reasonFor({ type }: Command, why: string | null): string {
  if (type === 'reload') return 'He cannot shoot again until he has.';
  if (type === 'load') return `It has to be loaded before it can shoot. ${why ?? ''}`.trim();
  return why ?? 'The AI finds nothing better to do with this piece just now.';
}

/** Why a piece is left as it is. That it can do no more comes before any reason of the AI's. */
export function restingReason(piece: Piece, why: string | null): string {
  if (piece.kind === 'soldier')
    return piece.actions === 0 ? 'He has used his turn.' : (why ?? 'The AI has no more for him to do this turn.');
  if (piece.crew.length === 0) return 'It has no crew.';
  if (actionsLeft(piece) === 0) return 'Its crew have used their turn.';
  if (piece.aimedThisTurn) return 'An engine cannot fire in the turn that it aims.';
  return why ?? 'The AI has no more for it to do this turn.';
}
