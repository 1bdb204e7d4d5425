import type { View } from '../battle/core/state';
import type { Board } from '../grid/board';
import type { Spot, Square } from '../grid/square';
import type { BoardPick } from '../preview/marks';
import type { Camera, Pixel, ScreenRect } from './camera/camera';
import type { DisplayState } from './display/display-state';
import type { RedrawResult } from './redrawer';
import type { RenderQuality } from './render-quality';
import type { SkyLight } from './sky/light';

/** A backdrop is the siege behind the title. */
export type BoardUse = 'battle' | 'editor' | 'backdrop' | 'thumbnail';

/** What a renderer is built for. The board is the first that it will show, and later ones have the same size. */
export interface RendererSetup {
  camera: Camera;
  light: SkyLight;
  board: Board;
  use: BoardUse;
  quality: RenderQuality;
}

/** Draws the board in one look. Input, overlays and timing belong to `BoardView`, and are the same for both looks. */
export interface BoardRenderer {
  /** The colour beyond the land. */
  readonly background: number;
  /** Builds whatever has changed, and yields each part of the screen that this makes stale. `draw` runs it to its end. */
  buildInSteps(display: DisplayState, now: number): Iterable<ScreenRect>;
  /** Redraws whatever has changed. */
  draw(display: DisplayState, now: number): RedrawResult;
  squareUnder(view: View, pixel: Pixel): BoardPick | null;
  /** Whether something stands between a point and the viewer. */
  isHidden(view: View, point: Spot): boolean;
  /** Whether what is built on a square is drawn see-through. */
  isGlass?(view: View, square: Square): boolean;
  destroy(): void;
}
