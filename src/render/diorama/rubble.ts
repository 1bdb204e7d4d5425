import { type Board, cellAt, cubesOf } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Square } from '../../grid/square';
import type { Substance } from '../../rules/structures/structures';
import { GOLDEN_ANGLE, hash2D } from '../art/noise';
import { shadeColour } from '../art/palette';
import { DEBRIS_COLOURS, ruinOnSquare } from '../display/ruin';
import { groundHeight } from './land';
import type { MeshBuilder, Vec3 } from './mesh-builder';
import { onSide } from './walls';

/** A tumbled block, or a broken beam or bar. */
function buildFragment(builder: MeshBuilder, at: Vec3, size: number, substance: Substance, noise: number): void {
  const isBeam = substance === 'wood' || substance === 'metal';
  const [half, radius] = isBeam ? [size * 2.2, size * 0.5] : [size, size];
  const colour = shadeColour(DEBRIS_COLOURS[substance], 0.66 + 0.44 * ((noise * 7) % 1));
  builder.at(at, noise * 40, 1, () =>
    builder.rod([-half, 0, 0], [half, size * (0.3 + noise * 0.7), 0], radius, colour),
  );
}

/**
 * What has fallen on a square from the walls and gates near it. It is heaped against any wall, and is low in the
 * middle, where a man stands. Only the rules' own rubble has large blocks.
 */
export function buildSpill(builder: MeshBuilder, board: Board, square: Square): void {
  const ruin = ruinOnSquare(board, square);
  if (!ruin?.spill) return;
  const [{ x, y }, { spill, substance }] = [square, ruin];
  const [ground, isRubble] = [groundHeight(board, x, y), board.rows[y][x].terrain === 'rubble'];
  const count = Math.round(isRubble ? 14 : 2 + spill * 4);
  for (let one = 0; one < count; one++) {
    const [noise, angle] = [hash2D(x, y, one + 20), one * GOLDEN_ANGLE + hash2D(x, y) * 6];
    const out = 0.55 * Math.sqrt((one + 0.5) / count);
    const size = (isRubble ? 0.1 + out * 0.26 : 0.06 + spill * out * 0.27) * (0.6 + 0.6 * noise);
    const at: Vec3 = [x + 0.5 + Math.cos(angle) * out, ground, y + 0.5 + Math.sin(angle) * out];
    buildFragment(builder, at, size, substance, noise);
  }
  ORTHOGONALS.forEach((by, side) => {
    if (spill < 0.3 || cubesOf(cellAt(board, offsetSquare(square, by))) === 0) return;
    onSide(builder, square, side, () => {
      for (let one = 0; one < spill * 8; one++) {
        const [noise, tier] = [hash2D(x + side, y, one + 40), Math.floor(one / 3)];
        const at: Vec3 = [0.32 + tier * 0.08, ground + tier * 0.22, ((one % 3) - 1) * (0.34 - tier * 0.08)];
        buildFragment(builder, at, 0.13 + 0.09 * noise, substance, noise);
      }
    });
  });
}
