import { clamp } from '../util/math';
import { boundsOf, type Camera, rectsOverlap, type ScreenRect } from './camera/camera';

/** The camera has come to rest once it has been still this long. */
const SETTLE_MS = 140;
/** Redrawing is too slow to follow the camera once this many redraws in a row have each held up a frame this long. */
const TOO_SLOW = { redraws: 3, ms: 50 };
/** While an animation has the camera, a slid image is enlarged or reduced by less than this. */
const MOST_SLID_ZOOM = 1.45;

export interface RedrawResult {
  changed: boolean;
  needsFrame: boolean;
}

/** Draws a part of the screen as a camera sees it, and leaves the rest. False if it is not ready to. */
type DrawPart = (drawnWith: Camera, part: ScreenRect) => boolean;

/**
 * Decides how much of the board to draw: nothing, the stale part, or all of it when the camera moves. If that proves
 * too slow, the last image is slid about with CSS instead, and redrawn when the camera rests.
 */
export class Redrawer {
  private drawn: { drawnWith: Camera; shape: string } | null = null;
  private stale: ScreenRect[] = [];
  private moved = { poseKey: '', at: 0 };
  /** While the frames after a redraw are being timed: the time of the last one, and the longest gap so far. */
  private timing: { at: number; longest: number } | null = null;
  private slowRedraws = 0;

  constructor(
    private readonly camera: Camera,
    private readonly canvas: HTMLElement,
    private readonly draw: DrawPart,
  ) {}

  /** The camera that the current image was drawn with. Stale rectangles are in its coordinates. */
  get drawnWith(): Camera {
    return this.drawn?.drawnWith ?? this.camera;
  }

  markStale(rects: readonly ScreenRect[]): void {
    for (const rect of rects) if (rectsOverlap(rect, this.camera.screen)) this.stale.push(rect);
  }

  /** `resolution` is anything that changes with the number of pixels to be drawn. */
  update(now: number, resolution: string): RedrawResult {
    const { camera, drawn } = this;
    const shape = [camera.yaw, camera.pitch, camera.width, camera.height, resolution].join();
    const hasMoved = camera.poseKey !== this.moved.poseKey;
    if (hasMoved) this.moved = { poseKey: camera.poseKey, at: now };
    const isMoving = now - this.moved.at < SETTLE_MS;
    this.timeFrame(now, hasMoved || !isMoving);

    const [isReshaped, isDisplaced] = [shape !== drawn?.shape, camera.poseKey !== this.drawnWith.poseKey];
    // A camera that follows a shot will soon be back. A close-up, though, is drawn sharp, and is not left to shrink.
    const enlarged = camera.scale / this.drawnWith.scale;
    const isPassing =
      camera.home === null
        ? isMoving
        : enlarged > 1 / MOST_SLID_ZOOM && (isMoving || (this.fillsScreen && enlarged < MOST_SLID_ZOOM));
    const slides = isDisplaced && !isReshaped && isPassing && this.slowRedraws >= TOO_SLOW.redraws;
    const whole = isReshaped || (isDisplaced && !slides);
    const redraws = whole || this.stale.length > 0;
    const drawnWith = whole ? camera.copy() : this.drawnWith;
    const isDone = !redraws || this.draw(drawnWith, whole ? camera.screen : this.stalePart);
    if (isDone) [this.drawn, this.stale] = [{ drawnWith, shape }, []];
    if (whole && !isReshaped && this.slowRedraws < TOO_SLOW.redraws) this.timing = { at: now, longest: 0 };
    this.canvas.style.transform = slides ? this.slideTransform : '';
    return { changed: redraws, needsFrame: slides || !isDone || this.timing !== null };
  }

  private get stalePart(): ScreenRect {
    const { width, height } = this.camera;
    return boundsOf(
      this.stale.flatMap(({ left, top, right, bottom }) => [
        { x: clamp(left, 0, width), y: clamp(top, 0, height) },
        { x: clamp(right, 0, width), y: clamp(bottom, 0, height) },
      ]),
    );
  }

  /** WebGL returns before it has drawn, so what a redraw cost shows only in the frames after it. */
  private timeFrame(now: number, isLast: boolean): void {
    if (!this.timing) return;
    const longest = Math.max(this.timing.longest, now - this.timing.at);
    this.timing = isLast ? null : { at: now, longest };
    if (isLast) this.slowRedraws = longest > TOO_SLOW.ms ? this.slowRedraws + 1 : 0;
  }

  /** Whether the slid and scaled image still fills the screen, or nearly. */
  private get fillsScreen(): boolean {
    const { camera, drawnWith } = this;
    const slack = camera.width * 0.02;
    const [near, far] = [0, 1].map((end) =>
      camera.project(drawnWith.unproject({ x: drawnWith.width * end, y: drawnWith.height * end })),
    );
    return near.x < slack && near.y < slack && far.x > camera.width - slack && far.y > camera.height - slack;
  }

  /** The CSS transform that lines the last image up with the camera's current position. */
  private get slideTransform(): string {
    const { camera, drawnWith } = this;
    const { x, y } = camera.project({ ...drawnWith.focus, z: 0 });
    return `translate(${x - camera.width / 2}px, ${y - camera.height / 2}px) scale(${camera.scale / drawnWith.scale})`;
  }
}
