import type { Piece } from '../../battle/state';
import { remembered } from '../../grid/cache';
import type { Side } from '../../rules/sides';
import { blankCanvas, type Pen } from '../canvas';
import { ICON_SIZE, iconOf } from '../icons';
import { css, INK, SIDE_COLOURS, shaded } from '../palette';

const outlines = new Map<string, Path2D>();

/** Attackers are round and defenders square, so that the sides differ by more than colour. */
export function paintToken(pen: Pen, side: Side, type: Piece['type'], x: number, y: number, radius: number): void {
  pen.save();
  pen.translate(x, y);
  pen.beginPath();
  if (side === 'attacker') pen.arc(0, 0, radius, 0, Math.PI * 2);
  else pen.roundRect(-radius * 0.94, -radius * 0.94, radius * 1.88, radius * 1.88, radius * 0.22);
  Object.assign(pen, { strokeStyle: INK, lineWidth: Math.min(12, radius * 0.26) });
  pen.stroke();
  pen.fillStyle = css(shaded(SIDE_COLOURS[side], 0.88));
  pen.fill();
  Object.assign(pen, { strokeStyle: '#fff3dc', lineWidth: Math.min(4, radius * 0.09), fillStyle: '#fff' });
  pen.stroke();
  const scale = (radius * 1.42) / ICON_SIZE;
  pen.scale(scale, scale);
  pen.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
  pen.fill(remembered(outlines, type, () => new Path2D(iconOf(type))));
  pen.restore();
}

export function tokenCanvas({ side, type }: Piece, pixels: number): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(pixels, pixels);
  paintToken(pen, side, type, pixels / 2, pixels / 2, pixels * 0.43);
  return canvas;
}
