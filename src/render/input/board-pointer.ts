import { cellAt, cubesOf } from '../../grid/board';
import type { FoundMark, MarkKind } from '../../preview/mark-kinds/mark-kinds';
import type { BoardPick } from '../../preview/marks';
import type { BoardLayers } from '../board-layers';
import { type Pixel, rectsOverlap, type ScreenRect } from '../camera/camera';
import type { CameraController } from '../camera/camera-controller';
import type { DisplayState } from '../display/display-state';
import { aimAtPixel } from '../overlay/board-labels';
import { fireAtPixel } from '../overlay/hazards';
import { carrierTabBounds, propAtPixel, spriteAtPixel, spriteBounds } from '../overlay/sprite-bounds';
import type { GestureHandlers } from './gestures';

/** Takes the drags that draw a line of men. */
export interface LineListener {
  /** Returns whether this drag draws one. If not, it pans. */
  beginDrag(pick: BoardPick, isRightButton: boolean): boolean;
  dragTo(pick: BoardPick, pixel: Pixel): void;
  endDrag(isRightButton: boolean): void;
}

export interface PointerListener {
  line?: LineListener;
  onHover(pick: BoardPick | null, pixel: Pixel | null): void;
  onClick(pick: BoardPick | null, adding: boolean, double: boolean): void;
  onBox(pieces: number[]): void;
  onCancel(): void;
  onStroke?: GestureHandlers['stroke'];
}

/** Works out what is under the pointer, and turns gestures into picks and camera moves. */
export class BoardPointer {
  /** The box that is being dragged out. */
  selectionBox: ScreenRect | null = null;
  private pixel: Pixel | null = null;

  constructor(
    private readonly layers: BoardLayers,
    private readonly display: DisplayState,
  ) {}

  get hovered(): BoardPick | null {
    return this.pixel && this.pick(this.pixel);
  }

  /** What is under a pixel. A piece that is drawn over its square comes first. */
  pick(pixel: Pixel): BoardPick | null {
    const { camera, isHidden, renderer } = this.layers;
    const { view, sprites, props } = this.display;
    const spot = propAtPixel(camera, props.values(), isHidden, pixel) ?? fireAtPixel(camera, view.board, pixel);
    const under = spot ? { spot } : renderer.squareUnder(view, pixel);
    const piece = spriteAtPixel(camera, sprites.values(), isHidden, pixel)?.piece;
    return piece ? { spot: piece, ...under, piece: piece.id } : under;
  }

  /** The kind of the label or the aim that is drawn on a pixel. A click goes through it to the board. */
  labelAt({ x, y }: Pixel): MarkKind | undefined {
    const point = { left: x, right: x, top: y, bottom: y };
    const { overlay } = this.layers;
    const label = overlay.placedLabels.find((placed) => rectsOverlap(placed, point))?.label;
    const aim = aimAtPixel(overlay, this.display.view, { x, y });
    return label?.kind ?? (aim && (aim.hostile ? 'enemy-aim' : 'own-aim'));
  }

  /** The marks of a pick that depend on the look and the camera. */
  screenMarksAt({ spot, piece }: BoardPick): FoundMark[] {
    const { camera, isHidden } = this.layers;
    const sprite = piece === undefined ? undefined : this.display.sprites.get(piece);
    if (sprite && spriteBounds(camera, sprite, isHidden).hidden) return [{ kind: 'hidden-piece' }];
    if (sprite) return carrierTabBounds(camera, sprite, isHidden) ? [{ kind: 'carrier-token' }] : [];
    if (this.layers.renderer.isGlass?.(this.display.view, spot)) return [{ kind: 'glass' }];
    return camera.look === 'map' && cubesOf(cellAt(this.display.view.board, spot)) > 0 ? [{ kind: 'wall-height' }] : [];
  }

  gestureHandlers(listener: PointerListener, cameraController: CameraController, redraw: () => void): GestureHandlers {
    return {
      hover: (pixel) => {
        this.pixel = pixel;
        listener.onHover(this.hovered, pixel);
      },
      box: (rect, done) => {
        this.selectionBox = done ? null : rect;
        redraw();
        if (done) listener.onBox(this.piecesIn(rect));
      },
      beginLine: (from, isRightButton) => {
        const pick = this.pick(from);
        return !!pick && !!listener.line?.beginDrag(pick, isRightButton);
      },
      dragLine: (pixel, isRightButton, done) => {
        this.pixel = pixel;
        const pick = this.hovered;
        if (pick) listener.line?.dragTo(pick, pixel);
        if (done) listener.line?.endDrag(isRightButton);
      },
      stroke: listener.onStroke,
      click: (pixel, adding, double) => listener.onClick(this.pick(pixel), adding, double),
      cancel: () => listener.onCancel(),
      pan: (dx, dy) => cameraController.move((camera) => camera.pan(dx, dy)),
      zoom: (factor, about) => cameraController.move((camera) => camera.zoom(factor, about)),
    };
  }

  private piecesIn(rect: ScreenRect): number[] {
    const { camera, isHidden } = this.layers;
    return [...this.display.sprites.values()]
      .filter((sprite) => rectsOverlap(rect, spriteBounds(camera, sprite, isHidden)))
      .map(({ piece }) => piece.id);
  }
}
