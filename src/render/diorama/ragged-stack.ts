import type { Board, Wall } from '../../grid/board';
import { onBoard } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Square } from '../../grid/square';
import { isMasonryAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { cubeHp } from '../../rules/structures/structures';
import { lerp } from '../../util/math';
import { hash2D } from '../art/noise';
import { mixColours, shadeColour, WHITE } from '../art/palette';
import { damageLevelOf, type Surface } from '../art/surfaces';
import { tornSides } from '../display/ruin';
import { surfaceUv, type UvRect } from './atlas';
import type { MeshBuilder } from './mesh-builder';

/** A cube is broken into this many layers, of four blocks each. */
const LAYERS = 3;
/** In squares. No bite is deeper, so the middle of a stack, where a man stands, is always there. */
const DEEPEST_BITE = 0.44;
/** The fresh break, which is bright against the sooty face. */
const BROKEN_CORE = 0xfff0d8;

interface StackLook {
  face: Surface;
  top: Surface;
  tint: number;
}

/** Whether a stack has lost a cube, is about to, or stands beside one that has. */
export function isRagged(board: Board, square: Square, wall: Wall): boolean {
  return (
    wall.cubes.length < wall.built ||
    damageLevelOf(Math.min(...wall.cubes), cubeHp(wall)) === 2 ||
    tornSides(board, square).some((height) => height !== null)
  );
}

function partOfUv([left, top, right, bottom]: UvRect, column: number, row: number, rows: number): UvRect {
  const [u, v] = [(share: number) => lerp(left, right, share), (share: number) => lerp(bottom, top, share)];
  return [u(column / 2), v((row + 1) / rows), u((column + 1) / 2), v(row / rows)];
}

/** A stack with blocks knocked out of it. Towards a fallen neighbour it steps back as it rises, so the gap is a V. */
export function buildRaggedStack(
  builder: MeshBuilder,
  board: Board,
  square: Square,
  wall: Wall,
  look: StackLook,
): void {
  const { x, y } = square;
  const [terrain, torn] = [terrainOf(board), tornSides(board, square)];
  const { ground } = board.rows[y][x];
  const top = ground + wall.cubes.length;
  const backedTo = ORTHOGONALS.map((by) => offsetSquare(square, by)).map((beside) =>
    onBoard(board, beside) && isMasonryAt(terrain, beside) ? terrain.floor[squareIndex(board, beside)] : ground,
  );
  const deepest = (side: number): number => (torn[(side + 2) % 4] === null ? DEEPEST_BITE : DEEPEST_BITE / 2);

  /** How far one side of a block is set back. `flank` is the block's other outer side. */
  const bite = (side: number, flank: number, layer: number, isShattered: boolean): number => {
    const [z, noise] = [ground + (layer + 0.5) / LAYERS, hash2D(x * 4 + side, y * 4 + flank, layer)];
    const risen = (from: number | null): number => (from === null ? 0 : Math.max(0, (z - from) / (top - from)));
    if (z < backedTo[side]) return 0;
    if (torn[side] !== null) return Math.min(deepest(side), lerp(-0.16, 0.56, risen(torn[side])) + (noise - 0.5) * 0.3);
    const lostTop = wall.cubes.length < wall.built ? risen(top - 1) : 0;
    const depth = Math.max(risen(torn[flank]) * 0.8, lostTop * 0.7, isShattered ? 0.75 : 0);
    return noise > 0.3 ? depth * noise * DEEPEST_BITE : 0;
  };

  builder.box([x, ground - 1, y], [x + 1, ground + 0.01, y + 1], shadeColour(look.tint, 0.6), surfaceUv(look.face));
  for (let layer = 0; layer < wall.cubes.length * LAYERS; layer++) {
    const wear = damageLevelOf(wall.cubes[Math.floor(layer / LAYERS)], cubeHp(wall));
    const [low, high] = [ground + layer / LAYERS, ground + (layer + 1) / LAYERS];
    // The top stays clean, to show where a man can still stand.
    const isTop = layer === wall.cubes.length * LAYERS - 1;
    for (let side = 0; side < 4; side++) {
      // Each block is built in the corner between a side, at x = 0.5, and the next, at z = 0.5.
      const next = (side + 1) % 4;
      const [east, south] = [0.5 - bite(side, next, layer, wear === 2), 0.5 - bite(next, side, layer, wear === 2)];
      const shade = 0.7 + 0.3 * hash2D(x + side, y, layer);
      const colourAt = (out: number, facing: number): number =>
        out === 0.5
          ? look.tint
          : shadeColour(mixColours(BROKEN_CORE, look.tint, torn[facing] === null ? 0.7 : 0), shade);
      const uv = (out: number, column: number): UvRect =>
        partOfUv(surfaceUv(look.face, out === 0.5 ? wear : 0), column, layer % LAYERS, LAYERS);
      builder.at([x + 0.5, 0, y + 0.5], ((side - 1) * Math.PI) / 2, 1, () => {
        builder.upright([east, south], [east, 0], low, high, colourAt(east, side), uv(east, 0));
        builder.upright([0, south], [east, south], low, high, colourAt(south, next), uv(south, 1));
        builder.upright([east, 0], [0, 0], low, high, colourAt(0, (side + 3) % 4), uv(0, 0));
        builder.upright([0, 0], [0, south], low, high, colourAt(0, (side + 2) % 4), uv(0, 1));
        builder.flat(
          0,
          0,
          east,
          south,
          high,
          isTop ? WHITE : shadeColour(BROKEN_CORE, shade),
          partOfUv(surfaceUv(look.top), 0, 0, 2),
        );
      });
    }
  }
}
