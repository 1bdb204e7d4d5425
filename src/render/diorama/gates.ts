import { type Board, cellAt, type Gate, gateOpening, gateSquares, isBreached } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Square, sameSquare } from '../../grid/square';
import { gateHp, gateLabour, WALLS } from '../../rules/structures/structures';
import { hash2D } from '../art/noise';
import { ARCANE_LOCK } from '../art/palette';
import { LOCK_RUNE } from '../art/rune-shapes';
import { damageLevelOf } from '../art/surfaces';
import { DEBRIS_COLOURS } from '../display/ruin';
import { WALL_TOPS } from '../tiles/structure-tiles';
import { GATE_SURFACES } from '../tiles/tile-layers';
import { surfaceUv } from './atlas';
import type { MeshBuilder } from './mesh-builder';
import { buildInscription, buildRune, TREATED_TINT } from './runes';
import { buildBattlement, buildSideFace, masonryTint, onSide, WALL_FACES } from './walls';

/** The thickness of the walkway over a gate, in cubes. */
export const LINTEL_THICKNESS = 0.45;

/** What is left of the doors in a burst opening: stubs that hang over head height, and a leaf that lies flat. */
function buildBurstDoors(builder: MeshBuilder, gate: Gate, square: Square, ground: number, arch: number): void {
  const { x, y } = square;
  const colour = DEBRIS_COLOURS[WALLS[gate.material].substance];
  const inward = ORTHOGONALS.findIndex((by) => sameSquare(by, gate.inward));
  onSide(builder, square, inward, () => {
    for (let stub = 0; stub < 4; stub++) {
      const [across, noise] = [stub * 0.25 - 0.375, hash2D(x, y, stub)];
      const tip = Math.min(arch - 0.2, Math.max(ground + 1.4, arch - 0.2 - noise * 0.8));
      builder.rod([-0.3, arch, across], [noise * 0.5 - 0.3, tip, across + noise * 0.1], 0.13, colour, 4, 0);
    }
    builder.at([0, ground, 0], hash2D(y, x) - 0.5, 1, () =>
      builder.box([-0.5, 0, -0.36], [0.5, 0.07, 0.36], 0xffffff, surfaceUv(GATE_SURFACES[gate.material], 2)),
    );
  });
}

/** One square of a gate: its part of the arch, and of the doors, which slide up as they are opened. */
export function buildGateSquare(builder: MeshBuilder, board: Board, gate: Gate, square: Square): void {
  const { x, y } = square;
  const { ground } = board.rows[y][x];
  const post = cellAt(board, offsetSquare(gate, gate.along === 'x' ? { x: -1, y: 0 } : { x: 0, y: -1 }))?.wall;
  const { substance } = WALLS[post?.material ?? 'stone'];
  const arch = Math.min(gate.top - LINTEL_THICKNESS, ground + 1.2 + gateSquares(gate).length * 0.5);
  const isBurst = isBreached(gate) && gateOpening(gate).some((open) => sameSquare(open, square));
  const masonry = masonryTint(board, square, false);
  const sides = gate.along === 'x' ? [0, 2] : [1, 3];

  builder.flat(x, y, x + 1, y + 1, gate.top, masonry, surfaceUv(WALL_TOPS[substance]));
  for (let side = 0; side < 4; side++) {
    onSide(builder, square, side, () => {
      for (let high = gate.top; high > arch; high--)
        buildSideFace(
          builder,
          Math.max(arch, high - 1),
          high,
          masonry,
          WALL_FACES[substance],
          isBreached(gate) ? 2 : 0,
        );
      if (sides.includes(side) && !isBurst) buildBattlement(builder, substance, gate.top);
    });
  }

  if (isBurst) {
    buildBurstDoors(builder, gate, square, ground, arch);
    return;
  }
  const worked = gate.labour / gateLabour(gate.size).actions;
  const lift = (gate.open ? 1 - worked : worked) * (arch - ground - 0.2);
  const wear = isBreached(gate) ? 2 : damageLevelOf(gate.hp, gateHp(gate));
  const uv = surfaceUv(GATE_SURFACES[gate.material], wear);
  const tint = gate.treated ? TREATED_TINT : gate.material === 'wood' ? 0xb8a8a0 : 0xe8e8e8;
  for (const side of sides) {
    onSide(builder, square, side, () => {
      for (let low = ground + lift; low < arch; low++)
        builder.upright([0.3, 0.5], [0.3, -0.5], low, Math.min(arch, low + 1), tint, uv);
      if (gate.treated && lift === 0) buildRune(builder, 0.3, arch - 0.5, x + y);
      if (gate.locked && lift === 0) buildInscription(builder, 0.33, ground + 0.65, 0.32, LOCK_RUNE, ARCANE_LOCK);
      builder.upright([0.3, -0.5], [0, -0.5], ground + lift, arch, 0x3a2c1e);
      builder.upright([0, 0.5], [0.3, 0.5], ground + lift, arch, 0x3a2c1e);
    });
  }
}
