import { type Board, type Cell, onBoard } from '../../grid/board';
import { clamp } from '../noise';

export function nearestCell(board: Board, x: number, y: number): Cell {
  return board.rows[clamp(y, 0, board.height - 1)][clamp(x, 0, board.width - 1)];
}

export function squaresOutside(board: Board, x: number, y: number): number {
  const across = Math.max(0, -x, x - board.width + 1);
  const down = Math.max(0, -y, y - board.height + 1);
  return Math.sqrt(across * across + down * down);
}

/** The terrain drawn on a square. Past the edge, only a road or a stream that meets it end on carries on. */
export function terrainAt(board: Board, x: number, y: number): Cell['terrain'] {
  const { terrain } = nearestCell(board, x, y);
  if (onBoard(board, { x, y })) return terrain;
  const deeper =
    board.rows[clamp(y, Math.min(3, board.height - 1), board.height - 4)]?.[x] ??
    board.rows[y]?.[clamp(x, 3, board.width - 4)];
  return terrain === 'road' || (terrain === 'moat' && deeper?.terrain === 'moat') ? terrain : 'grass';
}

/** Whether the land round two boards of one size is the same. Rubble at the edge is let off. */
export function isSameBeyond(a: Board, b: Board): boolean {
  const isSame = (x: number, y: number): boolean =>
    terrainAt(a, x, y) === terrainAt(b, x, y) || [a, b].some((board) => nearestCell(board, x, y).terrain === 'rubble');
  return (
    a.rows[0].every((_, x) => isSame(x, -1) && isSame(x, a.height)) &&
    a.rows.every((_, y) => isSame(-1, y) && isSame(a.width, y))
  );
}
