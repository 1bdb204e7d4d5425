import { type Board, onBoard } from '../../grid/board';
import { indexOf } from '../../grid/relief';
import { lineTo, ORTHOGONALS, type Square, shifted, squaresOf } from '../../grid/square';
import { areaAround, contains, padded, squaresIn } from '../../scene/tiles/area';

export const SHAPES = ['brush', 'line', 'box', 'block', 'fill'] as const;
export type Shape = (typeof SHAPES)[number];

/** The top left of something that is held by its middle. */
export function centredOn({ x, y }: Square, span: number): Square {
  return { x: x - ((span - 1) >> 1), y: y - ((span - 1) >> 1) };
}

/** A slanting line goes by steps that share a side, so that a wall drawn along it has no chinks. */
function joined(points: readonly Square[]): Square[] {
  const squares = [points[0]];
  for (const point of points) {
    for (const next of lineTo(squares[squares.length - 1], point)) {
      const last = squares[squares.length - 1];
      if (last.x !== next.x && last.y !== next.y) squares.push({ x: next.x, y: last.y });
      squares.push(next);
    }
  }
  return squares;
}

/** All that is joined to a square and is just like it. Gates and buildings bound it. */
function flooded(board: Board, from: Square): Square[] {
  const cell = board.rows[from.y][from.x];
  const found = new Map([[indexOf(board, from), from]]);
  for (const square of found.values())
    for (const next of ORTHOGONALS.map((by) => shifted(square, by)))
      if (board.rows[next.y]?.[next.x] === cell) found.set(indexOf(board, next), next);
  return [...found.values()];
}

function covered(board: Board, shape: Shape, trail: readonly Square[], width: number): Square[] {
  const ends = [trail[0], trail[trail.length - 1]];
  const area = areaAround(ends);
  if (shape === 'fill') return flooded(board, ends[1]);
  if (shape === 'block') return squaresIn(area);
  if (shape === 'box') return squaresIn(area).filter((square) => !contains(padded(area, -width), square));
  return joined(shape === 'line' ? ends : trail).flatMap((square) =>
    squaresOf({ ...centredOn(square, width), span: width }),
  );
}

/** The squares of a stroke, each once. `trail` is where the pointer has been. */
export function squaresUnder(board: Board, shape: Shape, trail: readonly Square[], width: number): Square[] {
  const squares = covered(board, shape, trail, width).filter((square) => onBoard(board, square));
  return [...new Map(squares.map((square) => [indexOf(board, square), square])).values()];
}
