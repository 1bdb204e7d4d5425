import { type Board, type Cell, onBoard } from '../../grid/board';
import type { Square } from '../../grid/square';
import { connectedSquares } from '../../grid/wall-breach';
import { memoizeByIdentity } from '../../util/cache';
import { clamp } from '../../util/math';
import { areaAround } from './grid-area';

/** In squares: how far water must reach in from the edge to meet it end on, and how broad a river is beside a moat. */
const STREAM = { length: 4, breadth: 6 };

/** Splits a list of consecutive numbers into the unbroken runs that pass a test. */
function runsIn(places: readonly number[], test: (place: number) => boolean): number[][] {
  const runs: number[][] = [];
  for (const place of places.filter((each) => test(each))) {
    const last = runs.at(-1);
    if (last?.at(-1) === place - 1) last.push(place);
    else runs.push([place]);
  }
  return runs;
}

/** The water that reaches from one edge of the board to the opposite one. Rubble that has filled it does not cut it. */
function riverSquares(rows: Board['rows']): Set<string> {
  const [width, height] = [rows[0].length, rows.length];
  const isWater = ({ x, y }: Square): boolean => ['moat', 'rubble'].includes(rows[y]?.[x]?.terrain);
  const starts = [...rows[0].map((_, x) => ({ x, y: 0 })), ...rows.map((_, y) => ({ x: 0, y }))];
  const [seen, rivers] = [new Set<string>(), new Set<string>()];
  for (const start of starts) {
    if (!isWater(start) || seen.has(`${start.x},${start.y}`)) continue;
    const water = connectedSquares(start, isWater);
    const reach = areaAround([...water.values()]);
    for (const key of water.keys()) {
      seen.add(key);
      if (reach.width === width || reach.height === height) rivers.add(key);
    }
  }
  return rivers;
}

/**
 * Where a river flows off one edge: where it meets the edge end on, but not where it feeds a moat that lies along it.
 */
function outflowsOf(length: number, depth: number, isRiver: (along: number, inward: number) => boolean): Set<number> {
  const isWater = (along: number): boolean => isRiver(along, 0);
  const isEndOn = (along: number): boolean => isRiver(along, Math.min(STREAM.length, depth) - 1);
  const edge = Array.from({ length }, (_, along) => along);
  return new Set(
    runsIn(edge, isWater).flatMap((run) =>
      run.filter(isEndOn).length * 2 > run.length
        ? run
        : runsIn(run, isEndOn).flatMap((part) => (part.length >= STREAM.breadth ? part : [])),
    ),
  );
}

const outflowsByEdge = memoizeByIdentity((rows: Board['rows']) => {
  const [width, height] = [rows[0].length, rows.length];
  const rivers = riverSquares(rows);
  const isRiver = (x: number, y: number): boolean => rows[y][x].terrain === 'moat' && rivers.has(`${x},${y}`);
  return {
    north: outflowsOf(width, height, (x, inward) => isRiver(x, inward)),
    south: outflowsOf(width, height, (x, inward) => isRiver(x, height - 1 - inward)),
    west: outflowsOf(height, width, (y, inward) => isRiver(inward, y)),
    east: outflowsOf(height, width, (y, inward) => isRiver(width - 1 - inward, y)),
  };
});

/** A key that changes whenever water flows off the board in other places. */
export function outflowsKey({ rows }: Board): string {
  return Object.values(outflowsByEdge(rows))
    .map((places) => [...places])
    .join(';');
}

export function nearestCell(board: Board, x: number, y: number): Cell {
  return board.rows[clamp(y, 0, board.height - 1)][clamp(x, 0, board.width - 1)];
}

export function squaresOutside(board: Board, x: number, y: number): number {
  const across = Math.max(0, -x, x - board.width + 1);
  const down = Math.max(0, -y, y - board.height + 1);
  return Math.sqrt(across * across + down * down);
}

/** The terrain drawn on a square. Past the edge, only a road or a stream carries on. */
export function drawnTerrainAt(board: Board, x: number, y: number): Cell['terrain'] {
  const { terrain } = nearestCell(board, x, y);
  if (onBoard(board, { x, y })) return terrain;
  if (terrain !== 'moat') return terrain === 'road' ? 'road' : 'grass';
  const { north, south, west, east } = outflowsByEdge(board.rows);
  const flows = y < 0 ? north.has(x) : y >= board.height ? south.has(x) : (x < 0 ? west : east).has(y);
  return flows ? 'moat' : 'grass';
}

/** Whether the land round two boards of one size is the same. Rubble at the edge is ignored. */
export function hasSameSurroundings(a: Board, b: Board): boolean {
  const isSame = (x: number, y: number): boolean =>
    drawnTerrainAt(a, x, y) === drawnTerrainAt(b, x, y) ||
    [a, b].some((board) => nearestCell(board, x, y).terrain === 'rubble');
  return (
    a.rows[0].every((_, x) => isSame(x, -1) && isSame(x, a.height)) &&
    a.rows.every((_, y) => isSame(-1, y) && isSame(a.width, y))
  );
}
