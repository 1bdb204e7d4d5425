import type { Sky } from '../../level/sky';
import { blankCanvas, type Pen } from '../canvas';
import { speck } from '../noise';
import { glow } from '../overlay/fumes';

type Falling = Exclude<Sky['weather'], 'clear'>;

/** The side of the tile that is repeated over the screen, in CSS pixels, and the pixels that are painted for each. */
const [TILE, FINENESS] = [360, 2];
const MARGIN = 30;

interface Fall {
  count: number;
  /** How long the nearest take to cross a tile, and how far they are blown aside, in degrees. */
  ms: number;
  slant: number;
  paint(pen: Pen, x: number, y: number, size: number): void;
}

const FALLS: Record<Falling, Fall> = {
  rain: {
    count: 64,
    ms: 420,
    slant: -12,
    paint(pen, x, y, size) {
      pen.fillStyle = `rgba(214, 228, 246, ${0.14 + size * 0.26})`;
      pen.fillRect(x, y, 0.7 + size * 0.6, 10 + size * 18);
    },
  },
  snow: {
    count: 38,
    ms: 5200,
    slant: -9,
    paint: (pen, x, y, size) => glow(pen, { x, y }, 1.8 + size * size * 3.6, 0xffffff, 0.65 + size * 0.35),
  },
};

function tileOf({ count, paint }: Fall): HTMLCanvasElement {
  const { canvas, pen } = blankCanvas(TILE * FINENESS, TILE * FINENESS);
  pen.scale(FINENESS, FINENESS);
  for (let drop = 0; drop < count; drop++)
    paint(pen, 6 + speck(drop, 1) * (TILE - 12), 6 + speck(drop, 2) * (TILE - MARGIN), speck(drop, 3));
  return canvas;
}

/** Rain or snow, caught still over a whole canvas. */
export function paintDownfall(pen: Pen, weather: Sky['weather']): void {
  if (weather === 'clear') return;
  const [fall, { width, height }] = [FALLS[weather], pen.canvas];
  const pattern = pen.createPattern(tileOf(fall), 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().skewX(fall.slant).scale(width / (TILE * FINENESS * 2.5)));
  pen.fillStyle = pattern;
  pen.fillRect(0, 0, width, height);
}

/** Falling rain or snow: tiled layers that the browser slides by itself, with no script and no drawing. */
export class Downfall {
  readonly element = document.createElement('div');
  private weather: Sky['weather'] = 'clear';
  private slides: Animation[] = [];

  constructor(private readonly layers: number) {
    this.element.style.cssText = 'position: absolute; inset: 0; overflow: hidden; pointer-events: none';
  }

  /** With no GPU even a sliding layer is costly, so there it is given a time, and moves only in frames that are drawn anyway. */
  show(weather: Sky['weather'], time: number | null): void {
    if (weather !== this.weather) this.change(weather);
    if (time !== null) for (const slide of this.slides) Object.assign(slide, { playbackRate: 0, currentTime: time });
  }

  private change(weather: Sky['weather']): void {
    this.weather = weather;
    this.element.replaceChildren();
    this.slides = [];
    if (weather === 'clear') return;
    const fall = FALLS[weather];
    const tile = tileOf(fall).toDataURL();
    for (let depth = 0; depth < this.layers; depth++) {
      const side = Math.round(TILE / (1 + depth * 0.6));
      const layer = this.element.appendChild(document.createElement('div'));
      layer.style.cssText = `position: absolute; inset: -${side}px -30vh 0; background: url(${tile}) 0 0 / ${side}px`;
      const transform = [0, side].map((down) => `skewX(${fall.slant * (1 + depth * 0.4)}deg) translateY(${down}px)`);
      this.slides.push(layer.animate({ transform }, { duration: fall.ms, iterations: Infinity }));
    }
  }
}
