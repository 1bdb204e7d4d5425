import { effect } from '@preact/signals';
import { subjectOfPiece } from '../../battle';
import type { Spot } from '../../grid';
import { type BoardView, type Pixel, rectsOverlap } from '../../render';
import { device } from '../input/device';
import type { BattleInput } from './battle-input';
import { boardArea } from './board-area';

/** In pixels, how near a panel may come to a target. */
const CLEARANCE = 14;

/** Whether the card, in its usual place at the top of its column, could cover a pixel. */
export function isUnderCard(pixel: Pixel | null, column: HTMLElement | null): boolean {
  if (!pixel || !column) return false;
  const { left, top, bottom } = column.getBoundingClientRect();
  return pixel.x > left - 20 && (!column.closest('.narrow') || pixel.y < (top + bottom) / 2);
}

/** What the card or the hint is about. A mouse's target is left out, since the board must not move under it. */
function targetsOf({ hints, cursor, selection }: BattleInput): Spot[] {
  const [pick, selected] = [cursor.pick.value, selection.pieces.value];
  if (hints.shown.value) return hints.spots;
  if (device.peek() === 'mouse') return [];
  if (pick) return [{ x: pick.spot.x + 0.5, y: pick.spot.y + 0.5, z: pick.spot.z }];
  return selected.length === 1 ? [subjectOfPiece(selected[0]).at] : [];
}

function uncover({ camera, cameraController }: BoardView, host: HTMLElement, card: Element, targets: Spot[]): void {
  const rectOf = (element: Element): DOMRect => element.getBoundingClientRect();
  const rectsOf = (selector: string): DOMRect[] =>
    [...(host.parentElement as Element).querySelectorAll(selector)].map(rectOf);
  const [panels, orders] = [rectsOf('.panel, .prompt, .notice, .input-buttons > *'), rectsOf('.orders > :not(:empty)')];
  const isHidden = (target: Spot): boolean => {
    const { x, y } = camera.project(target);
    const round = { left: x - CLEARANCE, top: y - CLEARANCE, right: x + CLEARANCE, bottom: y + CLEARANCE };
    return !rectsOverlap(round, camera.screen) || panels.some((panel) => rectsOverlap(panel, round));
  };
  if (!targets.some(isHidden)) return;
  const { left, top, right, bottom } = boardArea(host);
  const room = { left, top, right, bottom: Math.min(bottom, ...orders.map((panel) => panel.top || bottom)) };
  cameraController.reveal(targets, room, rectOf(card));
}

/** Moves the board when the card or the hint, as it opens or unfolds, would cover what it is about. Returns a disposer. */
export function keepTargetsUncovered(boardView: BoardView, host: HTMLElement, input: BattleInput): () => void {
  let lastKey = '';
  let [targets, frame]: [Spot[], number] = [[], 0];
  const resizes = new ResizeObserver(
    ([{ target }]) => target.clientHeight > 0 && uncover(boardView, host, target, targets),
  );
  const stop = effect(() => {
    targets = targetsOf(input);
    const key = JSON.stringify([targets, !input.hints.shown.value]);
    if (key === lastKey) return;
    lastKey = key;
    resizes.disconnect();
    cancelAnimationFrame(frame);
    // The card has been rendered by the next frame.
    frame = requestAnimationFrame(() => {
      const card = host.parentElement?.querySelector('.column > .card');
      if (card && targets.length > 0) resizes.observe(card);
    });
  });
  return () => {
    stop();
    resizes.disconnect();
    cancelAnimationFrame(frame);
  };
}
