import { least } from '../../grid/pick';
import type { Spot } from '../../grid/square';
import type { Camera, Pixel, Rect } from '../camera';
import { ahead, type Figure, isSlung, nudged, statureOf, widthOf } from '../figure';
import { clamp } from '../noise';
import type { Prop } from '../props';
import { MAST } from '../seats';
import type { Hides } from './areas';

/** The radius of a small token, in pixels. */
const MARKER = 9;

function about({ x, y }: Pixel, half: number): Rect {
  return { left: x - half, right: x + half, top: y - half, bottom: y + half };
}

function isInside({ x, y }: Pixel, { left, right, top, bottom }: Rect): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function chestOf(figure: Figure): Spot {
  return { x: figure.x, y: figure.y, z: figure.z + statureOf(figure) * 0.55 };
}

/** Whether the line from a point to the viewer passes through a siege tower that the point is not in. */
export function isBehind({ look, yaw, pitch }: Camera, tower: Figure, point: Spot): boolean {
  const half = widthOf(tower) / 2;
  const [dx, dy] = [tower.x - point.x, tower.y - point.y];
  if (look === 'map' || Math.max(Math.abs(dx), Math.abs(dy)) < half + 0.2) return false;
  const crossings = (middle: number, rate: number): number[] =>
    [(middle - half) / rate, (middle + half) / rate].sort((a, b) => a - b);
  const [across, down] = [crossings(dx, Math.sin(yaw)), crossings(dy, Math.cos(yaw))];
  const [enters, leaves] = [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
  return enters > 0 && enters < leaves && point.z + enters * Math.tan(pitch) < tower.z + statureOf(tower);
}

/** Where a figure's token lies on the map, and its width. A carried one is kept small, to leave its carrier in view. */
export function tokenOf(figure: Figure): { at: Spot; width: number } {
  const width = widthOf(figure);
  if (isSlung(figure)) return { at: ahead(figure, figure.facing, width * 0.12), width: width * 0.6 };
  return { at: nudged(figure), width: width * (!figure.seat ? 1 : figure.piece.kind === 'engine' ? 0.72 : 0.8) };
}

/** Where a figure is on the screen. One that is behind a wall is shown, and clicked, by a small token. */
export function outlineOf(camera: Camera, figure: Figure, hides: Hides): Rect & { hidden: boolean } {
  const width = widthOf(figure);
  if (camera.look === 'map') {
    const token = tokenOf(figure);
    return { ...about(camera.project(token.at), (token.width * camera.scale) / 2), hidden: false };
  }
  // Little shows of a ram in a gallery, so it has a token over its head.
  if (isSlung(figure)) {
    const over = ahead(figure, figure.facing, width * 0.3, 0, width * 0.75);
    return { ...about(camera.project(over), (MARKER + 2) * camera.largeness), hidden: true };
  }
  if (hides(chestOf(figure)))
    return { ...about(camera.project(chestOf(figure)), MARKER * camera.largeness), hidden: true };
  const foot = camera.project(figure);
  const half = camera.scale * width * (figure.piece.kind === 'soldier' || figure.seat ? 0.36 : 0.5);
  const head = camera.project({ ...figure, z: figure.z + statureOf(figure) * (1 - figure.tilt * 0.6) });
  return { left: foot.x - half, right: foot.x + half, top: head.y, bottom: foot.y + half * 0.6, hidden: false };
}

/** On the map, riders cover their carrier's token, so it has a small one at its corner. */
export function tabOf(camera: Camera, figure: Figure, hides: Hides): Rect | null {
  if (camera.look !== 'map' || !figure.laden) return null;
  const { left, top } = outlineOf(camera, figure, hides);
  const radius = clamp(camera.scale * 0.45, MARKER, 20 * camera.largeness);
  return about({ x: left - radius * 0.4, y: top - radius * 0.4 }, radius);
}

/** A sail stands well above its barge's outline. */
function isOnSail(camera: Camera, figure: Figure, pixel: Pixel): boolean {
  if (camera.look === 'map' || figure.piece.kind !== 'engine' || figure.piece.sail === 0) return false;
  return isInside(pixel, about(camera.project(ahead(figure, figure.facing, MAST, 0, 2.8)), camera.scale));
}

/** The figure under a pixel: the one whose middle is nearest, except that riders come before what carries them. */
export function figureAt(camera: Camera, figures: Iterable<Figure>, hides: Hides, pixel: Pixel): Figure | undefined {
  const all = [...figures];
  const tabbed = all.find((figure) => {
    const tab = tabOf(camera, figure, hides);
    return tab && isInside(pixel, tab);
  });
  const under = all
    .map((figure) => ({ figure, outline: outlineOf(camera, figure, hides) }))
    .filter(({ outline }) => isInside(pixel, outline));
  const uppermost = under.filter(
    ({ figure }) => !under.some((other) => other.figure.seat?.carrier === figure.piece.id),
  );
  const remove = ({ left, right, top, bottom }: Rect): number =>
    Math.hypot(pixel.x - (left + right) / 2, pixel.y - (top + bottom) / 2);
  return (
    tabbed ??
    least(uppermost, ({ outline }) => remove(outline))?.figure ??
    all.find((figure) => isOnSail(camera, figure, pixel))
  );
}

/** The square of the ladder, corvus or barricade that stands up over a pixel in the diorama. */
export function propAt(camera: Camera, props: Iterable<Prop>, hides: Hides, pixel: Pixel): Spot | null {
  const remove = (prop: Prop): number => {
    const { kind, facing, length, pitch, picks } = prop;
    const steps = picks && camera.look === 'diorama' ? Math.ceil(length * 4) : 0;
    const spine = Array.from({ length: steps }, (_, step) =>
      kind === 'barricade'
        ? { ...prop, z: prop.z + 0.2 + step * 0.12 }
        : ahead(prop, facing, (step / 4) * Math.cos(pitch), 0, (step / 4) * Math.sin(pitch)),
    );
    const gaps = spine.map((point) => {
      const { x, y } = camera.project(point);
      const gap = Math.hypot(pixel.x - x, pixel.y - y);
      return gap < camera.scale * 0.32 && !hides(point) ? gap : Infinity;
    });
    return Math.min(...gaps);
  };
  return least(props, remove)?.picks ?? null;
}
