import { subjectOfPiece } from '../../battle';
import type { Pixel, ScreenRect } from '../../render';
import { device } from '../input/device';
import type { BattleInput } from './battle-input';

/** In pixels, how near the pointer may come to the card. */
const POINTER_CLEARANCE = 20;
/** The share of its column that the card is taken to fill. Its true height changes with every move of the pointer. */
const CARD_SHARE = 0.5;
/** The card leaves its usual place only to uncover at least this many pieces. */
const WORTH_MOVING = 2;

/** Whether the card hides fewer pieces at the bottom left of the screen than at the top of its column, on the right. */
export function hidesFewerAside(pieces: readonly Pixel[], pointer: Pixel, column: ScreenRect): boolean {
  const { left, top, right, bottom } = column;
  const [width, height] = [right - left, (bottom - top) * CARD_SHARE];
  if (pointer.x < width + 2 * POINTER_CLEARANCE) return false;
  const countIn = (from: Pixel): number =>
    pieces.filter(({ x, y }) => x > from.x && x < from.x + width && y > from.y && y < from.y + height).length;
  return countIn({ x: left, y: top }) - countIn({ x: 0, y: bottom - height }) >= WORTH_MOVING;
}

/** The card moves aside from the pointer, and from the pieces under it while the mouse is giving an order. */
export function isCardAside({ pointer, selection, cursor }: BattleInput, column: HTMLElement | null): boolean {
  const [pixel, isOrdering] = [pointer.pixel.value, selection.ids.value.length > 0];
  if (!pixel || !column) return false;
  const rect = column.getBoundingClientRect();
  if (pixel.x > rect.left - POINTER_CLEARANCE)
    return !column.closest('.narrow') || pixel.y < (rect.top + rect.bottom) / 2;
  const camera = cursor.host.boardView.value?.camera;
  if (!camera || !isOrdering || device.value !== 'mouse' || column.closest('.compact, .narrow, .battle:has(.coach)'))
    return false;
  const pieces = cursor.host.view.value.pieces.map((piece) => camera.project(subjectOfPiece(piece).at));
  return hidesFewerAside(pieces, pixel, rect);
}
