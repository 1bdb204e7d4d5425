import type { View } from '../../battle/core/state';
import { buildingSquares, cellAt, onBoard } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Spot } from '../../grid/square';
import { roomsConnect, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { memoizeByIdentity } from '../../util/cache';
import type { OverlayCanvas } from './overlay-canvas';

/** A side of a square, as an index of `ORTHOGONALS`. */
type RoomWall = Spot & { side: number };

/** The walls of each building that a piece is in. */
export const occupiedRoomWalls = memoizeByIdentity(({ board, pieces }: View): RoomWall[] => {
  const terrain = terrainOf(board);
  const occupied = new Set(pieces.map((piece) => cellAt(board, piece)?.building));
  const squares = board.buildings.filter((_, index) => occupied.has(index)).flatMap(buildingSquares);
  return squares.flatMap((square) => {
    const index = squareIndex(terrain, square);
    return ORTHOGONALS.flatMap((by, side) => {
      const beside = offsetSquare(square, by);
      const isOpen = !onBoard(board, beside) || roomsConnect(terrain, index, squareIndex(terrain, beside));
      return isOpen ? [] : { ...square, z: terrain.ground[index], side };
    });
  });
});

/** Tokens cover a building's wall and glass hardly shows it, so a line is drawn where it parts the men in and out. */
export function drawRoomWalls(overlay: OverlayCanvas, view: View): void {
  const lines = occupiedRoomWalls(view)
    .filter(({ x, y, z }) => !overlay.isHidden({ x: x + 0.5, y: y + 0.5, z: z + 0.5 }))
    .map(({ x, y, z, side }) => {
      const corners = overlay.cornersOf({ x, y, span: 1 }, z);
      return [corners[side], corners[(side + 1) % 4]];
    });
  overlay.lines(lines, '#2b2722', 4);
  overlay.lines(lines, '#e6dfd0', 2);
}
