import { ORTHOGONALS, type Spot, type Square, shifted } from '../../grid/square';
import type { Pixel } from '../camera';
import type { Sheet } from './sheet';

/** Whether something stands between a point and the viewer. */
export type Hides = (point: Spot) => boolean;

/** A tinted area with a line round it. Squares behind a wall keep only a faint line, so that it is not painted over. */
export function drawArea(
  sheet: Sheet,
  spots: readonly Spot[],
  hides: Hides,
  tint: string,
  dashes: number[],
  edge: string = 'rgba(255, 255, 255, 0.9)',
): void {
  const keyOf = ({ x, y }: Square): number => y * 1024 + x;
  const heights = new Map(spots.map((spot) => [keyOf(spot), spot.z]));
  const [tiles, edges, hiddenEdges]: Pixel[][][] = [[], [], []];
  for (const spot of spots) {
    const corners = sheet.cornersOf({ ...spot, span: 1 }, spot.z);
    const hidden = hides({ x: spot.x + 0.5, y: spot.y + 0.5, z: spot.z });
    if (!hidden) tiles.push(corners);
    ORTHOGONALS.forEach((by, side) => {
      if (heights.get(keyOf(shifted(spot, by))) !== spot.z)
        (hidden ? hiddenEdges : edges).push([corners[side], corners[(side + 1) % 4]]);
    });
  }
  sheet.fill(tiles, tint);
  sheet.lines(edges, edge, 1.5, false, dashes);
  sheet.pen.globalAlpha = 0.3;
  sheet.lines(hiddenEdges, '#fff', 1, false, [2, 4]);
  sheet.pen.globalAlpha = 1;
}
