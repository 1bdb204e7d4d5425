import { type Board, cellAt, onBoard, type Wall } from '../../grid/board';
import { fightingHeight } from '../../grid/nav-graph';
import { ORTHOGONALS, offsetSquare, type Square } from '../../grid/square';
import { CellKind, isMasonry, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { cubeHp, type Substance, WALLS } from '../../rules/structures/structures';
import { hash2D } from '../art/noise';
import { COPING, mixColours, SIDE_COLOURS, shadeColour, tintColour, WHITE } from '../art/palette';
import { damageLevelOf, type Surface } from '../art/surfaces';
import { ruinOnSquare, tornSides } from '../display/ruin';
import { WALL_TOPS } from '../tiles/structure-tiles';
import { sidesWhere, stairsSide } from '../tiles/tile-layers';
import { surfaceUv } from './atlas';
import type { MeshBuilder, Vec3 } from './mesh-builder';
import { buildRaggedStack, isRagged } from './ragged-stack';
import { buildRune, TREATED_TINT } from './runes';
import { buildLooseBlocks } from './scenery';

export const WALL_FACES: Record<Substance, Surface> = { stone: 'stone', wood: 'logs', metal: 'metal', earth: 'earth' };
const SLIT = 0x26221e;
const SOOT_TINT = 0x463a34;
const TRIM: Record<Substance, number> = { stone: 0xd6cdbb, wood: 0x9a6c3b, metal: 0x7d8794, earth: 0x8d6b45 };

/** Builds something against one compass side of a square. Within it, that side is the plane x = 0.5. */
export function onSide(builder: MeshBuilder, { x, y }: Square, side: number, build: () => void): void {
  builder.at([x + 0.5, 0, y + 0.5], ((side - 1) * Math.PI) / 2, 1, build);
}

/** One cube's face on that side. */
export function buildSideFace(
  builder: MeshBuilder,
  low: number,
  high: number,
  colour: number | number[],
  surface: Surface,
  wear: 0 | 1 | 2 = 0,
): void {
  builder.upright([0.5, 0.5], [0.5, -0.5], low, high, colour, surfaceUv(surface, wear));
}

export function buildBattlement(builder: MeshBuilder, substance: Substance, top: number): void {
  const colour = TRIM[substance];
  if (substance === 'wood') {
    for (const z of [-0.375, -0.125, 0.125, 0.375])
      builder.rod([0.39, top, z], [0.39, top + 0.5, z], 0.16, shadeColour(colour, 1 + z * z), 4, 0);
    return;
  }
  builder.box([0.34, top - 0.1, -0.5], [0.55, top + 0.13, 0.5], shadeColour(colour, 0.94));
  builder.box([0.34, top + 0.13, -0.27], [0.55, top + 0.42, 0.27], colour);
}

/** A breast-high parapet under a tiled coping, with a cross-shaped loop in it. */
function buildLoopholes(builder: MeshBuilder, substance: Substance, top: number): void {
  builder.box([0.4, top - 0.2, -0.5], [0.58, top + 0.6, 0.5], TRIM[substance]);
  builder.rod([0.49, top + 0.63, -0.56], [0.49, top + 0.63, 0.56], 0.17, COPING, 3);
  builder.box([0.39, top - 0.08, -0.05], [0.59, top + 0.48, 0.05], SLIT);
  builder.box([0.39, top + 0.2, -0.18], [0.59, top + 0.28, 0.18], SLIT);
}

/** The sides of a wall top that need a parapet: those that drop away, other than to stairs or a step. */
function parapetSides(board: Board, square: Square): number {
  const terrain = terrainOf(board);
  const top = terrain.floor[squareIndex(terrain, square)];
  return sidesWhere(square, (beside) => {
    if (!onBoard(board, beside)) return true;
    const index = squareIndex(terrain, beside);
    const { wall, ground } = board.rows[beside.y][beside.x];
    if (wall) return ground + wall.built < top - 1;
    return (
      terrain.kind[index] !== CellKind.Stairs && terrain.floor[index] < top - Number(isMasonry(terrain.kind[index]))
    );
  });
}

export function buildPennant(builder: MeshBuilder, x: number, y: number, z: number, colour: number): void {
  builder.rod([x, y, z], [x, y + 1.7, z], 0.035, 0x4a3520);
  builder.twoSided(
    colour,
    [x, y + 1.15, z],
    [x + 0.45, y + 1.2, z + 0.12],
    [x + 0.45, y + 1.6, z + 0.12],
    [x, y + 1.68, z],
  );
  builder.twoSided(
    shadeColour(colour, 0.85),
    [x + 0.45, y + 1.2, z + 0.12],
    [x + 0.95, y + 1.36, z],
    [x + 0.45, y + 1.6, z + 0.12],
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

/** What masonry is multiplied by on a square. */
export function masonryTint(board: Board, square: Square, isTreated: boolean): number {
  return mixColours(isTreated ? TREATED_TINT : WHITE, SOOT_TINT, (ruinOnSquare(board, square)?.soot ?? 0) * 0.9);
}

function buildParapet(builder: MeshBuilder, { material, slits }: Wall, top: number, tint: number): void {
  const { tintAt = () => WHITE } = builder.lighting;
  const lighting = tint === WHITE ? {} : { tintAt: (...at: Vec3) => tintColour(tintAt(...at), tint) };
  builder.withLighting(lighting, () =>
    (slits ? buildLoopholes : buildBattlement)(builder, WALLS[material].substance, top),
  );
}

/** Beside a fallen neighbour, all that is left of a parapet is its far end. */
function buildRuinedStack(builder: MeshBuilder, board: Board, square: Square, wall: Wall): void {
  const [{ x, y }, { substance }] = [square, WALLS[wall.material]];
  const [tint, torn] = [masonryTint(board, square, !!wall.treated), tornSides(board, square)];
  const top = board.rows[y][x].ground + wall.cubes.length;
  buildRaggedStack(builder, board, square, wall, { face: WALL_FACES[substance], top: WALL_TOPS[substance], tint });
  if (wall.cubes.length < wall.built) {
    builder.at([x + 0.5, top, y + 0.5], 0, 0.75, () => buildLooseBlocks(builder, square, 4, 0.11, TRIM[substance]));
    return;
  }
  const parapets = parapetSides(board, square);
  for (let side = 0; side < 4; side++) {
    if (!(parapets & (1 << side))) continue;
    const ends = [3, 1].map((turn) => torn[(side + turn) % 4] === null);
    onSide(builder, square, side, () => {
      if (ends.every(Boolean)) buildParapet(builder, wall, top, tint);
      else if (ends.some(Boolean))
        builder.box(
          [0.3, top - 0.1, ends[0] ? -0.5 : 0.2],
          [0.52, top + 0.22, ends[0] ? -0.2 : 0.5],
          tintColour(TRIM[substance], tint),
        );
    });
  }
}

export function buildStack(
  builder: MeshBuilder,
  board: Board,
  square: Square,
  wall: Wall,
  isGlass: (square: Square) => boolean,
): void {
  // Glass is one skin, since the faces within a ragged stack would show through it.
  if (!isGlass(square) && isRagged(board, square, wall)) {
    buildRuinedStack(builder, board, square, wall);
    return;
  }
  const { x, y } = square;
  const { ground } = board.rows[y][x];
  const [{ substance }, hp] = [WALLS[wall.material], cubeHp(wall)];
  const top = ground + wall.cubes.length;
  const whole = wall.cubes.length === wall.built;
  const parapets = whole ? parapetSides(board, square) : 0;
  const tint = masonryTint(board, square, !!wall.treated);
  const light = (course: number): number => shadeColour(tint, 0.92 + 0.08 * hash2D(x, y, course));

  ORTHOGONALS.forEach((by, side) => {
    const next = offsetSquare(square, by);
    const beside = cellAt(board, next);
    // A neighbour that is glass, or ragged and perhaps falling, hides none of this stack's faces.
    const solid = whole && (isGlass(square) || !(isGlass(next) || ruinOnSquare(board, next)));
    const hiddenTo =
      beside?.wall && beside.wall.cubes.length === beside.wall.built && solid ? beside.ground + beside.wall.built : -1;
    onSide(builder, square, side, () => {
      if (hiddenTo < ground) buildSideFace(builder, ground - 1, ground, 0x8f9482, WALL_FACES[substance]);
      wall.cubes.forEach((left, course) => {
        if (ground + course < hiddenTo) return;
        const head = light(course);
        const foot = course === 0 ? tintColour(tint, 0xbec1b1) : head;
        const low = ground + course;
        buildSideFace(builder, low, low + 1, [foot, foot, head, head], WALL_FACES[substance], damageLevelOf(left, hp));
      });
      if (wall.treated && hiddenTo < top) buildRune(builder, 0.5, Math.max(ground + 0.5, top - 1.3), x + y);
      if (!(parapets & (1 << side))) return;
      buildParapet(builder, wall, top, masonryTint(board, square, false));
      const slit = !wall.slits && !wall.treated && substance === 'stone' && wall.built > 2 && (x + y) % 3 === 0;
      if (slit) builder.upright([0.51, 0.05], [0.51, -0.05], top - 1.15, top - 0.55, SLIT);
    });
  });
  const topWear = damageLevelOf(wall.cubes[wall.cubes.length - 1], hp);
  builder.flat(x, y, x + 1, y + 1, top, light(-1), surfaceUv(WALL_TOPS[substance], topWear));
  if (whole && isTowerCorner(board, square, wall))
    buildPennant(builder, x + 0.85, top, y + 0.15, SIDE_COLOURS.defender);
}

export function buildStairsMesh(builder: MeshBuilder, board: Board, square: Square): void {
  const { ground } = board.rows[square.y][square.x];
  const rise = Math.max(0.3, fightingHeight(terrainOf(board), { ...square, z: ground }) - ground);
  const side = stairsSide(board, square);
  const wall = cellAt(board, offsetSquare(square, ORTHOGONALS[side]))?.wall;
  const colour = TRIM[wall ? WALLS[wall.material].substance : 'stone'];
  const steps = Math.ceil(rise * 2.4);
  onSide(builder, square, side, () => {
    for (let step = 0; step < steps; step++) {
      const from = step / steps - 0.5;
      builder.box(
        [from, ground, -0.42],
        [from + 1 / steps, ground + (rise * (step + 1)) / steps - 0.02, 0.42],
        shadeColour(colour, step % 2 ? 0.86 : 0.97),
      );
    }
  });
}
