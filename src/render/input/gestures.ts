import { clamp } from '../../util/math';
import { boundsOf, type Pixel, type ScreenRect } from '../camera/camera';

type StrokePhase = 'start' | 'move' | 'end';

export interface GestureHandlers {
  hover(pixel: Pixel | null): void;
  click(pixel: Pixel, adding: boolean, double: boolean): void;
  cancel(): void;
  pan(dx: number, dy: number): void;
  zoom(factor: number, about: Pixel): void;
  /** A box is being dragged out with Shift held, or has been let go. */
  box(rect: ScreenRect, done: boolean): void;
  /** Asked as a drag begins. If it draws a line, `dragLine` gets the rest of it, and it does not pan. */
  beginLine(from: Pixel, isRightButton: boolean): boolean;
  dragLine(to: Pixel, isRightButton: boolean, done: boolean): void;
  /** If this is given, the left button paints with it, and only the other buttons pan. */
  stroke?: (pixel: Pixel, phase: StrokePhase, adding: boolean) => void;
}

/** In pixels. */
const DRAG_THRESHOLD = { mouse: 6, touch: 12 };
const DOUBLE_CLICK_MS = 350;

const Button = { Left: 0, Middle: 1, Right: 2 } as const;
/** The zoom for each pixel or line of a wheel. A trackpad's pinch arrives as a wheel with Ctrl, in very small steps. */
const ZOOM = { pixel: 0.002, pinch: 0.01, line: 0.05, most: 0.2 };

interface Press {
  button: number;
  from: Pixel;
  last: Pixel;
  dragged: boolean;
  boxing: boolean;
  drawsLine?: boolean;
}

/** Ctrl with the left button is a Mac's right click. It means nothing else here, so it is that on every system. */
function buttonOf({ button, ctrlKey }: MouseEvent): number {
  return button === Button.Left && ctrlKey ? Button.Right : button;
}

/** Keeps the ground that is under two fingers under them as they move. */
function pinch(gestures: GestureHandlers, before: Pixel[], after: Pixel[]): void {
  const [from, to] = [before, after].map(([a, b]) => ({
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
  }));
  gestures.pan(to.x - from.x, to.y - from.y);
  gestures.zoom(to.spread / from.spread, to);
}

/** Turns the pointer events on an element into gestures, until the signal aborts. */
export function watchGestures(element: HTMLElement, gestures: GestureHandlers, signal: AbortSignal): void {
  let press: Press | null = null;
  let drawing = false;
  const fingers = new Map<number, Pixel>();
  const dragThresholdOf = ({ pointerType }: PointerEvent): number =>
    DRAG_THRESHOLD[pointerType === 'touch' ? 'touch' : 'mouse'];
  let lastClick = { at: -Infinity, x: 0, y: 0 };
  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY });
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, listener, { signal, passive: false });

  /** Ends a press without making it a click. */
  const cancelPress = (pixel: Pixel): void => {
    if (drawing) gestures.stroke?.(pixel, 'end', false);
    drawing = false;
    press = null;
  };

  on('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') fingers.set(event.pointerId, pixelOf(event));
    if (fingers.size > 1) return cancelPress([...fingers.values()][0]);
    const [button, pixel] = [buttonOf(event), pixelOf(event)];
    drawing = !!gestures.stroke && button === Button.Left;
    if (drawing) return gestures.stroke?.(pixel, 'start', event.shiftKey);
    press = { button, from: pixel, last: pixel, dragged: false, boxing: event.shiftKey && button === Button.Left };
  });
  on('pointermove', (event) => {
    const pixel = pixelOf(event);
    const before = [...fingers.values()];
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, pixel);
    if (fingers.size > 1) return pinch(gestures, before, [...fingers.values()]);
    if (drawing) return gestures.stroke?.(pixel, 'move', event.shiftKey);
    if (
      press &&
      !press.dragged &&
      Math.hypot(pixel.x - press.from.x, pixel.y - press.from.y) > dragThresholdOf(event)
    ) {
      press.dragged = true;
      press.drawsLine =
        !press.boxing &&
        press.button !== Button.Middle &&
        gestures.beginLine(press.from, press.button === Button.Right);
    }
    if (!press?.dragged) return event.pointerType === 'touch' ? undefined : gestures.hover(pixel);
    if (press.boxing) gestures.box(boundsOf([press.from, pixel]), false);
    else if (press.drawsLine) gestures.dragLine(pixel, press.button === Button.Right, false);
    else gestures.pan(pixel.x - press.last.x, pixel.y - press.last.y);
    press.last = pixel;
  });
  on('pointerup', (event) => {
    const [ended, pixel] = [press, pixelOf(event)];
    fingers.delete(event.pointerId);
    // The finger that stays down after a pinch goes on panning.
    const [left] = fingers.values();
    press = left ? { button: Button.Left, from: left, last: left, dragged: true, boxing: false } : null;
    if (drawing) gestures.stroke?.(pixel, 'end', event.shiftKey);
    drawing = false;
    if (ended?.dragged && ended.boxing) gestures.box(boundsOf([ended.from, pixel]), true);
    if (ended?.drawsLine) gestures.dragLine(pixel, ended.button === Button.Right, true);
    if (!ended || ended.dragged) return;
    if (ended.button === Button.Right) gestures.cancel();
    if (ended.button !== Button.Left) return;
    const double =
      event.timeStamp - lastClick.at < DOUBLE_CLICK_MS &&
      Math.hypot(pixel.x - lastClick.x, pixel.y - lastClick.y) <= dragThresholdOf(event);
    lastClick = { at: event.timeStamp, ...pixel };
    // A finger cannot hover, so a tap hovers just before it clicks.
    if (event.pointerType === 'touch') gestures.hover(pixel);
    gestures.click(pixel, event.shiftKey, double);
  });
  on('pointercancel', (event) => {
    cancelPress(fingers.get(event.pointerId) ?? pixelOf(event));
    fingers.delete(event.pointerId);
  });
  on('pointerleave', ({ pointerType, clientX, clientY }) => {
    // WebKit sends one whenever a capture ends, though the mouse is still there.
    if (pointerType !== 'mouse' || document.elementFromPoint(clientX, clientY) !== element) gestures.hover(null);
  });
  // Without this, a tap would also click whatever it has just brought up under the finger.
  on('touchend', (event) => event.cancelable && event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const rate = ZOOM[event.deltaMode ? 'line' : event.ctrlKey ? 'pinch' : 'pixel'];
    gestures.zoom(Math.exp(-clamp(event.deltaY * rate, -ZOOM.most, ZOOM.most)), pixelOf(event));
  });
}
