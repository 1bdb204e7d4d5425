import { type Board, cellAt, isRazed, isWallLine } from './board';
import { DIRECTIONS, ORTHOGONALS, offsetSquare, type Square } from './square';

const keyOf = ({ x, y }: Square): string => `${x},${y}`;

/** The squares joined edge to edge with `start` that pass a test, by keys such as "3,4". */
export function connectedSquares(start: Square, belongs: (square: Square) => boolean): Map<string, Square> {
  const found = new Map([[keyOf(start), start]]);
  for (const square of found.values()) {
    for (const next of ORTHOGONALS.map((by) => offsetSquare(square, by))) {
      if (belongs(next) && !found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return found;
}

/**
 * Whether the razed stacks joined to this one cut through a wall's whole thickness.
 * They do when the open ground around them falls into two parts: one on each face of the wall.
 */
export function cutsThroughWall(board: Board, razed: Square): boolean {
  const rubble = [...connectedSquares(razed, (square) => isRazed(cellAt(board, square))).values()];
  const openAround = (directions: readonly Square[]): Square[] =>
    rubble
      .flatMap((square) => directions.map((by) => offsetSquare(square, by)))
      .filter((square) => {
        const cell = cellAt(board, square);
        return cell !== undefined && !isWallLine(cell);
      });
  const mouths = openAround(ORTHOGONALS);
  if (mouths.length < 2) return false;
  const rim = new Set(openAround(DIRECTIONS).map(keyOf));
  const face = connectedSquares(mouths[0], (square) => rim.has(keyOf(square)));
  return mouths.some((mouth) => !face.has(keyOf(mouth)));
}

function isWallOrEdge(board: Board, square: Square): boolean {
  const cell = cellAt(board, square);
  return !cell || isWallLine(cell);
}

const AXES: Square[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** The straight run of stacks that starts on one face of a wall, if it goes through to the other. */
function runFrom(board: Board, start: Square, by: Square): Square[] | null {
  if (isWallOrEdge(board, offsetSquare(start, by, -1))) return null;
  const run: Square[] = [];
  for (let at = start; cellAt(board, at)?.wall; at = offsetSquare(at, by)) run.push(at);
  const flanked = (way: number): boolean =>
    run.some((at) => isWallOrEdge(board, offsetSquare(at, { x: by.y, y: by.x }, way)));
  return flanked(1) && flanked(-1) && !isWallOrEdge(board, offsetSquare(start, by, run.length)) ? run : null;
}

/** Each straight run of stacks that goes from one face of a wall to the other: razing one makes a breach. */
export function runsThroughWalls(board: Board): Square[][] {
  const runs: Square[][] = [];
  board.rows.forEach((row, y) => {
    row.forEach(({ wall }, x) => {
      for (const by of wall ? AXES : []) {
        const run = runFrom(board, { x, y }, by);
        if (run) runs.push(run);
      }
    });
  });
  return runs;
}

/** A longer run is taken to go along a wall, from corner to corner. */
const MAX_WALL_THICKNESS = 6;

/** The fewest stacks still standing in a run through a wall at some square. Null at a corner, where there is no such run. */
export function stacksToRaze(board: Board, square: Square): number | null {
  const counts = AXES.flatMap((by) => {
    let start = square;
    while (cellAt(board, offsetSquare(start, by, -1))?.wall) start = offsetSquare(start, by, -1);
    const run = runFrom(board, start, by);
    return run && run.length <= MAX_WALL_THICKNESS ? run.filter((at) => !isRazed(cellAt(board, at))).length : [];
  });
  return counts.length > 0 ? Math.min(...counts) : null;
}
