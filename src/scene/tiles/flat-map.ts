import type { Board } from '../../grid/board';
import { blankCanvas } from '../canvas';
import { groundLayers, type Layer, worksLayers } from './layers';
import { paintShade } from './shade';
import { TILE, tileset } from './tileset';

/** On the map, shadows fall to the south-east, and are short. */
export const MAP_SHADOW = { x: 0.16, y: 0.2 };

/** The map's own tiles on a plain canvas, at some pixels to a square: for the minimap and the level list. */
export function paintFlatMap(board: Board, scale: number): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(board.width * scale, board.height * scale);
  const paint = ({ origin, rows }: Layer): void => {
    rows.forEach((row, y) => {
      row.forEach((index, x) => {
        if (index < 0) return;
        const from = tileset.placeOf(index);
        pen.drawImage(
          tileset.canvas,
          from.x,
          from.y,
          TILE,
          TILE,
          (x + origin) * scale,
          (y + origin) * scale,
          scale,
          scale,
        );
      });
    });
  };
  groundLayers(board, 0).forEach(paint);
  pen.drawImage(paintShade(board, 0, MAP_SHADOW, true), 0, 0, canvas.width, canvas.height);
  worksLayers(board)
    .filter(({ upright }) => !upright)
    .forEach(paint);
  return canvas;
}
