import type { BattleEvent } from '../battle/core/event';
import type { View } from '../battle/core/state';
import type { Spot } from '../grid/square';
import type { PlaybackStep } from '../match/history/playback-steps';
import { type BoardMarks, NO_MARKS } from '../preview/marks';
import { type AnimationListener, Animator } from './animations/animator';
import { BoardLayers } from './board-layers';
import type { BoardLook, Camera, ScreenRect } from './camera/camera';
import { CameraController } from './camera/camera-controller';
import { cameraFacingWalls } from './camera/framing';
import { addDecals } from './display/decals';
import { FrameClock } from './frame-clock';
import { BoardPointer, type PointerListener } from './input/board-pointer';
import { watchGestures } from './input/gestures';
import { openPhaserHost } from './open-phaser';
import type { PlayerOverlay } from './overlay/draw-overlay';
import type { OverlayCanvas } from './overlay/overlay-canvas';
import type { PhaserHost } from './phaser/phaser-host';
import { SlowFrameWatch } from './render-quality';

export interface BoardViewListener extends AnimationListener, PointerListener {
  onCamera(): void;
  /** The part of the screen that no panel covers. */
  uncoveredRect(width: number, height: number): ScreenRect;
  /** More room beside that, which only a card covers. */
  spareRect(): ScreenRect | null;
}

/** On a slow machine a backdrop is drawn no more often than this, to leave time for the menus over it. */
const BACKDROP_FRAME_MS = 80;

/** A backdrop is framed to the right of the title's menu. */
function backdropRect(width: number, height: number): ScreenRect {
  return { left: width * 0.33, top: -height * 0.02, right: width * 1.03, bottom: height * 1.01 };
}

/** Shows a side's view in an element, by joining the animator, the layers, the camera and the pointer to one clock. */
export class BoardView {
  readonly camera: Camera;
  readonly cameraController: CameraController;
  readonly pointer: BoardPointer;
  readonly animator: Animator;
  private readonly layers: BoardLayers;
  private readonly clock: FrameClock;
  private readonly slowFrames: SlowFrameWatch;
  private readonly closing = new AbortController();
  private marks = NO_MARKS;
  private drawExtra: PlayerOverlay['drawExtra'] = null;
  private reportedPoseKey = '';

  /** With no listener it is a backdrop, with no marks, text or input. Null if the signal aborts while Phaser loads. */
  static async open(
    element: HTMLElement,
    view: View,
    look: BoardLook,
    listener: BoardViewListener | null,
    signal: AbortSignal,
  ): Promise<BoardView | null> {
    const phaserHost = await openPhaserHost();
    return signal.aborted ? null : new BoardView(phaserHost, element, view, look, listener);
  }

  private constructor(
    private readonly phaserHost: PhaserHost,
    element: HTMLElement,
    view: View,
    look: BoardLook,
    private readonly listener: BoardViewListener | null,
  ) {
    const { signal } = this.closing;
    const use = !listener ? 'backdrop' : listener.onStroke ? 'editor' : 'battle';
    const camera = cameraFacingWalls(view, phaserHost.hasWebGL ? look : 'map');
    const cameraController = new CameraController(camera, {
      view: () => animator.display.view,
      subject: use === 'editor' ? 'board' : 'armies',
      uncoveredRect: () =>
        listener?.uncoveredRect(camera.width, camera.height) ?? backdropRect(camera.width, camera.height),
      spareRect: () => listener?.spareRect() ?? null,
      isPlayedByTouch: () => use === 'battle' && matchMedia('(pointer: coarse)').matches,
      onMove: () => this.requestFrame(),
    });
    const follow = (point: Spot): void => void (listener && cameraController.follow(point));
    const animator: Animator = new Animator(view, listener ?? { onEvent() {}, onStep() {} }, follow);
    const minInterval = (): number => (!listener && !this.isFast && !animator.isIdle ? BACKDROP_FRAME_MS : 0);
    this.camera = camera;
    this.cameraController = cameraController;
    this.animator = animator;
    this.clock = new FrameClock((now, elapsed) => this.draw(now, elapsed), minInterval, signal);
    this.slowFrames = new SlowFrameWatch(phaserHost.quality);
    this.layers = new BoardLayers(phaserHost, element, camera, animator.display, use);
    this.pointer = new BoardPointer(this.layers, animator.display);
    cameraController.fitToScreen(camera.height > camera.width);
    this.setReducedMotion(false);
    // A backdrop has no player to recentre it.
    this.layers.followElementSize(() => (listener ? this.requestFrame() : cameraController.recentre()), signal);
    if (!listener) return;
    const handlers = this.pointer.gestureHandlers(listener, cameraController, () => this.requestFrame());
    watchGestures(this.layers.overlay.ctx.canvas, handlers, signal);
  }

  get hasDiorama(): boolean {
    return this.phaserHost.hasWebGL;
  }

  /** Whether it draws without holding up the rest of the page. */
  get isFast(): boolean {
    return this.phaserHost.quality.isFast;
  }

  play(steps: readonly PlaybackStep[]): Promise<void> {
    this.cameraController.resumeFollowing();
    const played = this.animator.play(steps);
    this.requestFrame();
    return played;
  }

  cutTo(view: View): void {
    this.animator.cutTo(view);
    this.requestFrame();
  }

  /** Replaces the decals on the ground with those that the events leave. */
  restoreDecals(events: readonly BattleEvent[]): void {
    this.animator.display.decals = addDecals([], events);
    this.requestFrame();
  }

  setMarks(marks: BoardMarks): void {
    this.marks = marks;
    this.requestFrame();
  }

  /** Something more to draw over the board, each time that it is drawn. */
  setExtraOverlay(drawExtra: (overlay: OverlayCanvas) => void): void {
    this.drawExtra = drawExtra;
    this.requestFrame();
  }

  setLook(look: BoardLook): void {
    if (look === this.camera.look || !this.hasDiorama) return;
    this.camera.look = look;
    this.layers.replaceRenderer();
    this.cameraController.recentre();
  }

  /** With reduced motion nothing shakes, the camera follows no shots, and no rain or snow falls. */
  setReducedMotion(isReduced: boolean): void {
    this.layers.reducedMotion = isReduced;
    this.animator.shotCamera = this.listener && !isReduced ? this.cameraController.shotCamera : null;
    this.requestFrame();
  }

  requestFrame(): void {
    this.clock.request();
  }

  close(): void {
    this.closing.abort();
    this.animator.skip();
    this.layers.destroy();
  }

  private draw(now: number, elapsed: number): boolean {
    const { animator, camera, listener } = this;
    animator.advance(elapsed);
    const player = listener && {
      marks: this.marks,
      drawExtra: this.drawExtra,
      selectionBox: this.pointer.selectionBox,
      uncoveredRect: () => listener.uncoveredRect(camera.width, camera.height),
    };
    const { changed, needsFrame } = this.layers.draw(animator, player, now);
    if (listener) this.slowFrames.noteFrame(changed, elapsed);
    if (this.reportedPoseKey !== camera.poseKey) listener?.onCamera();
    this.reportedPoseKey = camera.poseKey;
    return needsFrame || !animator.isIdle;
  }
}
