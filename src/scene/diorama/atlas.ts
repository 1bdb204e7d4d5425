import { blankCanvas } from '../canvas';
import { paintCracks, SURFACES, type Surface, type Wear } from '../tiles/surfaces';

export const ATLAS_KEY = 'surfaces';
const CELL = 64;
const MARGIN = 2;
const [WIDTH, HEIGHT] = [1024, 256];
const NAMES = Object.keys(SURFACES) as Surface[];

/** Left, top, right and bottom, as shares of a texture. */
export type Patch = readonly [number, number, number, number];

export function patchOf(surface: Surface, wear: Wear = 0): Patch {
  const [x, y] = [NAMES.indexOf(surface) * CELL, wear * CELL];
  return [(x + MARGIN) / WIDTH, (y + MARGIN) / HEIGHT, (x + CELL - MARGIN) / WIDTH, (y + CELL - MARGIN) / HEIGHT];
}

/** Snow hides a surface but not its cracks. Roofs keep their lines, and what is plain stays so. */
export function snowedOver(patch: Patch): Patch {
  const [column, wear] = [Math.floor((patch[0] * WIDTH) / CELL), Math.floor((patch[1] * HEIGHT) / CELL) as Wear];
  return ['plain', 'tiles', 'thatch'].includes(NAMES[column]) ? patch : patchOf('snow', wear);
}

/** A column for each surface, and a row for each degree of wear. */
export function paintAtlas(): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(WIDTH, HEIGHT);
  NAMES.forEach((surface, column) => {
    for (const wear of [0, 1, 2] as const) {
      pen.save();
      pen.beginPath();
      pen.rect(column * CELL, wear * CELL, CELL, CELL);
      pen.clip();
      pen.setTransform(CELL - 2 * MARGIN, 0, 0, CELL - 2 * MARGIN, column * CELL + MARGIN, wear * CELL + MARGIN);
      SURFACES[surface](pen);
      paintCracks(pen, wear);
      pen.restore();
    }
  });
  return canvas;
}
