import { SCREEN_DIRECTIONS } from './controls';
import { watchDevice } from './device';
import { dropDoubleClicks } from './double-clicks';
import { activeLayer, focusedControl, focusToward, keepFocus } from './focus';
import { watchGamepads } from './gamepad';
import { dropHeldKeys } from './keyboard/held-keys';
import { isModified } from './keyboard/key-presses';
import './input.css';
import { showTipsOnLongPress } from './long-press';

/** In a menu, the arrows move the focus among the buttons. */
function onArrow(event: KeyboardEvent): void {
  const direction = SCREEN_DIRECTIONS[event.key.replace('Arrow', '').toLowerCase()];
  const layer = activeLayer();
  const isMenu = layer === document.body ? !!layer.querySelector('main.menus') : layer.matches('.menu');
  const hasOwnUse = focusedControl()?.matches('input, select, textarea, [tabindex="0"]');
  if (!direction || !isMenu || hasOwnUse || event.defaultPrevented || isModified(event)) return;
  event.preventDefault();
  focusToward(direction);
}

/** Listens to every device, for as long as the page lasts. */
export function watchInput(): void {
  dropDoubleClicks();
  dropHeldKeys();
  showTipsOnLongPress();
  watchDevice();
  watchGamepads();
  keepFocus();
  addEventListener('keydown', onArrow);
}
