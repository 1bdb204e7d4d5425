import type { View } from '../../battle/state';
import { type Bay, flagOf, hasPost, pointIn, standsOf, TIERS, tierOf } from '../arena/stands';
import { tiltOf } from '../arena/venue';
import { blankCanvas, disc, type Pen, trace } from '../canvas';
import { css, INK, SIDE_COLOURS, shaded } from '../palette';

/** In squares: how far past the board the picture goes. */
export const ARENA_MARGIN = 8;
const LARGEST = 2048;
const [PLANKS, LINEN] = [0x9a7748, 0xf7ecd2];

function band(pen: Pen, bay: Bay, near: number, far: number, colours: readonly number[]): void {
  colours.forEach((colour, stripe) => {
    const [from, to] = [stripe / colours.length, (stripe + 1) / colours.length];
    pen.beginPath();
    trace(pen, [pointIn(bay, from, near), pointIn(bay, to, near), pointIn(bay, to, far), pointIn(bay, from, far)]);
    pen.fillStyle = css(colour);
    pen.fill();
  });
}

/** The stands or the rope from above, and a joust's barrier. */
export function arenaCanvas(view: View): HTMLCanvasElement {
  const [width, height] = [view.board.width, view.board.height].map((length) => length + 2 * ARENA_MARGIN);
  const scale = Math.min(48, Math.floor(LARGEST / Math.max(width, height)));
  const { canvas, pen } = blankCanvas(width * scale, height * scale);
  pen.setTransform(scale, 0, 0, scale, ARENA_MARGIN * scale, ARENA_MARGIN * scale);
  const [{ bays, rows, spectators }, tilt] = [standsOf(view), tiltOf(view)];
  for (const bay of bays) {
    const stripes = [0, 1, 2, 3].map((stripe) => (stripe % 2 ? LINEN : SIDE_COLOURS[bay.side]));
    band(pen, bay, TIERS.fence - 0.08, TIERS.fence + (rows ? 0.14 : 0.04), stripes);
    for (let row = 0; row < rows; row++)
      band(pen, bay, tierOf(row).out, tierOf(row + 1).out, [shaded(PLANKS, row % 2 ? 0.86 : 1)]);
    if (rows > 0) band(pen, bay, tierOf(rows).out, tierOf(rows).out + 1, stripes);
    const { x, y } = pointIn(bay, 0, TIERS.fence);
    if (hasPost(bay)) disc(pen, x, y, 0.12, INK);
  }
  for (const spectator of spectators) {
    const [{ x, y, cloth, skin }, side] = [spectator, flagOf(view, spectator)];
    disc(pen, x, y, 0.29, side ? '#fff' : INK);
    disc(pen, x, y, 0.25, css(side ? SIDE_COLOURS[side] : shaded(cloth, 0.85)));
    disc(pen, x, y, 0.12, css(skin));
  }
  if (!tilt) return canvas;
  pen.beginPath();
  trace(pen, tilt, false);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 0.3 }).stroke();
  Object.assign(pen, { strokeStyle: css(LINEN), lineWidth: 0.2 }).stroke();
  pen.setLineDash([0.5, 0.5]);
  Object.assign(pen, { strokeStyle: css(SIDE_COLOURS.attacker) }).stroke();
  return canvas;
}
