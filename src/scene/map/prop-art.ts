import { blankCanvas, block, disc, type Pen, trace } from '../canvas';
import { speck } from '../noise';
import { css, INK, SIDE_COLOURS, shaded } from '../palette';
import type { Prop, PropKind } from '../props';

export const PROP_PIXELS = 48;
/** Each is painted this many squares past both its ends. */
export const PROP_MARGIN = 0.5;

/** Paints from its hinge along the x axis, in squares. */
type Painter = (pen: Pen, length: number, colour: string) => void;

function planks(wood: number, edge?: string): Painter {
  return (pen, length, colour) => {
    block(pen, -0.15, -0.48, length + 0.3, 0.96, INK);
    for (let board = 0; board * 0.2 < length + 0.1; board++)
      block(pen, board * 0.2 - 0.1, -0.44, 0.17, 0.88, css(shaded(wood, 0.88 + 0.22 * speck(board, 1))));
    for (const y of [-0.45, 0.35]) block(pen, -0.12, y, length + 0.24, 0.1, edge ?? colour);
  };
}

function stroke(pen: Pen, colour: string, width: number, ...lines: number[][]): void {
  pen.beginPath();
  for (const [x, y, toX, toY] of lines)
    trace(
      pen,
      [
        { x, y },
        { x: toX, y: toY },
      ],
      false,
    );
  for (const [strokeStyle, lineWidth] of [
    [INK, width + 0.06],
    [colour, width],
  ]) {
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: 'round' });
    pen.stroke();
  }
}

const PAINTERS: Record<PropKind, Painter> = {
  ladder: (pen, length, colour) => {
    const rungs = Array.from({ length: 6 }, (_, rung) => ((rung + 0.5) * length) / 6);
    stroke(pen, '#f0d08e', 0.07, ...rungs.map((x) => [x, -0.3, x, 0.3]));
    stroke(pen, colour, 0.09, [0, -0.32, length, -0.32], [0, 0.32, length, 0.32]);
  },
  bridge: planks(0xdcb574),
  ramp: planks(0xdcb574),
  corvus: (pen, length, colour) => {
    planks(0xb38d58)(pen, length, colour);
    stroke(pen, '#cdd3dc', 0.1, [length - 0.25, -0.2, length + 0.15, 0], [length - 0.25, 0.2, length + 0.15, 0]);
  },
  drawbridge: planks(0x94663a, '#50555e'),
  barricade: (pen, _, colour) => {
    stroke(
      pen,
      '#dcb574',
      0.09,
      ...[-0.3, 0, 0.3].flatMap((y) => [
        [-0.36, y - 0.12, 0.36, y + 0.12],
        [-0.36, y + 0.12, 0.36, y - 0.12],
      ]),
    );
    stroke(pen, colour, 0.14, [0, -0.42, 0, 0.42]);
  },
  postern: (pen) => {
    block(pen, -0.3, -0.36, 0.42, 0.72, INK);
    for (const y of [-0.3, -0.09, 0.12]) block(pen, -0.25, y, 0.32, 0.18, '#b9793c');
    stroke(pen, '#fff3dc', 0.05, [0.22, -0.14, 0.38, 0], [0.22, 0.14, 0.38, 0]);
  },
  ice: (pen) => {
    block(pen, -0.5, -0.5, 1, 1, 'rgba(200, 239, 255, 0.8)');
    for (const [x, y, width] of [
      [-0.35, -0.25, 0.45],
      [-0.1, 0.05, 0.5],
      [-0.4, 0.3, 0.3],
    ])
      block(pen, x, y, width, 0.04, '#fff');
  },
  bomb: (pen) => {
    disc(pen, 0, 0, 0.38, '#fff3dc');
    disc(pen, 0, 0, 0.33, '#23252c');
    disc(pen, -0.1, -0.1, 0.09, '#767b88');
  },
};

/** A prop from above, at the length that it is shown. */
export function propCanvas({ kind, side }: Prop, length: number): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(Math.ceil((length + PROP_MARGIN * 2) * PROP_PIXELS), PROP_PIXELS);
  pen.setTransform(PROP_PIXELS, 0, 0, PROP_PIXELS, PROP_MARGIN * PROP_PIXELS, PROP_PIXELS / 2);
  PAINTERS[kind](pen, length, css(SIDE_COLOURS[side]));
  return canvas;
}
