import type { View } from '../../battle/core/state';
import type { Spot } from '../../grid/square';
import { zoneSquares } from '../../level/muster';
import { standingPoint } from '../display/piece-sprite';
import type { Camera, ScreenRect } from './camera';
import { type FramingSubject, faceWalls, frameBattle } from './framing';
import { revealBeside, zoomInKeeping } from './reveal';
import { panToReveal, ShotCamera } from './shot-camera';

/** The camera follows no shots for this long after the player has moved it. */
const HANDS_OFF_MS = 700;
/** The fewest pixels to a square at which pieces can be told apart on a touch screen, and tapped. */
const FINGER_SCALE = 16;

interface CameraOwner {
  view(): View;
  /** What `showAll` shows. */
  subject: FramingSubject;
  /** The part of the screen that no panel covers. */
  uncoveredRect(): ScreenRect;
  /** More room beside that, which only a card covers. */
  spareRect(): ScreenRect | null;
  /** Whether it is a battle on a touch screen. */
  isPlayedByTouch(): boolean;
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

  /** Turns the board to suit the way that a phone is held, and frames it. */
  fitToScreen(isUpright: boolean): void {
    if (this.owner.isPlayedByTouch()) faceWalls(this.camera, this.owner.view(), isUpright);
    this.frame();
  }

  /** Frames the battle without counting as the player's move. If all of it would be too small, his own side is kept in view. */
  private frame(): void {
    const [view, { uncoveredRect, isPlayedByTouch }] = [this.owner.view(), this.owner];
    this.frameAll();
    if (!isPlayedByTouch()) return;
    const zone = view.muster?.list ? zoneSquares(view.muster.list.zone).map((square) => ({ ...square, z: 0 })) : [];
    const own = view.pieces.filter(({ side }) => side === view.side).map((piece) => standingPoint(view.board, piece));
    zoomInKeeping(this.camera, FINGER_SCALE, [...zone, ...own], uncoveredRect());
  }

  recentre(): void {
    this.move(() => this.frame());
  }

  /** Shows the whole battle, however small that makes it. */
  showAll(): void {
    this.move(() => this.frameAll());
  }

  /** Brings some points into the part of a room that a panel leaves, without counting as the player's move. */
  reveal(points: readonly Spot[], room: ScreenRect, panel: ScreenRect): void {
    this.shotCamera.end();
    revealBeside(this.camera, points, room, panel);
    this.owner.onMove();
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

  private frameAll(): void {
    const { view, uncoveredRect, spareRect, subject } = this.owner;
    frameBattle(this.camera, view(), uncoveredRect(), subject, spareRect());
  }
}
