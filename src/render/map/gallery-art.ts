import type { Side } from '../../rules/sides';
import { blankCanvas, fillRect, strokePath } from '../art/canvas';
import { cssColour, cssShade, INK, SIDE_COLOURS } from '../art/palette';

const ROOFING = 0xc79a5a;
const PLANKS = 7;

/**
 * A gallery from above, facing east: a pitched roof on four wheels, with its side's colour along the ridge. The middle
 * of the roof is left off if there is something under it to show.
 */
export function galleryCanvas(side: Side, pixels: number, isCarrying: boolean): HTMLCanvasElement {
  const { canvas, ctx } = blankCanvas(pixels, pixels);
  ctx.scale(pixels, pixels);
  for (const x of [0.14, 0.66]) for (const y of [0.01, 0.87]) fillRect(ctx, x, y, 0.2, 0.12, INK);
  fillRect(ctx, 0.02, 0.08, 0.96, 0.84, INK);
  for (let plank = 0; plank < PLANKS; plank++) {
    const [x, light] = [0.055 + (plank * 0.9) / PLANKS, plank % 2 ? 0.92 : 1];
    fillRect(ctx, x, 0.115, 0.9 / PLANKS - 0.014, 0.385, cssShade(ROOFING, light * 1.12));
    fillRect(ctx, x, 0.5, 0.9 / PLANKS - 0.014, 0.385, cssShade(ROOFING, light * 0.68));
  }
  ctx.beginPath();
  if (isCarrying) ctx.rect(0.06, 0.28, 0.88, 0.44);
  else ctx.roundRect(0.05, 0.42, 0.9, 0.16, side === 'attacker' ? 0.08 : 0);
  ctx.fillStyle = isCarrying ? '#3a2c1e' : cssColour(SIDE_COLOURS[side]);
  ctx.fill();
  strokePath(ctx, isCarrying ? cssColour(SIDE_COLOURS[side]) : INK, isCarrying ? 0.06 : 0.025);
  return canvas;
}
