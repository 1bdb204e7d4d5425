import type { View } from '../../battle/core/state';
import { type Box, centreOf, type Spot, type Square } from '../../grid/square';
import type { EngineRange } from '../../preview/engine-range';
import type { MarkKind } from '../../preview/mark-kinds/mark-kinds';
import { enemyOf } from '../../rules/sides';
import { clamp, lerp } from '../../util/math';
import { minBy } from '../../util/pick';
import { percent } from '../../util/words';
import { GOLD } from '../art/palette';
import type { Pixel, ScreenRect } from '../camera/camera';
import { bearing } from '../display/piece-sprite';
import { nearestCell } from '../tiles/surroundings';
import { labelFitsIn } from './label-layout';
import type { OverlayCanvas } from './overlay-canvas';
import type { ShadeStyle } from './shading';
import { drawShading } from './shading';

const RING_COLOURS = { own: GOLD, hostile: '#ff8a6a' };
const DEAD_GROUND: ShadeStyle = {
  tint: 'rgba(12, 14, 24, 0.2)',
  hatch: { colour: 'rgba(12, 14, 24, 0.3)', gap: 9, crossed: true },
};
const BLIND_GROUND: ShadeStyle = {
  tint: 'rgba(12, 14, 24, 0.1)',
  hatch: { colour: 'rgba(12, 14, 24, 0.22)', gap: 15 },
};
const TOO_CLOSE_GROUND: ShadeStyle = {
  tint: 'rgba(40, 24, 0, 0.16)',
  hatch: { colour: 'rgba(255, 215, 102, 0.3)', gap: 9 },
};
/** In radians from the way to the enemy, so that a ring's label is not where the player aims. */
const LABEL_BEARING = 0.45;
const LABEL_POINTS = 14;

/**
 * Points a square apart round all that is within a distance of a box. Diagonals count 1, 2, 1, 2, which makes an
 * octagon. It passes between the middles of the last squares inside and the first outside.
 */
export function rangeOutline({ x, y, span }: Box, squares: number): Square[] {
  const [straight, diagonal] = [squares + 0.75, (squares + 0.75) / 1.5];
  const corners = [0, 1, 2, 3].flatMap((quarter) => {
    const [across, down] = [quarter % 3 ? -1 : 1, quarter < 2 ? 1 : -1];
    const middle = { x: x + (across > 0 ? span - 0.5 : 0.5), y: y + (down > 0 ? span - 0.5 : 0.5) };
    const bend = [
      [straight, 0],
      [diagonal, diagonal],
      [0, straight],
    ].map(([dx, dy]) => ({ x: middle.x + dx * across, y: middle.y + dy * down }));
    return quarter % 2 ? bend.reverse() : bend;
  });
  return corners.flatMap((from, place) => {
    const to = corners[(place + 1) % corners.length];
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
    return Array.from({ length: steps }, (_, step) => ({
      x: lerp(from.x, to.x, step / steps),
      y: lerp(from.y, to.y, step / steps),
    }));
  });
}

/** The nearest point of the board, on the ground. */
function onGround({ board }: View, square: Square): Spot {
  const [x, y] = [clamp(square.x, 0, board.width), clamp(square.y, 0, board.height)];
  return {
    x,
    y,
    z: nearestCell(board, Math.floor(x), Math.floor(y)).ground,
  };
}

function isWithinBoard({ board }: View, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x <= board.width && y <= board.height;
}

/** A ring is faint where it passes behind something. */
function drawRing(
  overlay: OverlayCanvas,
  view: View,
  range: EngineRange,
  squares: number,
  width: number,
  dashes: number[],
): void {
  const outline = rangeOutline(range.origin, squares);
  const [shown, hidden]: Pixel[][][] = [[], []];
  let last: Pixel[][] | null = null;
  outline.forEach((from, place) => {
    const to = outline[(place + 1) % outline.length];
    const [a, b] = [onGround(view, from), onGround(view, to)];
    const lines =
      !isWithinBoard(view, from) || !isWithinBoard(view, to)
        ? null
        : overlay.isHidden({ ...a, z: a.z + 0.1 })
          ? hidden
          : shown;
    if (lines && lines !== last) lines.push([overlay.project(a)]);
    lines?.at(-1)?.push(overlay.project(b));
    last = lines;
  });
  const colour = RING_COLOURS[range.hostile ? 'hostile' : 'own'];
  overlay.lines(shown, colour, width, false, dashes);
  overlay.ctx.globalAlpha = 0.55;
  overlay.lines(hidden, colour, 1, false, [2, 5]);
  overlay.ctx.globalAlpha = 1;
}

/** Labels the ground at a distance, where no panel covers the words, and on the side of the enemy if it can. */
function labelAtDistance(
  overlay: OverlayCanvas,
  view: View,
  range: EngineRange,
  uncovered: ScreenRect,
  squares: number,
  kind: MarkKind,
  text: string,
): void {
  const [middle, size] = [centreOf(range.origin), overlay.sizeOf(text, LABEL_POINTS)];
  const wanted = bearing(middle, view.camps[range.hostile ? view.side : enemyOf(view.side)]) + LABEL_BEARING;
  const places = rangeOutline(range.origin, squares)
    .filter((point) => isWithinBoard(view, point))
    .map((point) => ({ at: overlay.project(onGround(view, point)), turn: -Math.cos(bearing(middle, point) - wanted) }))
    .filter(({ at }) => labelFitsIn({ at, ...size }, uncovered));
  const place = minBy(places, ({ turn }) => turn);
  if (place) overlay.label(kind, text, place.at, RING_COLOURS[range.hostile ? 'hostile' : 'own'], LABEL_POINTS);
}

/** Draws the ground that an engine cannot shoot at, and a labelled ring at each distance where its odds change. */
export function drawEngineRange(overlay: OverlayCanvas, view: View, range: EngineRange, uncovered: ScreenRect): void {
  const { least, most, furthest, bands, shading, unseenCost } = range;
  drawShading(overlay, shading, [unseenCost === null ? DEAD_GROUND : BLIND_GROUND, TOO_CLOSE_GROUND]);
  if (least > 0) {
    drawRing(overlay, view, range, least - 1, 2.5, []);
    labelAtDistance(overlay, view, range, uncovered, Math.max(0, least - 4), 'too-close', 'too close to shoot');
  }
  for (const { from, cost } of bands.slice(1)) {
    drawRing(overlay, view, range, from - 1, 1.5, [9, 7]);
    labelAtDistance(overlay, view, range, uncovered, from, 'far-band', `beyond: −${percent(cost)} to hit`);
  }
  if (most >= furthest) return;
  drawRing(overlay, view, range, most, 2.5, []);
  labelAtDistance(overlay, view, range, uncovered, most + 1, 'too-far', 'too far');
}
