import type { Board } from '../../grid/board';
import type { Square } from '../../grid/square';
import { WALLS } from '../../rules/structures/structures';
import { hash2D, valueNoise } from '../art/noise';
import { mixColours, SNOW, shadeColour } from '../art/palette';
import type { Environment } from '../display/environment';
import { DEBRIS_COLOURS, ruinOnSquare } from '../display/ruin';
import type { SkyLight } from '../sky/light';
import { hasTree, hazeAt } from '../tiles/ground-shading';
import { drawnTerrainAt, nearestCell } from '../tiles/surroundings';
import { groundHeight } from './land';
import type { MeshBuilder } from './mesh-builder';

function bareTree(builder: MeshBuilder, bark: number, snow: number): void {
  builder.rod([0, 0.5, 0], [0.03, 1.8, 0], 0.1, bark, 3, 0);
  for (let bough = 0; bough < 5; bough++) {
    const [fork, reach] = [0.55 + bough * 0.14, 0.5 - bough * 0.05];
    builder.at([0, fork, 0], bough * 2.4, 1, () => {
      builder.rod([0, 0, 0], [reach, 0.32, 0], 0.06, bark, 3, 0.04);
      builder.rod([reach, 0.3, 0], [reach + 0.1, 0.8, 0.08], 0.045, bark, 3, 0);
      builder.rod([0.08, 0.11, 0], [reach, 0.38, 0], 0.045, snow, 3, 0);
    });
  }
}

function tree(builder: MeshBuilder, { x, y }: Square, remote: number, { haze, weather }: SkyLight): void {
  const hazy = (colour: number): number => mixColours(shadeColour(colour, 0.86 + 0.28 * hash2D(x, y, 4)), haze, remote);
  const snow = weather === 'snow' ? mixColours(SNOW, haze, remote) : null;
  builder.rod([0, -0.3, 0], [0, 0.6, 0], 0.1, hazy(0x5d4029), 3);
  const isBroadleaf = valueNoise(x / 5, y / 5, 7) > 0.55;
  if (isBroadleaf && snow) bareTree(builder, hazy(0x6d5039), snow);
  else if (isBroadleaf) {
    const leaf = hazy(hash2D(x, y, 6) > 0.88 ? 0xc79a34 : 0x5a9a3e);
    builder.rod([0, 0.5, 0], [0, 1, 0], 0.3, leaf, 6, 0.64);
    builder.rod([0, 1, 0], [0.04, 1.45, 0], 0.64, leaf, 6, 0.5);
    builder.rod([0.04, 1.45, 0], [0.04, 1.72, 0], 0.5, leaf, 6, 0);
  } else
    for (let tier = 0; tier < 3; tier++) {
      const [foot, tip, radius] = [0.4 + tier * 0.48, 1.35 + tier * 0.42, 0.6 - tier * 0.14];
      builder.rod([0, foot, 0], [0, tip, 0], radius, hazy(shadeColour(0x2f7040, 1 + tier * 0.12)), 6, 0);
      if (snow) builder.rod([0, foot + 0.24, 0], [0, tip + 0.04, 0], radius * 0.8, snow, 6, 0);
    }
}

/** Loose blocks, kept to the edges of a square so that a man can stand in the middle. */
export function buildLooseBlocks(
  builder: MeshBuilder,
  { x, y }: Square,
  count: number,
  size: number,
  colour: number,
): void {
  for (let stone = 0; stone < count; stone++) {
    const angle = ((stone + hash2D(x, y, stone)) / count) * Math.PI * 2;
    const [out, half] = [0.25 + 0.22 * hash2D(y, x, stone), size * (0.5 + hash2D(x + stone, y))];
    builder.at([Math.cos(angle) * out, 0, Math.sin(angle) * out], angle * 3, 1, () =>
      builder.rod(
        [-half, half * 0.1, 0],
        [half, half * 0.7, 0],
        half,
        shadeColour(colour, 0.75 + 0.35 * hash2D(x, y + stone)),
      ),
    );
  }
}

/** Trees, boulders, and any rubble that no wall has spilled. */
export function buildScenery(builder: MeshBuilder, board: Board, square: Square, { venue, light }: Environment): void {
  const { x, y } = square;
  const terrain = drawnTerrainAt(board, x, y);
  const wooded = hasTree(board, x, y, venue);
  const isBareRubble = terrain === 'rubble' && !ruinOnSquare(board, square)?.spill;
  if (!wooded && terrain !== 'rough' && !isBareRubble) return;
  const jitter = (salt: number): number => 0.5 + (wooded ? (hash2D(x, y, salt) - 0.5) * 0.5 : 0);
  builder.at(
    [x + jitter(1), groundHeight(board, x, y), y + jitter(2)],
    hash2D(x, y) * 6,
    wooded ? 0.8 + 0.45 * hash2D(x, y, 3) : 1,
    () => {
      const { wall, building } = nearestCell(board, x, y);
      const material = wall?.material ?? (building === undefined ? 'stone' : board.buildings[building].material);
      if (wooded)
        builder.withLighting({ snowy: false }, () => tree(builder, square, hazeAt(board, x, y) * 0.92, light));
      else if (terrain === 'rough') buildLooseBlocks(builder, square, 2, 0.09, 0xa5a394);
      else buildLooseBlocks(builder, square, 8, 0.13, DEBRIS_COLOURS[WALLS[material].substance]);
    },
  );
}
