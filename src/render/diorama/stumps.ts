import type { Board, Wing } from '../../grid/board';
import { onBoard, wingBox, wingRoof } from '../../grid/board';
import { ORTHOGONALS, offsetSquare, type Square } from '../../grid/square';
import { CellKind, isMasonryAt, kindAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { WALLS } from '../../rules/structures/structures';
import { WALL_TOPS } from '../tiles/structure-tiles';
import { surfaceUv } from './atlas';
import type { MeshBuilder, Vec3 } from './mesh-builder';
import { groundCorners } from './mesh-builder';
import { buildSideFace, onSide, WALL_FACES } from './walls';

const CUT_FACE = 0x8e8c90;
const GLASS_EDGE = 0xe4e8ec;

/** It is as bright by night as by day. */
function buildGlassEdge(builder: MeshBuilder, from: Vec3, to: Vec3): void {
  builder.withLighting({ tintAt: undefined }, () => builder.rod(from, to, 0.028, GLASS_EDGE));
}

/** The lines along the corners and the eaves of a wing that has turned to glass. */
export function buildWingEdges(builder: MeshBuilder, board: Board, wing: Wing): void {
  const [{ x, y, span }, roof] = [wingBox(wing), wingRoof(board, wing)];
  groundCorners(x, y, x + span, y + span).forEach(([east, south], place, corners) => {
    const [nextEast, nextSouth] = corners[(place + 1) % 4];
    buildGlassEdge(builder, [east, board.rows[y][x].ground, south], [east, roof, south]);
    buildGlassEdge(builder, [east, roof, south], [nextEast, roof, nextSouth]);
  });
}

/**
 * What stays solid of a wall or gate that has turned to glass: its foot, up to `cut`, and lines along its edges. Both
 * are straight, so that it is not taken for a breach.
 */
export function buildStump(
  builder: MeshBuilder,
  board: Board,
  square: Square,
  cut: number,
  isGlass: (square: Square) => boolean,
): void {
  const [{ x, y }, terrain] = [square, terrainOf(board)];
  const { ground, wall, gate } = board.rows[y][x];
  const { substance } = WALLS[(gate === undefined ? wall : board.gates[gate])?.material ?? 'stone'];
  const [kind, top] = [kindAt(terrain, square), terrain.floor[squareIndex(board, square)]];
  if (kind === CellKind.Stairs) return;
  const hasFoot = kind !== CellKind.OpenGate;
  if (hasFoot) builder.flat(x, y, x + 1, y + 1, cut, CUT_FACE, surfaceUv(WALL_TOPS[substance]));
  const isOutside = (side: number): boolean => {
    const beside = offsetSquare(square, ORTHOGONALS[side]);
    return !onBoard(board, beside) || !isMasonryAt(terrain, beside);
  };
  ORTHOGONALS.forEach((by, side) => {
    const beside = offsetSquare(square, by);
    onSide(builder, square, side, () => {
      builder.at([0.004, 0, 0], 0, 1, () => {
        for (let high = cut; hasFoot && high > ground - 0.6; high--)
          buildSideFace(builder, high - 1, high, 0xe4e4dc, WALL_FACES[substance]);
      });
      if (!isGlass(beside) || terrain.floor[squareIndex(board, beside)] !== top)
        buildGlassEdge(builder, [0.5, top, -0.5], [0.5, top, 0.5]);
      if (isOutside(side) && isOutside((side + 1) % 4)) buildGlassEdge(builder, [0.5, cut, 0.5], [0.5, top, 0.5]);
    });
  });
}
