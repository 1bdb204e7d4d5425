import { boxOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { isCarried } from '../../battle/transport/carried';
import type { Board } from '../../grid/board';
import { onBoard } from '../../grid/board';
import type { Spot, Square } from '../../grid/square';
import { boxAt, centreOf, covers, ORTHOGONALS, offsetSquare, squaresOf } from '../../grid/square';
import { CellKind, isMasonry, isMasonryAt, kindAt, squareAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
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
/** In cubes: how much of a man may be hidden. */
const SHINS = 0.3;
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

/** The ground round a hidden piece is shown too, since a man who is seen through a slit still seems to be in the wall. */
function squaresHidingPiece({ board }: View, camera: Camera, piece: Piece): number[] {
  const [terrain, point, { x, y, span }] = [terrainOf(board), standingPoint(board, piece), boxOf(piece)];
  const hiding = squaresHiding(board, camera, { ...point, z: point.z + SHINS });
  // He can be seen over a wall of one cube.
  if (hiding.every((index) => terrain.kind[index] === CellKind.Wall && terrain.floor[index] <= point.z + 1)) return [];
  const isLevel = (square: Square): boolean =>
    onBoard(board, square) &&
    (covers({ x, y, span }, square) ||
      (terrain.floor[squareIndex(board, square)] === piece.z && kindAt(terrain, square) !== CellKind.Stairs));
  const round = squaresOf({ x: x - 1, y: y - 1, span: span + 2 }).filter(isLevel);
  const hidingGround = round.flatMap((square) =>
    squaresHiding(board, camera, { ...centreOf(boxAt(square)), z: piece.z + SHINS }),
  );
  // A building is large, so it is opened only for the man himself.
  return [...hiding, ...hidingGround.filter((index) => !terrain.room[index])];
}

/** The stacks that glass has cut off from all solid masonry. Left alone, they would look like the pillars of a ruin. */
function cornersLeftBy(board: Board, glass: SeeThrough['glass']): [index: number, cut: number][] {
  const terrain = terrainOf(board);
  const masonryBeside = (index: number): number[] =>
    ORTHOGONALS.map((by) => offsetSquare(squareAt(board, index), by))
      .filter((square) => onBoard(board, square) && isMasonryAt(terrain, square))
      .map((square) => squareIndex(board, square));
  return [...glass].flatMap(([index, cut]) =>
    masonryBeside(index)
      .filter(
        (next) => !glass.has(next) && terrain.floor[next] > cut && masonryBeside(next).every((one) => glass.has(one)),
      )
      .map((next): [number, number] => [next, Math.max(cut, terrain.ground[next] + STUMP_HEIGHT)]),
  );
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
  for (const [index, cut] of cornersLeftBy(view.board, glass)) glass.set(index, cut);
  return { roofless, glass };
}
