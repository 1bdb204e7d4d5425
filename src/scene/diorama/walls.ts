import { type Board, cellAt, onBoard, type Wall } from '../../grid/board';
import { indexOf, isMasonry, Lie, reliefOf } from '../../grid/relief';
import { ORTHOGONALS, type Square, shifted } from '../../grid/square';
import { headOf } from '../../grid/ways';
import { cubeHp, type Substance, WALLS } from '../../rules/structures';
import { speck } from '../noise';
import { COPING, SIDE_COLOURS, shaded } from '../palette';
import { sidesWhere, stairsSide } from '../tiles/layers';
import { type Surface, wearOf } from '../tiles/surfaces';
import { WALL_TOPS } from '../tiles/works-tiles';
import { patchOf } from './atlas';
import type { Mesher } from './mesher';
import { rune, TREATED } from './runes';
import { strew } from './scenery';

export const WALL_FACES: Record<Substance, Surface> = { stone: 'stone', wood: 'logs', metal: 'metal', earth: 'earth' };
const SLIT = 0x26221e;
const CORE = 0x8c7a68;
const TRIM: Record<Substance, number> = { stone: 0xd6cdbb, wood: 0x9a6c3b, metal: 0x7d8794, earth: 0x8d6b45 };

/** Builds something against one compass side of a square. Within it, that side is the plane x = 0.5. */
export function onSide(mesher: Mesher, { x, y }: Square, side: number, build: () => void): void {
  mesher.at([x + 0.5, 0, y + 0.5], ((side - 1) * Math.PI) / 2, 1, build);
}

/** One cube's face on that side. */
export function sideFace(
  mesher: Mesher,
  low: number,
  high: number,
  colour: number | number[],
  surface: Surface,
  wear: 0 | 1 | 2 = 0,
): void {
  mesher.upright([0.5, 0.5], [0.5, -0.5], low, high, colour, patchOf(surface, wear));
}

export function battlement(mesher: Mesher, substance: Substance, top: number): void {
  const colour = TRIM[substance];
  if (substance === 'wood') {
    for (const z of [-0.375, -0.125, 0.125, 0.375])
      mesher.rod([0.39, top, z], [0.39, top + 0.5, z], 0.16, shaded(colour, 1 + z * z), 4, 0);
    return;
  }
  mesher.box([0.34, top - 0.1, -0.5], [0.55, top + 0.13, 0.5], shaded(colour, 0.94));
  mesher.box([0.34, top + 0.13, -0.27], [0.55, top + 0.42, 0.27], colour);
}

/** A breast-high parapet under a tiled coping, with a cross-shaped loop in it. */
function loopholes(mesher: Mesher, substance: Substance, top: number): void {
  mesher.box([0.4, top - 0.2, -0.5], [0.58, top + 0.6, 0.5], TRIM[substance]);
  mesher.rod([0.49, top + 0.63, -0.56], [0.49, top + 0.63, 0.56], 0.17, COPING, 3);
  mesher.box([0.39, top - 0.08, -0.05], [0.59, top + 0.48, 0.05], SLIT);
  mesher.box([0.39, top + 0.2, -0.18], [0.59, top + 0.28, 0.18], SLIT);
}

/** The sides of a wall top that need a parapet: those that drop away, other than to stairs or a step. */
function parapetSides(board: Board, square: Square): number {
  const relief = reliefOf(board);
  const top = relief.floor[indexOf(relief, square)];
  return sidesWhere(square, (beside) => {
    if (!onBoard(board, beside)) return true;
    const index = indexOf(relief, beside);
    const { wall, ground } = board.rows[beside.y][beside.x];
    if (wall) return ground + wall.built < top - 1;
    return relief.lie[index] !== Lie.Stairs && relief.floor[index] < top - Number(isMasonry(relief.lie[index]));
  });
}

export function pennant(mesher: Mesher, x: number, y: number, z: number, colour: number): void {
  mesher.rod([x, y, z], [x, y + 1.7, z], 0.035, 0x4a3520);
  mesher.sheet(
    [
      [x, y + 1.15, z],
      [x + 0.45, y + 1.2, z + 0.12],
      [x + 0.45, y + 1.6, z + 0.12],
      [x, y + 1.68, z],
    ],
    colour,
  );
  mesher.sheet(
    [
      [x + 0.45, y + 1.2, z + 0.12],
      [x + 0.95, y + 1.36, z],
      [x + 0.45, y + 1.6, z + 0.12],
    ],
    shaded(colour, 0.85),
  );
}

