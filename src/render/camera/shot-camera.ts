import type { Spot } from '../../grid/square';
import { clamp, lerp } from '../../util/math';
import type { Camera, Pixel, ScreenRect } from './camera';

/** The camera zooms in by at most `most`, and never so far that fewer than `squares` fill the screen's height. */
const ZOOM_IN = { most: 1.4, squares: 17 };
/** So many squares fill the screen's height in a close-up. */
const CLOSE_UP_SQUARES = 15;

/** The pan, in pixels, that brings a pixel well inside a part of the screen. */
export function panToReveal(camera: Camera, { x, y }: Pixel, room: ScreenRect): Pixel {
  const margin = Math.min(camera.width, camera.height) / 8;
  return {
    x: clamp(x, room.left + margin, room.right - margin) - x,
    y: clamp(y, room.top + margin, room.bottom - margin) - y,
  };
}

/** Moves the camera after a lobbed shot or to a breach, and then returns it to exactly where the player had it. */
export class ShotCamera {
  private yielded = false;

  constructor(
    private readonly camera: Camera,
    private readonly room: () => ScreenRect,
  ) {}

  /** Whether the player has moved the camera since the last `resume`. */
  get hasYielded(): boolean {
    return this.yielded;
  }

  /** With a `pull` of 0 the camera is at home, and at 1 it is close on the point. */
  follow(point: Spot, pull: number): void {
    const { camera } = this;
    if (this.yielded) return;
    this.end();
    if (pull === 0) return;
    camera.home = { focus: camera.focus, scale: camera.scale };
    const push = clamp(camera.height / ZOOM_IN.squares / camera.scale, 1, ZOOM_IN.most);
    camera.zoom(1 + (push - 1) * pull, camera.project(point));
    const { x, y } = panToReveal(camera, camera.project(point), this.room());
    camera.pan(x * pull, y * pull);
  }

  /** Goes on from where `follow` or `end` has left the camera. With a `pull` of 1 the point is central, and close. */
  closeIn(point: Spot, pull: number): void {
    const { camera } = this;
    if (this.yielded || pull === 0) return;
    camera.home ??= { focus: camera.focus, scale: camera.scale };
    camera.zoom(Math.max(1, camera.height / CLOSE_UP_SQUARES / camera.scale) ** pull, camera.project(point));
    const [{ x, y }, { left, top, right, bottom }] = [camera.project(point), this.room()];
    camera.pan(((left + right) / 2 - x) * pull, (lerp(top, bottom, 0.6) - y) * pull);
  }

  /** Puts the camera back at once. */
  end(): void {
    Object.assign(this.camera, this.camera.home, { home: null });
  }

  /** Stops following, and leaves the camera where it is for the player. */
  yield(): void {
    this.yielded = true;
    this.camera.home = null;
  }

  resume(): void {
    this.yielded = false;
  }
}
