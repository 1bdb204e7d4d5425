import { type Board, cellAt, type Gate, gateOpening, gateSquares, isBreached } from '../../grid/board';
import { type Square, sameSquare, shifted } from '../../grid/square';
import { gateHp, gateLabour, WALLS } from '../../rules/structures';
import { ARCANE_LOCK } from '../palette';
import { GATE_SURFACES } from '../tiles/layers';
import { LOCK } from '../tiles/runes';
import { wearOf } from '../tiles/surfaces';
import { WALL_TOPS } from '../tiles/works-tiles';
import { patchOf } from './atlas';
import type { Mesher } from './mesher';
import { inscribe, rune, TREATED } from './runes';
import { strew } from './scenery';
import { battlement, onSide, sideFace, WALL_FACES } from './walls';

/** The thickness of the walkway over a gate, in cubes. */
export const LINTEL = 0.45;

/** One square of a gate: its part of the arch, and of the doors, which slide up as they are opened. */
export function buildGateSquare(mesher: Mesher, board: Board, gate: Gate, square: Square): void {
  const { x, y } = square;
  const { ground } = board.rows[y][x];
  const post = cellAt(board, shifted(gate, gate.along === 'x' ? { x: -1, y: 0 } : { x: 0, y: -1 }))?.wall;
  const { substance } = WALLS[post?.material ?? 'stone'];
  const arch = Math.min(gate.top - LINTEL, ground + 1.2 + gateSquares(gate).length * 0.5);
  const sides = gate.along === 'x' ? [0, 2] : [1, 3];

  mesher.level(x, y, x + 1, y + 1, gate.top, 0xffffff, patchOf(WALL_TOPS[substance]));
  for (let side = 0; side < 4; side++) {
    onSide(mesher, square, side, () => {
      for (let high = gate.top; high > arch; high--)
        sideFace(mesher, Math.max(arch, high - 1), high, 0xffffff, WALL_FACES[substance]);
      if (sides.includes(side)) battlement(mesher, substance, gate.top);
    });
  }

  if (isBreached(gate) && gateOpening(gate).some((open) => sameSquare(open, square))) {
    mesher.at([x + 0.5, ground, y + 0.5], 0, 1, () =>
      strew(mesher, square, 5, 0.09, gate.material === 'wood' ? 0x8a5a2e : 0x79828e),
    );
    return;
  }
  const worked = gate.labour / gateLabour(gate.size).actions;
  const lift = (gate.open ? 1 - worked : worked) * (arch - ground - 0.2);
  const wear = isBreached(gate) ? 2 : wearOf(gate.hp, gateHp(gate));
  const patch = patchOf(GATE_SURFACES[gate.material], wear);
  for (const side of sides) {
    onSide(mesher, square, side, () => {
      for (let low = ground + lift; low < arch; low++)
        mesher.upright(
          [0.3, 0.5],
          [0.3, -0.5],
          low,
          Math.min(arch, low + 1),
          gate.treated ? TREATED : gate.material === 'wood' ? 0xb8a8a0 : 0xe8e8e8,
          patch,
        );
      if (gate.treated && lift === 0) rune(mesher, 0.3, arch - 0.5, x + y);
      if (gate.locked && lift === 0) inscribe(mesher, 0.33, ground + 0.65, 0.32, LOCK, ARCANE_LOCK);
      mesher.upright([0.3, -0.5], [0, -0.5], ground + lift, arch, 0x3a2c1e);
      mesher.upright([0, 0.5], [0.3, 0.5], ground + lift, arch, 0x3a2c1e);
    });
  }
}
