import type { Spot } from '../../grid/square';
import { clamp } from '../../util/math';
import { minBy } from '../../util/pick';
import type { Camera, Pixel, ScreenRect } from './camera';

/** In pixels, the room that is left round what is revealed. */
const MARGIN = 28;

/** The least shift that puts one span inside another, or centres it there if it is too long. */
function shiftInto(from: number, to: number, least: number, most: number): number {
  return to - from > most - least ? (least + most - from - to) / 2 : clamp(0, least - from, most - to);
}

function panInto({ left, top, right, bottom }: ScreenRect, room: ScreenRect): Pixel {
  return {
    x: shiftInto(left - MARGIN, right + MARGIN, room.left, room.right),
    y: shiftInto(top - MARGIN, bottom + MARGIN, room.top, room.bottom),
  };
}

/** The zoom, of 1 at most, at which a part of the screen fits a room. */
function zoomToFit(shown: ScreenRect, room: ScreenRect): number {
  const share = (length: number, space: number): number => Math.max(0, space - 2 * MARGIN) / Math.max(1, length);
  const across = share(shown.right - shown.left, room.right - room.left);
  return Math.min(1, across, share(shown.bottom - shown.top, room.bottom - room.top));
}

/** Brings some points into the part of a room that is beside a panel. It zooms out only if it must, and pans no more than it must. */
export function revealBeside(camera: Camera, points: readonly Spot[], room: ScreenRect, panel: ScreenRect): void {
  const shown = camera.rectOf(points);
  const sides = [
    { ...room, right: Math.min(room.right, panel.left) },
    { ...room, left: Math.max(room.left, panel.right) },
    { ...room, bottom: Math.min(room.bottom, panel.top) },
    { ...room, top: Math.max(room.top, panel.bottom) },
  ];
  const zoom = Math.max(...sides.map((side) => zoomToFit(shown, side)));
  const side = minBy(
    sides.filter((each) => zoomToFit(shown, each) === zoom),
    (each) => Math.hypot(panInto(shown, each).x, panInto(shown, each).y),
  );
  if (!side || zoom === 0) return;
  camera.zoom(zoom, camera.project(points[0]));
  const { x, y } = panInto(camera.rectOf(points), side);
  camera.pan(x, y);
}

/** Zooms in until a square is `scale` pixels, and keeps some points in a room, with as much as it can of what was shown. */
export function zoomInKeeping(camera: Camera, scale: number, points: readonly Spot[], room: ScreenRect): void {
  if (camera.scale >= scale) return;
  camera.zoom(scale / camera.scale, { x: (room.left + room.right) / 2, y: (room.top + room.bottom) / 2 });
  if (points.length === 0) return;
  const { x, y } = panInto(camera.rectOf(points), room);
  camera.pan(x, y);
  // Points that are spread wider than the room may leave nothing but empty ground in the middle.
  const gaps = points.map((point) => panInto(camera.rectOf([point]), room));
  const least = minBy(gaps, (gap) => Math.hypot(gap.x, gap.y)) as Pixel;
  camera.pan(least.x, least.y);
}
