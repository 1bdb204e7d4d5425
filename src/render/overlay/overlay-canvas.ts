import type { Box, Spot } from '../../grid/square';
import type { MarkKind } from '../../preview/mark-kinds/mark-kinds';
import { clamp } from '../../util/math';
import { type Context2D, fillPolygons, strokePath, tracePath } from '../art/canvas';
import { INK } from '../art/palette';
import { type Camera, type Pixel, rectCorners, type ScreenRect } from '../camera/camera';
import { lightOf, type SkyLight } from '../sky/light';
import { type Label, layOutLabels, type PlacedLabel } from './label-layout';

/** In pixels: how far a label may usually move to find room, and how far before a line ties it to its place. */
const [LABEL_LEEWAY, TIED_FROM] = [70, 14];

function fontOf(size: number): string {
  return `700 ${size}px Figures, "Alegreya Sans", sans-serif`;
}

/** A transparent 2D canvas over the board, with methods that draw by board position. */
export class OverlayCanvas {
  light: SkyLight = lightOf({});
  hidesText = false;
  /** The labels of the last frame. */
  placedLabels: readonly PlacedLabel[] = [];
  private labels: Label[] = [];
  private keptClear: ScreenRect[] = [];

  constructor(
    readonly ctx: Context2D,
    readonly camera: Camera,
    readonly isHidden: (point: Spot) => boolean = () => false,
  ) {}

  /** Pixels to a square, within limits that keep a mark legible. */
  get unit(): number {
    return clamp(this.camera.scale, 14 * this.camera.uiScale, 44 * this.camera.uiScale);
  }

  /** Pale marks do not show on it. */
  get isOnBrightSnow(): boolean {
    return this.light.weather === 'snow' && this.light.time !== 'night';
  }

  project(point: Spot): Pixel {
    return this.camera.project(point);
  }

  middleOf({ x, y, z }: Spot): Pixel {
    return this.project({ x: x + 0.5, y: y + 0.5, z });
  }

  cornersOf({ x, y, span }: Box, z: number, inset: number = 0): Pixel[] {
    const rect = { left: x + inset, top: y + inset, right: x + span - inset, bottom: y + span - inset };
    return rectCorners(rect).map((corner) => this.project({ ...corner, z }));
  }

  fill(polygons: readonly Pixel[][], colour: string): void {
    fillPolygons(this.ctx, polygons, colour);
  }

  /** Lines with a dark edge, so that they show on any ground. */
  lines(
    lines: readonly Pixel[][],
    colour: string,
    width: number,
    closed: boolean = false,
    dashes: number[] = [],
  ): void {
    const [{ ctx }, { uiScale }] = [this, this.camera];
    ctx.beginPath();
    for (const line of lines) tracePath(ctx, line, closed);
    ctx.setLineDash(dashes.map((dash) => dash * uiScale));
    Object.assign(ctx, { lineJoin: 'round', lineCap: 'round' });
    strokePath(ctx, `rgba(10, 12, 18, ${this.light.weather === 'snow' ? 0.85 : 0.5})`, (width + 2) * uiScale);
    strokePath(ctx, colour, width * uiScale);
    ctx.setLineDash([]);
  }

  /** A circle on the ground, or the fraction of it that is nearest the viewer. */
  ring({ x, y, z }: Spot, radius: number, share: number = 1): Pixel[] {
    return Array.from({ length: 28 }, (_, step) => {
      const angle = (step / 27 - 0.5) * share * Math.PI * 2 + Math.PI / 2 - this.camera.yaw;
      return this.project({ x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius, z });
    });
  }

  /** No label of this frame will cover the rectangle. */
  keepClear(rect: ScreenRect): void {
    this.keptClear.push(rect);
  }

  /** Words that `drawLabels` will write as near `at` as there is room. Earlier labels get the better places. */
  label(kind: MarkKind, text: string, at: Pixel, colour: string, points: number, leeway: number = LABEL_LEEWAY): void {
    this.addLabel({ kind, at, ...this.words(text, colour, points), leeway: leeway * this.camera.uiScale });
  }

  /** The size of a label of words, and how to paint it. */
  words(text: string, colour: string, points: number): Pick<Label, 'width' | 'height' | 'paint'> {
    return { ...this.sizeOf(text, points), paint: (place) => this.text(text, place, colour, points) };
  }

  addLabel(label: Label): void {
    if (!this.hidesText) this.labels.push(label);
  }

  sizeOf(text: string, points: number): { width: number; height: number } {
    const size = points * this.camera.uiScale;
    this.ctx.font = fontOf(size);
    return { width: this.ctx.measureText(text).width + 3, height: size + 2 };
  }

  /** Draws the labels that this frame has asked for. One that had to move far is tied to its place by a line. */
  drawLabels(): void {
    const { placed, cramped } = layOutLabels(this.labels, this.keptClear, this.camera.screen);
    const ties = placed.flatMap(({ label: { kind, at }, left, right, top, bottom }) => {
      const end = { x: clamp(at.x, left, right), y: clamp(at.y, top, bottom) };
      return kind !== 'caption' && Math.hypot(end.x - at.x, end.y - at.y) > TIED_FROM ? [[at, end]] : [];
    });
    this.lines(ties, 'rgba(255, 255, 255, 0.75)', 0.8);
    for (const label of cramped) label.paintCramped?.();
    for (const { label, left, right, top, bottom } of placed)
      label.paint({ x: (left + right) / 2, y: (top + bottom) / 2 });
    Object.assign(this, { placedLabels: placed, labels: [], keptClear: [] });
  }

  /** Writes at once, over whatever is there. Words on a battle's board go through `label`. */
  text(text: string, { x, y }: Pixel, colour: string, points: number): void {
    const [{ ctx }, size] = [this, points * this.camera.uiScale];
    if (this.hidesText) return;
    Object.assign(ctx, {
      font: fontOf(size),
      textAlign: 'center',
      textBaseline: 'middle',
    });
    Object.assign(ctx, { lineJoin: 'round', lineWidth: Math.max(3, size / 4.5), strokeStyle: INK, fillStyle: colour });
    ctx.strokeText(text, x, y);
    ctx.fillText(text, x, y);
  }
}
