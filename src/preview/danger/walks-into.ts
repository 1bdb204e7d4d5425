import { pieceById } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { isStaged } from '../../battle/systems/duel/judging';
import type { Spot } from '../../grid/square';
import { type Exposure, exposureOf } from '../../orders/danger/exposure';
import { moverOf } from '../../orders/movement/walk-to-action';
import type { Preview } from '../preview';
import { setDown, typicalTarget } from './threat-shading';

/** What the enemy could do to those whom a click moves. */
export interface WalksInto {
  /** Where they are bound. */
  end: Exposure;
  /** Where one piece stops in this turn, if that is short of the end. */
  halt?: Exposure;
  /** `end` is for one man who stands for a whole group. */
  isSample?: boolean;
}

function standingOn(piece: Piece, { x, y, z }: Spot): Piece {
  return { ...setDown(piece), x, y, z };
}

/** Null if the click moves nobody, no enemy is in sight, or the bout is staged and nobody can be hurt. */
export function walksInto(view: View, { kind, intent, marks }: Preview): WalksInto | null {
  const paths = marks?.paths ?? [];
  if (!intent || isStaged(view) || !view.pieces.some(({ side }) => side !== view.side)) return null;
  const [first, last] = [paths[0]?.spots.at(-1), paths.at(-1)?.spots.at(-1)];
  if ('commands' in intent) {
    const [command] = intent.commands;
    const piece = (kind === 'move' || kind === 'gallop') && 'piece' in command && pieceById(view, command.piece);
    if (!piece || !last) return null;
    // A runner is easier to hit until his next turn.
    const mover = piece.kind === 'soldier' && command.type === 'move' ? { ...piece, gait: command.gait } : piece;
    return { end: exposureOf(view, [standingOn(mover, last)]) };
  }
  const { places } = intent;
  if (places)
    return {
      end: exposureOf(
        view,
        intent.pieces.map((piece) => standingOn(piece, places.get(piece.id) ?? piece)),
      ),
    };
  if (!first || !last || kind === 'attack-order') return null;
  if (intent.pieces.length > 1)
    return { end: exposureOf(view, [standingOn(typicalTarget(view, intent.pieces), first)]), isSample: true };
  const mover = kind === 'march' ? intent.pieces[0] : moverOf(view, intent.pieces[0]);
  const [end, halt] = [last, ...(paths.length > 1 ? [first] : [])].map((spot) =>
    exposureOf(view, [standingOn(mover, spot)]),
  );
  return { end, halt };
}
