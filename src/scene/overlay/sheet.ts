import type { Box, Spot } from '../../grid/square';
import type { Camera, Pixel } from '../camera';
import { type Pen, trace } from '../canvas';
import { clamp } from '../noise';
import { INK } from '../palette';
import { type Light, lightOf } from '../sky/light';

/** A clear sheet over the picture, on which things are drawn by their place on the board. */
export class Sheet {
  light: Light = lightOf({});
  /** Scenery has no captions. */
  wordless = false;

  constructor(
    readonly pen: Pen,
    readonly camera: Camera,
    readonly hides: (point: Spot) => boolean = () => false,
  ) {}

  /** Pixels to a square, within limits that keep a mark legible. */
  get unit(): number {
    return clamp(this.camera.scale, 14 * this.camera.largeness, 44 * this.camera.largeness);
  }

  middleOf({ x, y, z }: Spot): Pixel {
    return this.camera.project({ x: x + 0.5, y: y + 0.5, z });
  }

  cornersOf({ x, y, span }: Box, z: number, inset: number = 0): Pixel[] {
    const [near, far] = [inset, span - inset];
    return [
      [near, near],
      [far, near],
      [far, far],
      [near, far],
    ].map(([dx, dy]) => this.camera.project({ x: x + dx, y: y + dy, z }));
  }

  fill(polygons: readonly Pixel[][], colour: string): void {
    this.pen.beginPath();
    for (const polygon of polygons) trace(this.pen, polygon);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** Lines with a dark edge, so that they show on any ground. */
  lines(
    lines: readonly Pixel[][],
    colour: string,
    width: number,
    closed: boolean = false,
    dashes: number[] = [],
  ): void {
    const [{ pen }, { largeness }] = [this, this.camera];
    pen.beginPath();
    for (const line of lines) trace(pen, line, closed);
    pen.setLineDash(dashes.map((dash) => dash * largeness));
    Object.assign(pen, {
      lineJoin: 'round',
      lineCap: 'round',
      strokeStyle: `rgba(10, 12, 18, ${this.light.weather === 'snow' ? 0.85 : 0.5})`,
      lineWidth: (width + 2) * largeness,
    });
    pen.stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * largeness });
    pen.stroke();
    pen.setLineDash([]);
  }

  /** A circle on the ground, or the share of it that is nearest the viewer. */
  ring({ x, y, z }: Spot, radius: number, share: number = 1): Pixel[] {
    return Array.from({ length: 28 }, (_, step) => {
      const angle = (step / 27 - 0.5) * share * Math.PI * 2 + Math.PI / 2 - this.camera.yaw;
      return this.camera.project({ x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius, z });
    });
  }

  text(text: string, { x, y }: Pixel, colour: string, points: number): void {
    const [{ pen }, size] = [this, points * this.camera.largeness];
    if (this.wordless) return;
    Object.assign(pen, {
      font: `700 ${size}px Figures, "Alegreya Sans", sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    Object.assign(pen, { lineJoin: 'round', lineWidth: Math.max(3, size / 4.5), strokeStyle: INK, fillStyle: colour });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}
