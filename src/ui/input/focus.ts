import { signal } from '@preact/signals';
import type { Pixel } from '../../render';
import { minBy } from '../../util/pick';
import { device, usesCursor } from './device';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';

function boardElement(): HTMLElement | null {
  return document.querySelector('.board-view[tabindex]');
}

/** The topmost open dialog, or else the page. */
export function activeLayer(): HTMLElement {
  const holder = document.activeElement?.closest<HTMLElement>('dialog[open]');
  return holder ?? [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
}

/** Safari has `checkVisibility` only from 17.4, and Chromium lays out what a closed `<details>` holds. */
export function isShown(element: Element): boolean {
  const isFolded = element.closest('details:not([open]) > :not(summary)') !== null;
  return !isFolded && element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
}

export function focusablesIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(':disabled, .board-view, [tabindex="-1"]') && isShown(element),
  );
}

/** The control that has the focus, unless that is the board or nothing. */
export function focusedControl(): HTMLElement | null {
  const focused = document.activeElement;
  return focused?.matches(FOCUSABLE) && focused !== boardElement() ? (focused as HTMLElement) : null;
}

/** The name of the control outside any dialog that has the focus, and so would take Enter from the board. */
export const focusedControlName = signal<string | null>(null);

function noteFocus(): void {
  const control = activeLayer() === document.body ? focusedControl() : null;
  const words = control?.cloneNode(true) as HTMLElement | undefined;
  for (const key of words?.querySelectorAll('kbd, small') ?? []) key.remove();
  focusedControlName.value = words ? (words.ariaLabel ?? words.textContent).trim() : null;
}

export function focusBoard(): void {
  if (activeLayer() === document.body) boardElement()?.focus({ preventScroll: true });
}

export function focusOn(element: HTMLElement | undefined | null): void {
  element?.focus({ focusVisible: true } as FocusOptions);
}

function defaultControlIn(root: Element): HTMLElement | undefined {
  const controls = focusablesIn(root);
  return controls.find((each) => each.matches('.primary, .replies button, [aria-pressed="true"]')) ?? controls[0];
}

/** Focuses nothing while a handoff's main button is still disabled, so that no other button is pressed by mistake. */
export function focusFirst(): void {
  const layer = activeLayer();
  if (!layer.querySelector('.handoff .primary:disabled')) focusOn(defaultControlIn(layer));
}

/** Cycles the focus: the panel with the orders, then the other panels, then the board. */
export function focusNextPanel(): void {
  const rank = (panel: Element): number =>
    panel.matches('.more-actions') ? -1 : panel.matches('.question, .action-bar:not(.muster *), .shop') ? 0 : 1;
  const panels = [...document.querySelectorAll('main .panel:not(dialog, .panel .panel)')]
    .filter(defaultControlIn)
    .sort((a, b) => rank(a) - rank(b));
  const next = panels[panels.findIndex((panel) => panel.contains(document.activeElement)) + 1];
  if (next) focusOn(defaultControlIn(next));
  else focusBoard();
}

/** Moves the focus forward or back in page order, and wraps round. */
export function focusNextControl(by: 1 | -1): void {
  const controls = focusablesIn(activeLayer());
  const index = controls.indexOf(document.activeElement as HTMLElement);
  focusOn(controls.at((Math.max(index, by < 0 ? 0 : -1) + by) % controls.length));
}

type Edges = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/**
 * The distance between two boxes in a direction, with a penalty for sideways offset. Infinity if `to` lies another way.
 */
export function focusDistance(from: Edges, to: Edges, direction: Pixel): number {
  const [near, far, low, high] = direction.x
    ? (['left', 'right', 'top', 'bottom'] as const)
    : (['top', 'bottom', 'left', 'right'] as const);
  const ahead = direction.x + direction.y > 0 ? to[near] - from[far] : from[near] - to[far];
  const aside = Math.max(0, to[low] - from[high] + 1, from[low] - to[high] + 1);
  return ahead < -4 ? Infinity : ahead + aside * 3 + (aside ? 40 : 0) + Math.abs(to[low] - from[low]) / 100;
}

/** Moves the focus to the nearest control in a direction, preferring those in the same scrolling list. */
export function focusToward(direction: Pixel): void {
  const [from, layer] = [focusedControl(), activeLayer()];
  if (!from) {
    focusFirst();
    return;
  }
  const edges = from.getBoundingClientRect();
  const nearestIn = (root: Element | null): HTMLElement | undefined =>
    minBy(root ? focusablesIn(root) : [], (to) =>
      to === from ? Infinity : focusDistance(edges, to.getBoundingClientRect(), direction),
    );
  focusOn(nearestIn(scrollerOf(from)) ?? nearestIn(layer));
}

export function isScroller(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

function scrollerOf(element: Element | null): Element | null {
  return !element || isScroller(element) ? element : scrollerOf(element.parentElement);
}

/** When the focused element leaves the page, moves the focus to the board or to the new screen. */
export function keepFocus(): void {
  let opener: HTMLElement | null = null;
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement && !target.closest('dialog')) opener = target;
  });
  addEventListener('focusin', noteFocus);
  const restore = (): void => {
    if (document.activeElement !== document.body) return;
    const layer = activeLayer();
    const bar =
      device.value === 'gamepad' &&
      opener?.matches('.tile, .more-actions *') &&
      document.querySelector('.action-bar.choosing');
    if (bar) focusOn(defaultControlIn(bar));
    else if (layer === document.body && boardElement()) focusBoard();
    else if (!usesCursor.value || document.querySelector('.board-view:not([tabindex]) + .board-area')) return;
    else if (layer === document.body && opener?.isConnected) focusOn(opener);
    else if (device.value === 'gamepad') focusFirst();
    else {
      const heading = layer.querySelector<HTMLElement>('h1, h2');
      heading?.setAttribute('tabindex', '-1');
      heading?.focus();
    }
  };
  // The body also has the focus for an instant as it passes between two controls, so the check is delayed.
  const onChange = (): void => void (document.activeElement === document.body && setTimeout(restore));
  new MutationObserver(onChange).observe(document.body, { childList: true, subtree: true });
}
