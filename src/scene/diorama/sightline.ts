import type { View } from '../../battle/state';
import { onBoard } from '../../grid/board';
import { indexOf, isMasonry, Lie, type Relief, reliefOf } from '../../grid/relief';
import { type Spot, type Square, sameSquare } from '../../grid/square';
import type { Camera, Pixel } from '../camera';
import { drawnHeight } from '../figure';
import type { Pick } from '../picture';
import { skylineOf } from '../tiles/area';
import { LINTEL } from './gates';
import type { SeeThrough } from './see-through';

const STEP = 0.06;
/** How far a roof is taken to rise above its eaves. */
const ROOF = 0.8;

/** Whether a point is inside something solid. Trees are not, so that they never swallow a click. */
function isSolid({ board }: View, relief: Relief, through: SeeThrough, square: Square, z: number): boolean {
  if (!onBoard(board, square)) return false;
  const { lie, top, floor, ground, room } = relief;
  const index = indexOf(board, square);
  if (z <= ground[index]) return true;
  if (lie[index] < Lie.Stairs) return false;
  if (through.glass.has(index)) return false;
  if (lie[index] === Lie.Room) return !through.roofless[room[index] - 1] && z <= top[index] + ROOF;
  if (lie[index] === Lie.Stairs) return z <= drawnHeight(board, { ...square, z: ground[index] });
  return z <= floor[index] && (lie[index] !== Lie.OpenGate || z > floor[index] - LINTEL);
}

/** Follows the line of sight through a pixel down to a height, and returns the first solid thing that it meets. */
export function firstSolid(
  view: View,
  through: SeeThrough,
  camera: Camera,
  pixel: Pixel,
  lowest: number = -STEP,
): Pick | null {
  const relief = reliefOf(view.board);
  const { lie, floor, ground, top } = relief;
  const ceiling = skylineOf(relief) + ROOF + STEP;
  const [high, low] = [camera.unproject(pixel, ceiling), camera.unproject(pixel, 0)];
  let before: Square | null = null;
  for (let z = ceiling; z > lowest; z -= STEP) {
    const share = z / ceiling;
    const square = { x: Math.floor(low.x + (high.x - low.x) * share), y: Math.floor(low.y + (high.y - low.y) * share) };
    if (isSolid(view, relief, through, square, z)) {
      const index = indexOf(view.board, square);
      const under = lie[index] === Lie.OpenGate && z <= ground[index];
      const spot: Spot = { ...square, z: under ? ground[index] : floor[index] };
      const built = isMasonry(lie[index]) || lie[index] === Lie.Room;
      const isFace =
        built && before && !sameSquare(before, square) && z > ground[index] && z < Math.max(floor[index], top[index]);
      return isFace ? { spot, course: Math.floor(z - ground[index]) } : { spot };
    }
    before = square;
  }
  return null;
}
