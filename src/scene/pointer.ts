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
const SLOP = { mouse: 6, touch: 12 };
const DOUBLE_CLICK_MS = 350;

/** Keeps the ground that is under two fingers under them as they move. */
function pinch(gestures: Gestures, before: Pixel[], after: Pixel[]): void {
  const [from, to] = [before, after].map(([a, b]) => ({
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
  }));
  gestures.pan(to.x - from.x, to.y - from.y);
  gestures.zoom(to.spread / from.spread, to);
}

/** Reads the pointer over an element, until the signal says to stop. */
export function watchPointer(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  let press: { from: Pixel; last: Pixel; dragged: boolean; boxing: boolean } | null = null;
  let drawing = false;
  const fingers = new Map<number, Pixel>();
  const slopOf = ({ pointerType }: PointerEvent): number => SLOP[pointerType === 'touch' ? 'touch' : 'mouse'];
  let lastClick = { at: -Infinity, x: 0, y: 0 };
  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY });
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal, passive: false });

  /** Ends a press that is to be no click. */
  const letGo = (pixel: Pixel): void => {
    if (drawing) gestures.stroke?.(pixel, 'end', false);
    drawing = false;
    press = null;
  };

  on('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') fingers.set(event.pointerId, pixelOf(event));
    if (fingers.size > 1) return letGo([...fingers.values()][0]);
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
    const before = [...fingers.values()];
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, pixel);
    if (fingers.size > 1) return pinch(gestures, before, [...fingers.values()]);
    if (drawing) return gestures.stroke?.(pixel, 'move', event.shiftKey);
    if (press && Math.hypot(pixel.x - press.from.x, pixel.y - press.from.y) > slopOf(event)) press.dragged = true;
    if (!press?.dragged) return event.pointerType === 'touch' ? undefined : gestures.hover(pixel);
    if (press.boxing) gestures.box(boundsOf([press.from, pixel]), false);
    else gestures.pan(pixel.x - press.last.x, pixel.y - press.last.y);
    press.last = pixel;
  });
  on('pointerup', (event) => {
    const [ended, pixel] = [press, pixelOf(event)];
    fingers.delete(event.pointerId);
    // The finger that is left of a pinch goes on panning.
    const [left] = fingers.values();
    press = left ? { from: left, last: left, dragged: true, boxing: false } : null;
    if (drawing) gestures.stroke?.(pixel, 'end', event.shiftKey);
    drawing = false;
    if (ended?.dragged && ended.boxing) gestures.box(boundsOf([ended.from, pixel]), true);
    if (!ended || ended.dragged || event.button === 1) return;
    if (event.button === 2) return gestures.cancel();
    const double =
      event.timeStamp - lastClick.at < DOUBLE_CLICK_MS &&
      Math.hypot(pixel.x - lastClick.x, pixel.y - lastClick.y) <= slopOf(event);
    lastClick = { at: event.timeStamp, ...pixel };
    // A finger does not hover, so it points only as it lifts.
    if (event.pointerType === 'touch') gestures.hover(pixel);
    gestures.click(pixel, event.shiftKey, double);
  });
  on('pointercancel', (event) => {
    letGo(fingers.get(event.pointerId) ?? pixelOf(event));
    fingers.delete(event.pointerId);
  });
  on('pointerleave', () => gestures.hover(null));
  // Or the tap would also click whatever it has brought up under the finger.
  on('touchend', (event) => event.cancelable && event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    gestures.zoom(
      Math.exp(-Math.sign(event.deltaY) * Math.min(0.2, Math.abs(event.deltaY) * (event.deltaMode ? 0.05 : 0.002))),
      pixelOf(event),
    );
  });
}
