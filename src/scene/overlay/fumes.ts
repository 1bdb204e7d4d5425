import { remembered } from '../../grid/cache';
import type { Pixel } from '../camera';
import { blankCanvas, type Pen } from '../canvas';
import { speck } from '../noise';
import { css, shaded } from '../palette';

const PIXELS = 64;
const sprites = new Map<string, HTMLCanvasElement>();

/** A round sprite from rings of a share of its radius, a colour and an alpha. `lit` moves its middle up and left. */
function spriteOf(key: string, lit: number, rings: [number, number, number][]): HTMLCanvasElement {
  return remembered(sprites, key, () => {
    const { canvas, pen } = blankCanvas(PIXELS, PIXELS);
    const half = PIXELS / 2;
    const gradient = pen.createRadialGradient(half * (1 - lit), half * (1 - lit * 1.3), 0, half, half, half);
    for (const [share, colour, alpha] of rings) gradient.addColorStop(share, css(colour, alpha));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, PIXELS, PIXELS);
    return canvas;
  });
}

function stamp(pen: Pen, sprite: HTMLCanvasElement, { x, y }: Pixel, radius: number, alpha: number): void {
  if (alpha <= 0 || radius <= 0) return;
  pen.globalAlpha = Math.min(1, alpha);
  pen.drawImage(sprite, x - radius, y - radius, radius * 2, radius * 2);
  pen.globalAlpha = 1;
}

/** A ball of smoke, lit from above. */
export function puff(pen: Pen, at: Pixel, radius: number, colour: number, alpha: number): void {
  const sprite = spriteOf(`puff ${colour}`, 0.25, [
    [0, shaded(colour, 1.12), 1],
    [0.72, shaded(colour, 0.82), 0.9],
    [1, shaded(colour, 0.7), 0],
  ]);
  stamp(pen, sprite, at, radius, alpha);
}

export function glow(pen: Pen, at: Pixel, radius: number, colour: number, alpha: number): void {
  stamp(
    pen,
    spriteOf(`glow ${colour}`, 0, [
      [0, colour, 1],
      [0.4, colour, 0.5],
      [1, colour, 0],
    ]),
    at,
    radius,
    alpha,
  );
}

export function fireball(pen: Pen, at: Pixel, radius: number, alpha: number): void {
  const sprite = spriteOf('fire', 0.1, [
    [0, 0xfffbd0, 1],
    [0.3, 0xffd648, 0.95],
    [0.65, 0xff8a1e, 0.62],
    [1, 0xe8420f, 0],
  ]);
  stamp(pen, sprite, at, radius, alpha);
}

/** Three tongues of flame, standing on a pixel. They sway as `phase` changes. */
export function flames(pen: Pen, { x, y }: Pixel, height: number, phase: number): void {
  glow(pen, { x, y: y - height * 0.3 }, height * 0.9, 0xff8a1e, 0.5);
  for (const [fill, size] of [
    ['#d8391a', 1],
    ['#ff9420', 0.76],
    ['#ffe873', 0.44],
  ] as const) {
    pen.beginPath();
    for (const tongue of [-1, 1, 0]) {
      const tall = height * size * (tongue ? 0.62 : 1) * (1 + 0.14 * Math.sin(phase * 1.7 + tongue * 2));
      const [foot, half] = [x + tongue * height * 0.17 * size, tall * 0.3];
      const tip = foot + tall * (tongue * 0.16 + 0.14 * Math.sin(phase + speck(tongue, 1) * 6));
      pen.moveTo(foot, y);
      pen.bezierCurveTo(foot - half * 1.6, y - tall * 0.1, foot - half * 0.3, y - tall * 0.6, tip, y - tall);
      pen.bezierCurveTo(foot + half * 0.3, y - tall * 0.6, foot + half * 1.6, y - tall * 0.1, foot, y);
    }
    pen.fillStyle = fill;
    pen.fill();
  }
}
