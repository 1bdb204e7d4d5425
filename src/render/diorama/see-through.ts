import { boxOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { isCarried } from '../../battle/transport/carried';
import type { Board } from '../../grid/board';
import { onBoard } from '../../grid/board';
import type { Spot } from '../../grid/square';
import { CellKind, isMasonry, squareIndex, terrainOf } from '../../grid/terrain-grid';
import type { Camera } from '../camera/camera';
import { drawnHeight, standingPoint } from '../display/piece-sprite';
import { tallestHeight } from '../tiles/grid-area';

/** What is drawn so that the viewer can see into it, and click through it. */
export interface SeeThrough {
  /** The indices of the buildings that are glass above their lowest courses. */
  roofless: ReadonlySet<number>;
  /** The wall, gate and stair squares that are glass, each with the height up to which it stays solid. */
  glass: ReadonlyMap<number, number>;
}

export const ALL_SOLID: SeeThrough = { roofless: new Set(), glass: new Map() };

/** How far a roof is taken to rise above its eaves. */
export const ROOF_HEIGHT = 0.8;
/** In cubes: how far a glass wall stays solid above the feet of the man that it would hide. */
const STUMP_HEIGHT = 0.3;
/** In cubes. A man who is hidden up to his waist is hidden, and is then shown from his shins up. */
const [WAIST, SHINS] = [0.6, 0.3];
const STEP = 0.1;

/** The index of each built square between a point and the viewer, with repeats. */
function squaresHiding(board: Board, { yaw, pitch }: Camera, from: Spot): number[] {
  const terrain = terrainOf(board);
  const { kind, floor, top, ground } = terrain;
  const [east, south] = [Math.sin(yaw) / Math.tan(pitch), Math.cos(yaw) / Math.tan(pitch)];
  const [found, ceiling] = [[] as number[], tallestHeight(terrain) + ROOF_HEIGHT];
  for (let rise = 0; from.z + rise < ceiling; rise += STEP) {
    const square = { x: Math.floor(from.x + east * rise), y: Math.floor(from.y + south * rise) };
    if (!onBoard(terrain, square)) break;
    const [index, z] = [squareIndex(terrain, square), from.z + rise];
    const isUnderArch = kind[index] === CellKind.OpenGate && z < ground[index] + 1.5;
    if (
      isMasonry(kind[index])
        ? z < floor[index] && !isUnderArch
        : kind[index] === CellKind.Room && z < top[index] + ROOF_HEIGHT
    )
      found.push(index);
    else if (kind[index] === CellKind.Stairs && z < drawnHeight(board, { ...square, z: ground[index] }))
      found.push(index);
  }
  return found;
}

function squaresHidingPiece({ board }: View, camera: Camera, piece: Piece): number[] {
  const { x, y, z } = standingPoint(board, piece);
  const hidingWaist = squaresHiding(board, camera, { x, y, z: z + WAIST });
  const out = boxOf(piece).span / 2 - 0.2;
  const corners = hidingWaist.length > 0 ? [-out, out].flatMap((dx) => [-out, out].map((dy) => ({ dx, dy }))) : [];
  return [
    ...hidingWaist,
    ...corners.flatMap(({ dx, dy }) => squaresHiding(board, camera, { x: x + dx, y: y + dy, z: z + SHINS })),
  ];
}

/** Whatever would hide a piece that is in view turns to glass. What is glass in `kept` stays so, while it stands. */
export function seeThroughFor(view: View, camera: Camera, kept: SeeThrough): SeeThrough {
  const { kind, ground, floor, room } = terrainOf(view.board);
  const stands = (index: number, cut: number): boolean => kind[index] === CellKind.Stairs || floor[index] > cut;
  const roofless = new Set(kept.roofless);
  const glass = new Map([...kept.glass].filter(([index, cut]) => stands(index, cut)));
  for (const piece of view.pieces.filter((one) => !isCarried(one))) {
    for (const index of squaresHidingPiece(view, camera, piece)) {
      const cut = Math.max(ground[index], piece.z) + STUMP_HEIGHT;
      if (room[index]) roofless.add(room[index] - 1);
      else glass.set(index, Math.min(cut, glass.get(index) ?? cut));
    }
  }
  return { roofless, glass };
}
