import type { Spot } from '../../grid/square';
import { getOrCreate } from '../../util/cache';
import { boundsOf, type Camera, type Pixel, rectCorners, type ScreenRect } from './camera';

/** Each scale that is tried is this much larger than the last, and each position this many pixels further right. */
const [SCALE_STEP, SHIFT_STEP] = [1.01, 8];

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

interface Rooms {
  room: ScreenRect;
  /** It adjoins `room` on the right. A card can cover it, so the point `goal` is kept out of it. */
  spare: ScreenRect | null;
  goal: Spot;
  /** At this many pixels to a square, no more room is needed. */
  comfortable: number;
}

/** Fits some points, with a margin in squares, into a room, and then zooms in for as long as the spare room allows. */
export function fitIntoRooms(
  camera: Camera,
  points: readonly Spot[],
  margin: number,
  { room, spare, goal, comfortable }: Rooms,
): void {
  const [outline, goalAcross] = [outlineOf(camera, points, margin), camera.project(goal).x / camera.scale];
  const onGround = outline.map(({ x, y }) => camera.unproject({ x: x * camera.scale, y: y * camera.scale }));
  camera.frame(onGround, room);
  for (let scale = camera.scale * SCALE_STEP; spare && scale <= comfortable; scale *= SCALE_STEP) {
    const offset = offsetWithin([room, spare], outline, scale);
    if (!offset || offset.x + goalAcross * scale > room.right) return;
    camera.scale = scale;
    const { x, y } = camera.project(onGround[0]);
    camera.pan(offset.x + outline[0].x * scale - x, offset.y + outline[0].y * scale - y);
  }
}
