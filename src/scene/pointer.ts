import type { Pixel, Rect } from './camera';
import { boundsOf } from './camera';

export type Phase = 'start' | 'move' | 'end';

export interface Gestures {
  hover(pixel: Pixel | null): void;
  click(pixel: Pixel, adding: boolean, double: boolean): void;
  cancel(): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, about: Pixel): void;
  /** A box is being dragged out with Shift held, or has been let go. */
  box(rect: Rect, done: boolean): void;
  /** Where there is one, the left button draws with it, and only the others pan. */
  stroke?: (pixel: Pixel, phase: Phase, adding: boolean) => void;
}

/** A press that moves further than this, in pixels, is a drag. */
const SLOP = 6;
const DOUBLE_CLICK_MS = 350;

/** Reads the pointer over an element, until the signal says to stop. */
export function watchPointer(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  let press: { from: Pixel; last: Pixel; dragged: boolean; boxing: boolean } | null = null;
  let drawing = false;
  let lastClick = { at: -Infinity, x: 0, y: 0 };
  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY });
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    drawing = !!gestures.stroke && event.button === 0;
    if (drawing) return gestures.stroke?.(pixelOf(event), 'start', event.shiftKey);
    press = {
      from: pixelOf(event),
      last: pixelOf(event),
      dragged: false,
      boxing: event.shiftKey && event.button === 0,
    };
  });
  on('pointermove', (event) => {
    const pixel = pixelOf(event);
    if (drawing) return gestures.stroke?.(pixel, 'move', event.shiftKey);
    if (press && Math.hypot(pixel.x - press.from.x, pixel.y - press.from.y) > SLOP) press.dragged = true;
    if (!press?.dragged) return gestures.hover(pixel);
    if (press.boxing) gestures.box(boundsOf([press.from, pixel]), false);
    else gestures.pan(pixel.x - press.last.x, pixel.y - press.last.y);
    press.last = pixel;
  });
  on('pointerup', (event) => {
    const [ended, pixel] = [press, pixelOf(event)];
    press = null;
    if (drawing) gestures.stroke?.(pixel, 'end', event.shiftKey);
    drawing = false;
    if (ended?.dragged && ended.boxing) gestures.box(boundsOf([ended.from, pixel]), true);
    if (!ended || ended.dragged || event.button === 1) return;
    if (event.button === 2) return gestures.cancel();
    const double =
      event.timeStamp - lastClick.at < DOUBLE_CLICK_MS &&
      Math.hypot(pixel.x - lastClick.x, pixel.y - lastClick.y) <= SLOP;
    lastClick = { at: event.timeStamp, ...pixel };
    gestures.click(pixel, event.shiftKey, double);
  });
  on('pointerleave', () => gestures.hover(null));
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    gestures.zoom(
      Math.exp(-Math.sign(event.deltaY) * Math.min(0.2, Math.abs(event.deltaY) * (event.deltaMode ? 0.05 : 0.002))),
      pixelOf(event),
    );
  });
}