/** A tower is any stack that overtops a wall close by. Its north-east corner flies a pennant. */
function isTowerCorner(board: Board, square: Square, wall: Wall): boolean {
  const builtAt = (dx: number, dy: number): number =>
    cellAt(board, { x: square.x + dx, y: square.y + dy })?.wall?.built ?? 0;
  if (builtAt(0, -1) >= wall.built || builtAt(1, 0) >= wall.built) return false;
  const near = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  return near.some((dy) => near.some((dx) => builtAt(dx, dy) > 0 && builtAt(dx, dy) < wall.built));
}

export function buildStack(
  mesher: Mesher,
  board: Board,
  square: Square,
  wall: Wall,
  isGlass: (square: Square) => boolean,
): void {
  const { x, y } = square;
  const { ground } = board.rows[y][x];
  const [{ substance }, hp] = [WALLS[wall.material], cubeHp(wall)];
  const top = ground + wall.cubes.length;
  const whole = wall.cubes.length === wall.built;
  const parapets = whole ? parapetSides(board, square) : 0;
  const light = (course: number): number =>
    shaded(wall.treated ? TREATED : 0xffffff, 0.92 + 0.08 * speck(x, y, course));

  ORTHOGONALS.forEach((by, side) => {
    const beside = cellAt(board, shifted(square, by));
    // A neighbour that is glass, or has fallen and may be drawn dropping, hides nothing.
    const solid = whole && (isGlass(square) || !isGlass(shifted(square, by)));
    const hiddenTo =
      beside?.wall && beside.wall.cubes.length === beside.wall.built && solid ? beside.ground + beside.wall.built : -1;
    onSide(mesher, square, side, () => {
      if (hiddenTo < ground) sideFace(mesher, ground - 1, ground, 0x8f9482, WALL_FACES[substance]);
      wall.cubes.forEach((left, course) => {
        if (ground + course < hiddenTo) return;
        // A face that a fallen neighbour has laid bare is dark, so that the gap stands out.
        const bared = beside?.wall && beside.wall.cubes.length < beside.wall.built && course < beside.wall.built;
        const head = bared ? CORE : light(course);
        const foot = course === 0 && !bared ? shaded(wall.treated ? TREATED : 0xdfe3d0, 0.85) : head;
        sideFace(
          mesher,
          ground + course,
          ground + course + 1,
          [foot, foot, head, head],
          WALL_FACES[substance],
          wearOf(left, hp),
        );
      });
      if (wall.treated && hiddenTo < top) rune(mesher, 0.5, Math.max(ground + 0.5, top - 1.3), x + y);
      if (!(parapets & (1 << side))) return;
      if (wall.slits) return loopholes(mesher, substance, top);
      battlement(mesher, substance, top);
      const slit = !wall.treated && substance === 'stone' && wall.built > 2 && (x + y) % 3 === 0;
      if (slit) mesher.upright([0.51, 0.05], [0.51, -0.05], top - 1.15, top - 0.55, SLIT);
    });
  });
  mesher.level(
    x,
    y,
    x + 1,
    y + 1,
    top,
    light(-1),
    patchOf(WALL_TOPS[substance], wearOf(wall.cubes[wall.cubes.length - 1], hp)),
  );
  if (!whole) mesher.at([x + 0.5, top, y + 0.5], 0, 0.85, () => strew(mesher, square, 5, 0.11, TRIM[substance]));
  else if (isTowerCorner(board, square, wall)) pennant(mesher, x + 0.85, top, y + 0.15, SIDE_COLOURS.defender);
}

export function buildStairs(mesher: Mesher, board: Board, square: Square): void {
  const { ground } = board.rows[square.y][square.x];
  const rise = Math.max(0.3, headOf(reliefOf(board), { ...square, z: ground }) - ground);
  const side = stairsSide(board, square);
  const wall = cellAt(board, shifted(square, ORTHOGONALS[side]))?.wall;
  const colour = TRIM[wall ? WALLS[wall.material].substance : 'stone'];
  const steps = Math.ceil(rise * 2.4);
  onSide(mesher, square, side, () => {
    for (let step = 0; step < steps; step++) {
      const from = step / steps - 0.5;
      mesher.box(
        [from, ground, -0.42],
        [from + 1 / steps, ground + (rise * (step + 1)) / steps - 0.02, 0.42],
        shaded(colour, step % 2 ? 0.86 : 0.97),
      );
    }
  });
}
