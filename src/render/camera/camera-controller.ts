import type { View } from '../../battle/core/state';
import type { Spot } from '../../grid/square';
import type { Camera, ScreenRect } from './camera';
import { type FramingSubject, frameBattle } from './framing';
import { panToReveal, ShotCamera } from './shot-camera';

/** The camera follows no shots for this long after the player has moved it. */
const HANDS_OFF_MS = 700;

interface CameraOwner {
  view(): View;
  /** What `recentre` shows. */
  subject: FramingSubject;
  /** The part of the screen that no panel covers. */
  uncoveredRect(): ScreenRect;
  /** More room beside that, which only a card covers. */
  spareRect(): ScreenRect | null;
  onMove(): void;
}

/** Moves the camera for the player and for the animations. When both want it, the player wins. */
export class CameraController {
  readonly shotCamera: ShotCamera;
  private lastMovedByPlayer = -Infinity;

  constructor(
    private readonly camera: Camera,
    private readonly owner: CameraOwner,
  ) {
    this.shotCamera = new ShotCamera(camera, owner.uncoveredRect);
  }

  /** Moves the camera for the player, which stops it following a shot. */
  move(move: (camera: Camera) => void): void {
    this.shotCamera.yield();
    this.lastMovedByPlayer = performance.now();
    move(this.camera);
    this.owner.onMove();
  }

  /** Frames the battle without counting as the player's move. */
  frame(): void {
    const { view, uncoveredRect, spareRect, subject } = this.owner;
    frameBattle(this.camera, view(), uncoveredRect(), subject, spareRect());
  }

  recentre(): void {
    this.move(() => this.frame());
  }

  /** Pans only if the point is off the screen or, with `clearOfPanels`, under a panel, and no further than it must. */
  bringIntoView(point: Spot, clearOfPanels: boolean = false): void {
    const { camera, owner } = this;
    const { x, y } = camera.project(point);
    const uncovered = owner.uncoveredRect();
    const { left, top, right, bottom } = clearOfPanels ? uncovered : camera.screen;
    if (x > left && y > top && x < right && y < bottom) return;
    const by = panToReveal(camera, { x, y }, uncovered);
    this.shotCamera.end();
    camera.pan(by.x, by.y);
    owner.onMove();
  }

  /** Lets the animations move the camera again, unless the player has only just moved it. */
  resumeFollowing(): void {
    if (performance.now() - this.lastMovedByPlayer > HANDS_OFF_MS) this.shotCamera.resume();
  }

  /** Brings an animated event into view, unless the player has the camera or it is following a shot. */
  follow(point: Spot): void {
    if (!this.shotCamera.hasYielded && !this.camera.home) this.bringIntoView(point);
  }
}
