import { boxOf } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { cellAt, onBoard } from '../../grid/board';
import { boxAt, boxSteps, type Spot, type Square, sameSquare } from '../../grid/square';
import { CellKind, isMasonry, squareIndex, type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import type { BoardPick } from '../../preview/marks';
import type { Camera, Pixel } from '../camera/camera';
import { drawnHeight } from '../display/piece-sprite';
import { peakAt, tallestHeight } from '../tiles/grid-area';
import { LINTEL_THICKNESS } from './gates';
import { ALL_SOLID, ROOF_HEIGHT, type SeeThrough } from './see-through';

const STEP = 0.06;
/** In squares. */
const NEAR_PIECE = 2;

/** Whether a point is inside something solid. Trees are not, so that they never swallow a click. */
function isSolid({ board }: View, terrain: TerrainGrid, seeThrough: SeeThrough, square: Square, z: number): boolean {
  if (!onBoard(board, square)) return false;
  const { kind, top, floor, ground, room } = terrain;
  const index = squareIndex(board, square);
  if (z <= ground[index]) return true;
  if (kind[index] < CellKind.Stairs) return false;
  const cut = seeThrough.glass.get(index);
  if (cut !== undefined) return z <= cut && (kind[index] === CellKind.Wall || kind[index] === CellKind.ShutGate);
  if (kind[index] === CellKind.Room) return !seeThrough.roofless.has(room[index] - 1) && z <= top[index] + ROOF_HEIGHT;
  if (kind[index] === CellKind.Stairs) return z <= drawnHeight(board, { ...square, z: ground[index] });
  return z <= floor[index] && (kind[index] !== CellKind.OpenGate || z > floor[index] - LINTEL_THICKNESS);
}

/** Follows the line of sight through a pixel down to a height, and returns the first solid thing that it meets. */
export function raycastBoard(
  view: View,
  seeThrough: SeeThrough,
  camera: Camera,
  pixel: Pixel,
  lowest: number = -STEP,
): BoardPick | null {
  const terrain = terrainOf(view.board);
  const { kind, floor, ground } = terrain;
  const ceiling = tallestHeight(terrain) + ROOF_HEIGHT + STEP;
  const [high, low] = [camera.unproject(pixel, ceiling), camera.unproject(pixel, 0)];
  let before: Square | null = null;
  for (let z = ceiling; z > lowest; z -= STEP) {
    const share = z / ceiling;
    const square = { x: Math.floor(low.x + (high.x - low.x) * share), y: Math.floor(low.y + (high.y - low.y) * share) };
    if (isSolid(view, terrain, seeThrough, square, z)) {
      const index = squareIndex(view.board, square);
      const under = kind[index] === CellKind.OpenGate && z <= ground[index];
      const spot: Spot = { ...square, z: under ? ground[index] : floor[index] };
      const built = isMasonry(kind[index]) || kind[index] === CellKind.Room;
      // Any part of a glass wall's stump stands for its face.
      const isFromSide = seeThrough.glass.has(index) || (before && !sameSquare(before, square));
      const isFace = built && isFromSide && z > ground[index] && z < peakAt(terrain, index);
      return isFace ? { spot, course: Math.floor(z - ground[index]) } : { spot };
    }
    before = square;
  }
  return null;
}

/** What a pixel points at. A glass building is still a target, except over its own floor or near a piece behind it. */
export function pickAtPixel(view: View, seeThrough: SeeThrough, camera: Camera, pixel: Pixel): BoardPick | null {
  const behind = raycastBoard(view, seeThrough, camera, pixel);
  if (seeThrough.roofless.size === 0) return behind;
  const inFront = raycastBoard(view, { ...seeThrough, roofless: ALL_SOLID.roofless }, camera, pixel);
  const buildingAt = (square?: Square): number | undefined => square && cellAt(view.board, square)?.building;
  const building = buildingAt(inFront?.spot);
  if (building === undefined || building === buildingAt(behind?.spot)) return behind;
  const outside = view.pieces.filter((piece) => buildingAt(piece) !== building);
  return behind && outside.some((piece) => boxSteps(boxOf(piece), boxAt(behind.spot)) <= NEAR_PIECE) ? behind : inFront;
}
