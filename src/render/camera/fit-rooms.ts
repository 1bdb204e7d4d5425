import type { Spot } from '../../grid/square';
import { getOrCreate } from '../../util/cache';
import { boundsOf, type Camera, type Pixel, rectCorners, type ScreenRect } from './camera';

/** Each scale that is tried is this much larger than the last, and each position this many pixels further right. */
const [SCALE_STEP, SHIFT_STEP] = [1.01, 8];
/** A card can cover the spare room, so reaching into it by a tenth of the room's width must gain 5% in scale. */
const OVERFLOW_COST = 0.5;

/** The highest and lowest of some points in each strip of the screen, with a margin round them. All is in squares. */
function outlineOf(camera: Camera, points: readonly Spot[], margin: number): Pixel[] {
  const strips = new Map<number, Pixel[]>();
  for (const point of points) {
    const { x, y } = camera.project(point);
    const at = { x: x / camera.scale, y: y / camera.scale };
    getOrCreate(strips, Math.round(at.x), () => []).push(at);
  }
  return [...strips.values()]
    .map(boundsOf)
    .flatMap(({ left, top, right, bottom }) =>
      rectCorners({ left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin }),
    );
}

/** The leftmost offset that puts all of an outline within the rooms at a scale. Null if none does. */
function offsetWithin(rooms: readonly ScreenRect[], outline: readonly Pixel[], scale: number): Pixel | null {
  const [all, own] = [boundsOf(rooms.flatMap(rectCorners)), boundsOf(outline)];
  for (let x = all.left - own.left * scale + 0.5; x + own.right * scale <= all.right; x += SHIFT_STEP) {
    let [least, most] = [-Infinity, Infinity];
    for (const point of outline) {
      const across = x + point.x * scale;
      const over = rooms.filter(({ left, right }) => across >= left && across <= right);
      least = Math.max(least, Math.min(...over.map(({ top }) => top)) - point.y * scale);
      most = Math.min(most, Math.max(...over.map(({ bottom }) => bottom)) - point.y * scale);
      if (least > most) break;
    }
    if (least <= most) return { x, y: (least + most) / 2 };
  }
  return null;
}

/**
 * Fits some points, with a margin in squares, into `room`. While a square is smaller than `comfortable` pixels, it
 * may zoom in further, so long as whatever leaves `room` is in `spare`, which adjoins it on the right.
 */
export function fitIntoRooms(
  camera: Camera,
  points: readonly Spot[],
  margin: number,
  { room, spare, comfortable }: { room: ScreenRect; spare: ScreenRect | null; comfortable: number },
): void {
  const outline = outlineOf(camera, points, margin);
  const onGround = outline.map(({ x, y }) => camera.unproject({ x: x * camera.scale, y: y * camera.scale }));
  camera.frame(onGround, room);
  const [least, { right }] = [camera.scale, boundsOf(outline)];
  let bestWorth = 1;
  for (let scale = least * SCALE_STEP; spare && scale <= comfortable; scale *= SCALE_STEP) {
    const offset = offsetWithin([room, spare], outline, scale);
    if (!offset) return;
    const overflow = Math.max(0, offset.x + right * scale - room.right) / (room.right - room.left);
    const worth = scale / least - overflow * OVERFLOW_COST;
    if (worth <= bestWorth) continue;
    [bestWorth, camera.scale] = [worth, scale];
    const { x, y } = camera.project(onGround[0]);
    camera.pan(offset.x + outline[0].x * scale - x, offset.y + outline[0].y * scale - y);
  }
}
