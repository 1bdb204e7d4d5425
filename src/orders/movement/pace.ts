import { isRefusal } from '../../battle/core/command';
import { type Gait, NEW_ENGINE_TURN, NEW_SOLDIER_TURN, type Piece } from '../../battle/core/state';
import { engineMoveBudget } from '../../battle/engines/moving';
import { moveBudget } from '../../battle/movement/move';

/** The half squares that a piece can still cover in this turn. */
export function movementLeft(piece: Piece, gait: Gait, actions?: number): number {
  const budget = piece.kind === 'soldier' ? moveBudget(piece, gait, actions) : engineMoveBudget(piece);
  return isRefusal(budget) ? 0 : budget;
}

/** The half squares that it walks in a whole turn. */
export function paceOf(piece: Piece): number {
  const rested =
    piece.kind === 'soldier'
      ? { ...piece, ...NEW_SOLDIER_TURN, prone: false, aboard: null }
      : { ...piece, ...NEW_ENGINE_TURN };
  return movementLeft(rested, 'walk');
}
