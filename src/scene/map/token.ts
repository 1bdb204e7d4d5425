import type { Piece } from '../../battle/state';
import { remembered } from '../../grid/cache';
import type { Side } from '../../rules/sides';
import { blankCanvas, type Pen } from '../canvas';
import { ICON_SIZE } from '../icon-size';
import { iconOf } from '../icons';
import { css, INK, SIDE_COLOURS, shaded } from '../palette';

const outlines = new Map<string, Path2D>();

export function paintIcon(pen: Pen, icon: string, x: number, y: number, width: number, colour: string): void {
  pen.save();
  pen.translate(x - width / 2, y - width / 2);
  pen.scale(width / ICON_SIZE, width / ICON_SIZE);
  pen.fillStyle = colour;
  pen.fill(remembered(outlines, icon, () => new Path2D(icon)));
  pen.restore();
}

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
  Object.assign(pen, { strokeStyle: '#fff3dc', lineWidth: Math.min(4, radius * 0.09) });
  pen.stroke();
  paintIcon(pen, iconOf(type), 0, 0, radius * 1.42, '#fff');
  pen.restore();
}

/** A carrier with riders is a bare deck for them to stand on. */
export function tokenCanvas({ side, type }: Piece, pixels: number, laden: boolean): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(pixels, pixels);
  if (!laden) {
    paintToken(pen, side, type, pixels / 2, pixels / 2, pixels * 0.43);
    return canvas;
  }
  pen.roundRect(8, 8, pixels - 16, pixels - 16, side === 'attacker' ? 22 : 4);
  pen.fillStyle = '#8a6a42';
  pen.fill();
  for (const [strokeStyle, lineWidth] of [
    [INK, 13],
    [css(SIDE_COLOURS[side]), 8],
  ]) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.stroke();
  }
  return canvas;
}
