import { cachedByIdentity } from '../../grid/cache';
import { fieldOfView } from '../../grid/field-of-view';
import { type Relief, reliefOf, squareAt } from '../../grid/relief';
import { centreOf } from '../../grid/square';
import { boxOf, menIn, piecesOf, spanOf } from '../pieces';
import type { Piece, View } from '../state';
import { hasLine, sightRange } from './sight';

/** The flat field of view proposes squares, and the height-aware ray confirms each, so that dead ground stays dark. */
const watchedBy = cachedByIdentity((relief: Relief) =>
  cachedByIdentity((piece: Piece): number[] => {
    const { x, y } = centreOf(boxOf(piece));
    const range = sightRange(piece.z);
    return fieldOfView(relief, { x: Math.floor(x), y: Math.floor(y), z: piece.z }, range).filter((index) => {
      const spot = { ...squareAt(relief, index), z: relief.floor[index] };
      return hasLine(relief, piece, spanOf(piece), spot, 1, range);
    });
  }),
);

/** The side's field of view: 1 for each square on which it is sure to see an enemy soldier. */
export function watchedSquares(view: View): Uint8Array {
  const relief = reliefOf(view.board);
  const watched = new Uint8Array(relief.lie.length).fill(view.fog ? 0 : 1);
  if (!view.fog) return watched;
  for (const piece of piecesOf(view, view.side)) {
    if (menIn(piece) > 0) for (const index of watchedBy(relief)(piece)) watched[index] = 1;
  }
  return watched;
}
