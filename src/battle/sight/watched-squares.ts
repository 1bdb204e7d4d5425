import { fieldOfView } from '../../grid/field-of-view';
import { centreOf } from '../../grid/square';
import { squareAt, type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import { memoizeByIdentity, memoizeLastTwo } from '../../util/cache';
import { boxOf, menInPiece, piecesOf, spanOf } from '../core/pieces';
import type { Piece, View } from '../core/state';
import { hasLineOfSight, sightRange } from './line-of-sight';

/** The flat field of view proposes squares, and the height-aware ray confirms each, so that dead ground stays dark. */
const watchedBy = memoizeByIdentity((terrain: TerrainGrid) =>
  memoizeByIdentity((piece: Piece): number[] => {
    const { x, y } = centreOf(boxOf(piece));
    const range = sightRange(piece.z);
    return fieldOfView(terrain, { x: Math.floor(x), y: Math.floor(y), z: piece.z }, range).filter((index) => {
      const spot = { ...squareAt(terrain, index), z: terrain.floor[index] };
      return hasLineOfSight(terrain, piece, spanOf(piece), spot, 1, range);
    });
  }),
);

/** The side's field of view: 1 for each square on which it is sure to see an enemy soldier. */
export const watchedSquares: (view: View) => Uint8Array = memoizeLastTwo((view: View) => {
  const terrain = terrainOf(view.board);
  const watched = new Uint8Array(terrain.kind.length).fill(view.fog ? 0 : 1);
  if (!view.fog) return watched;
  for (const piece of piecesOf(view, view.side)) {
    if (menInPiece(piece) > 0) for (const index of watchedBy(terrain)(piece)) watched[index] = 1;
  }
  return watched;
});
