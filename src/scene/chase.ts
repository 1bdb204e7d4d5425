import type { Spot } from '../grid/square';
import type { Camera, Pixel, Rect } from './camera';
import { clamp } from './noise';

/** How much nearer the camera comes, unless that would give more than so many squares to the screen's height. */
const PUSH = { most: 1.4, squares: 17 };

/** How far the picture must move to bring a pixel well inside a part of the screen. */
export function shortfall(camera: Camera, { x, y }: Pixel, room: Rect): Pixel {
  const margin = Math.min(camera.width, camera.height) / 8;
  return {
    x: clamp(x, room.left + margin, room.right - margin) - x,
    y: clamp(y, room.top + margin, room.bottom - margin) - y,
  };
}

/** Takes the camera after a stone, and brings it back to just where the player had it. */
export class Chase {
  private yielded = false;

  constructor(
    private readonly camera: Camera,
    private readonly room: () => Rect,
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
    const push = clamp(camera.height / PUSH.squares / camera.scale, 1, PUSH.most);
    camera.zoom(1 + (push - 1) * pull, camera.project(point));
    const { x, y } = shortfall(camera, camera.project(point), this.room());
    camera.pan(x * pull, y * pull);
  }

  /** Puts the camera back at once. */
  end(): void {
    Object.assign(this.camera, this.camera.home, { home: null });
  }

  /** Leaves the camera to the player, wherever it is. */
  yield(): void {
    this.yielded = true;
    this.camera.home = null;
  }

  resume(): void {
    this.yielded = false;
  }
}
