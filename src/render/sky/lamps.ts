import {
  type Board,
  cellAt,
  doorway,
  gateOpening,
  gateSquares,
  isBreached,
  isWallLine,
  onBoard,
  wingBox,
} from '../../grid/board';
import { boxAt, centreOf, distance, ORTHOGONALS, offsetSquare, type Spot, type Square } from '../../grid/square';
import { CellKind, squareAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { memoizeLastTwo } from '../../util/cache';
import { clamp } from '../../util/math';
import { mixColours } from '../art/palette';
import { wallBreachSquares } from '../display/ruin';
import type { SkyLight } from './light';

/** A torch, positioned at its flame. One in a bracket lights only the side that it faces. */
export interface Lamp extends Spot {
  toward?: Square;
  /** It is only a pool of light, with no flame to draw. */
  isGlow?: boolean;
}

/** In squares. */
export const LAMP_REACH = 4.6;
const LAMPLIGHT = 0xffb868;
/** One face in this many has a torch. */
const SPACING = 7;
/** How far a torch stands out from its wall, and how high above the ground, in squares. */
export const BRACKET = { out: 0.24, up: 1.7 };

function torchesOn(board: Board): Lamp[] {
  const terrain = terrainOf(board);
  const { kind, floor, ground } = terrain;
  const lamps: Lamp[] = [];
  const hang = (square: Square, toward: Square): void => {
    const [index, before] = [squareIndex(terrain, square), offsetSquare(square, toward)];
    const isOpen = onBoard(board, before) && floor[squareIndex(terrain, before)] <= ground[index];
    const stands =
      kind[index] === CellKind.Room || (kind[index] === CellKind.Wall && floor[index] >= ground[index] + 2);
    if (!stands || !isOpen || kind[squareIndex(terrain, before)] >= CellKind.Stairs) return;
    const at = offsetSquare(centreOf(boxAt(square)), toward, 0.5 + BRACKET.out);
    lamps.push({ x: at.x, y: at.y, z: ground[index] + BRACKET.up, toward });
  };
  for (const gate of board.gates) {
    const step = gate.along === 'x' ? { x: 1, y: 0 } : { x: 0, y: 1 };
    const posts = [offsetSquare(gate, step, -1), offsetSquare(gate, step, gateSquares(gate).length)];
    for (const post of posts.filter((square) => onBoard(board, square)))
      for (const way of [1, -1]) hang(post, { x: step.y * way, y: step.x * way });
  }
  for (const wing of board.buildings.flatMap(({ wings }) => wings)) {
    const door = wing.door && doorway(wingBox(wing), wing.door);
    if (door) hang(door.inside, { x: door.outside.x - door.inside.x, y: door.outside.y - door.inside.y });
  }
  kind.forEach((kind, index) => {
    if (kind !== CellKind.Wall) return;
    const square = squareAt(terrain, index);
    for (const toward of ORTHOGONALS) if ((toward.x ? square.y : square.x) % SPACING === 2) hang(square, toward);
  });
  return [...lamps, ...breachGlows(board)];
}

/** A breach is lit, or by night it would be the darkest part of the wall. */
function breachGlows(board: Board): Lamp[] {
  const glows: Lamp[] = [];
  for (const gap of [...wallBreachSquares(board), ...board.gates.filter(isBreached).flatMap(gateOpening)]) {
    for (const by of ORTHOGONALS) {
      const mouth = offsetSquare(gap, by);
      const [cell, at] = [cellAt(board, mouth), centreOf(boxAt(mouth))];
      if (cell && !isWallLine(cell) && glows.every((glow) => distance(glow, at) > 1))
        glows.push({ ...at, z: cell.ground + 1, isGlow: true });
    }
  }
  return glows;
}

const torchesOf = memoizeLastTwo(torchesOn, (a, b) => terrainOf(a) === terrainOf(b));
const NONE: Lamp[] = [];

/** The torches that burn along the walls, at the gates and over the doors. One goes out when its wall falls. */
export function lampsOf(board: Board, light: SkyLight): Lamp[] {
  return light.lamps > 0 ? torchesOf(board) : NONE;
}

/** The tint at a point: the light's `gloom`, warmed by the lamps that reach it. */
export function tintAt(light: SkyLight, lamps: readonly Lamp[], x: number, y: number, z: number): number {
  let warmth = 0;
  for (const lamp of lamps) {
    const [dx, dy, dz] = [x - lamp.x, y - lamp.y, z - lamp.z];
    const near = 1 - Math.sqrt(dx * dx + dy * dy + dz * dz * 0.6) / LAMP_REACH;
    if (near > 0) warmth += near ** 1.7 * (lamp.toward ? clamp(dx * lamp.toward.x + dy * lamp.toward.y + 1.3) : 1);
  }
  return warmth > 0 ? mixColours(light.gloom, LAMPLIGHT, clamp(warmth * 1.35) * light.lamps) : light.gloom;
}
