import { dropEvent } from './dom-events';

/** A finger that rests this long, and strays no more than this many pixels, has made a long press. */
const LONG_PRESS = { ms: 450, reach: 12 };

/**
 * A finger cannot hover, so a long press on a button that has a tooltip shows it, and does not press the button. It
 * stays until the next touch, so that it can be read with the hand out of the way.
 */
export function showTipsOnLongPress(): void {
  let press: { x: number; y: number; timer: ReturnType<typeof setTimeout> } | null = null;
  let explained: Element | null = null;

  const endPress = (): void => {
    clearTimeout(press?.timer);
    press = null;
  };
  const onDown = ({ target, pointerType, x, y }: PointerEvent): void => {
    endPress();
    explained?.removeAttribute('data-shows-tip');
    explained = null;
    const button = (target as Element).closest?.('button:has([role=tooltip])');
    if (!button || pointerType === 'mouse') return;
    const explain = (): void => {
      explained = button;
      button.setAttribute('data-shows-tip', '');
    };
    press = { x, y, timer: setTimeout(explain, LONG_PRESS.ms) };
  };
  const onMove = ({ x, y }: PointerEvent): void => {
    if (press && Math.hypot(x - press.x, y - press.y) > LONG_PRESS.reach) endPress();
  };

  addEventListener('pointerdown', onDown, true);
  addEventListener('pointermove', onMove, true);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, endPress, true);
  // A click with no count has come from a key or a gamepad.
  addEventListener('click', (event) => explained && event.detail > 0 && dropEvent(event), true);
  addEventListener('contextmenu', (event) => (press || explained) && event.preventDefault(), true);
}
