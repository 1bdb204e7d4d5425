import { type Board, cellAt, type Gate, gateSquares, isBreached, isRazed, onBoard, type Wall } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Square, sameSquare } from '../../grid/square';
import { CellKind, kindAt, squareAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { connectedSquares, cutsThroughWall } from '../../grid/wall-breach';
import { cubeHp, gateHp, type Substance, WALLS } from '../../rules/structures/structures';
import { memoizeByIdentity } from '../../util/cache';
import { sum } from '../../util/math';
import { damageLevelOf } from '../art/surfaces';
import type { GridArea } from '../tiles/grid-area';
import { areaAround, eachSquare, padArea, wholeBoardArea } from '../tiles/grid-area';

/** What damaged walls and gates have done to the look of a square. The rules know nothing of it. */
export interface Ruin {
  /** From 0 to 1: how thickly loose pieces lie on its ground, and what they are of. */
  spill: number;
  substance: Substance;
  /** From 0 to 1: how blackened its masonry is. */
  soot: number;
}

/** In squares: how far the ruin of a breach reaches. */
export const RUIN_REACH = 5;
/** The ruin of a razed stack is 1, and fades to nothing over this many squares. That of a breach is greater. */
const [FADES_OVER, BREACH_RUIN] = [3.4, 1.4];
/** The ruin of a stack or gate that is only just cracked, and of one that is about to give way. */
const STANDING_RUIN = { least: 0.35, most: 0.8 };

export const DEBRIS_COLOURS: Record<Substance, number> = {
  stone: 0xd8cfbc,
  wood: 0xa87840,
  metal: 0x7d8794,
  earth: 0x9a7850,
};

/** The razed squares that make a way right through a wall. */
export const wallBreachSquares: (board: Board) => Square[] = memoizeByIdentity((board) =>
  board.rows
    .flatMap((row, y) => (row.some(isRazed) ? row.map((_, x) => ({ x, y })) : []))
    .filter((square) => isRazed(cellAt(board, square)) && cutsThroughWall(board, square)),
);

function standingRuin(left: number): number {
  return STANDING_RUIN.most - (STANDING_RUIN.most - STANDING_RUIN.least) * left;
}

function ruinOfStack(board: Board, square: Square, wall: Wall): number {
  const { cubes, built } = wall;
  if (cubes.length === 0) return wallBreachSquares(board).some((gap) => sameSquare(gap, square)) ? BREACH_RUIN : 1;
  const isSound = cubes.length === built && damageLevelOf(Math.min(...cubes), cubeHp(wall)) === 0;
  return isSound ? 0 : standingRuin(sum(cubes) / (built * cubeHp(wall)));
}

function ruinOfGate(gate: Gate): number {
  if (isBreached(gate)) return BREACH_RUIN;
  return damageLevelOf(gate.hp, gateHp(gate)) === 0 ? 0 : standingRuin(gate.hp / gateHp(gate));
}

/** Soot spreads along the masonry. Loose pieces roll over any open ground, but pass no wall, and sink in water. */
function spreadRuin(ruins: Map<number, Ruin>, board: Board, from: Square, amount: number, substance: Substance): void {
  const terrain = terrainOf(board);
  const away = ({ x, y }: Square): number => Math.hypot(x - from.x, y - from.y);
  const ruinAt = (square: Square): Ruin => ruins.get(squareIndex(board, square)) ?? { spill: 0, substance, soot: 0 };
  const isOpen = (square: Square): boolean =>
    onBoard(board, square) &&
    (kindAt(terrain, square) < CellKind.Wall || kindAt(terrain, square) === CellKind.OpenGate);
  const spillAt = (square: Square): number => Math.min(1, amount - Math.max(0, away(square) - 0.6) / FADES_OVER);

  for (const square of connectedSquares(from, (next) => isOpen(next) && spillAt(next) > 0.1).values()) {
    const [ruin, spill] = [ruinAt(square), spillAt(square)];
    if (isOpen(square) && kindAt(terrain, square) !== CellKind.Moat && spill > ruin.spill)
      ruins.set(squareIndex(board, square), { ...ruin, spill, substance });
  }
  eachSquare(padArea({ ...from, width: 1, height: 1 }, RUIN_REACH), (x, y) => {
    const [cell, soot] = [cellAt(board, { x, y }), Math.min(1, amount - away({ x, y }) / FADES_OVER)];
    if ((cell?.wall?.cubes.length || cell?.gate !== undefined) && soot > ruinAt({ x, y }).soot)
      ruins.set(squareIndex(board, { x, y }), { ...ruinAt({ x, y }), soot });
  });
}

/** By square index. A square that shows no ruin has no entry. */
export const ruinsOn: (board: Board) => ReadonlyMap<number, Ruin> = memoizeByIdentity((board) => {
  const ruins = new Map<number, Ruin>();
  eachSquare(wholeBoardArea(board), (x, y) => {
    const { wall } = board.rows[y][x];
    const amount = wall ? ruinOfStack(board, { x, y }, wall) : 0;
    if (wall && amount > 0) spreadRuin(ruins, board, { x, y }, amount, WALLS[wall.material].substance);
  });
  for (const gate of board.gates) {
    const amount = ruinOfGate(gate);
    for (const square of amount > 0 ? gateSquares(gate) : [])
      spreadRuin(ruins, board, square, amount, WALLS[gate.material].substance);
  }
  return ruins;
});

export function ruinOnSquare(board: Board, square: Square): Ruin | undefined {
  return onBoard(board, square) ? ruinsOn(board).get(squareIndex(board, square)) : undefined;
}

/** For each compass side of a stack: the height to which its neighbour has been knocked down, if that is below its top. */
export function tornSides(board: Board, square: Square): (number | null)[] {
  const top = terrainOf(board).floor[squareIndex(board, square)];
  return ORTHOGONALS.map((by) => {
    const { wall, ground = 0 } = cellAt(board, offsetSquare(square, by)) ?? {};
    return wall && wall.cubes.length < wall.built && ground + wall.cubes.length < top
      ? ground + wall.cubes.length
      : null;
  });
}

/** The least area that holds every square whose spill differs between two boards of one size. Null if none does. */
export function spillChangedBetween(before: Board, after: Board): GridArea | null {
  const [was, is] = [ruinsOn(before), ruinsOn(after)];
  const changed = [...was.keys(), ...is.keys()].filter((index) => was.get(index)?.spill !== is.get(index)?.spill);
  return changed.length > 0 ? areaAround(changed.map((index) => squareAt(after, index))) : null;
}
