import { defencesOf } from '../../battle/combat/defences';
import { isRider } from '../../battle/combat/mounts';
import { maxHpOf } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import type { BoardMarks } from '../../preview/marks';
import { soldierRow } from '../../rules/kinds';
import { clamp } from '../../util/math';
import { fillRect } from '../art/canvas';
import { DANGER, GOLD, INK } from '../art/palette';
import { paintToken } from '../art/token-art';
import { type Camera, type Pixel, rectCorners, type ScreenRect } from '../camera/camera';
import { type PieceSprite, spriteWidth } from '../display/piece-sprite';
import type { IsHidden } from './areas';
import { drawAura } from './champions';
import type { OverlayCanvas } from './overlay-canvas';
import { labelPiece } from './piece-labels';
import { carrierTabBounds, spriteBounds, tokenPlacement } from './sprite-bounds';

/** In the diorama the back of the ring is left out, where the model would hide it. */
function selectionRing(overlay: OverlayCanvas, sprite: PieceSprite): Pixel[] {
  const { at, width } = tokenPlacement(sprite);
  return overlay.camera.look === 'map'
    ? overlay.ring(at, width * 0.58)
    : overlay.ring(sprite, spriteWidth(sprite) * (sprite.piece.kind === 'engine' && !sprite.seat ? 0.62 : 0.48), 0.68);
}

/** Erases most of what has been drawn over the sprites, so that they seem to stand on the ground marks. */
export function eraseOverSprites(
  { ctx, camera }: OverlayCanvas,
  sprites: Iterable<PieceSprite>,
  isHidden: IsHidden,
): void {
  ctx.beginPath();
  for (const sprite of sprites) {
    const { left, right, top, bottom, hidden } = spriteBounds(camera, sprite, isHidden);
    if (!hidden) ctx.roundRect(left, top, right - left, bottom - top, (right - left) / 2);
  }
  Object.assign(ctx, { globalCompositeOperation: 'destination-out', fillStyle: 'rgba(0, 0, 0, 0.8)' });
  ctx.fill();
  ctx.globalCompositeOperation = 'source-over';
}

/** A carrier's bar goes under it and its passengers' over them. A man's token has its own, clear of his neighbours. */
function healthBarTop({ look, uiScale }: Camera, sprite: PieceSprite, { top, bottom }: ScreenRect): number {
  if (sprite.isCarrying) return bottom + 2;
  if (look !== 'map' || sprite.seat || sprite.piece.kind !== 'soldier') return top - 4;
  return bottom - (isRider(sprite.piece) ? 10 : 4) * uiScale;
}

/** A horse's own bar is drawn under its rider's. */
function drawHealth(overlay: OverlayCanvas, sprite: PieceSprite, x: number, y: number): void {
  const { piece, seat } = sprite;
  const squares = (piece.kind === 'engine' ? 1.5 : 0.75) * (seat ? 0.6 : 1);
  const [most, nonlethalDamage] = [maxHpOf(piece), (piece.kind === 'soldier' && piece.effects?.nonlethalDamage) || 0];
  drawBar(overlay, squares, (piece.hp - nonlethalDamage) / most, { x, y }, piece.hp / most);
  if (isRider(piece))
    drawBar(overlay, squares, piece.mount.hp / soldierRow(piece.mount).hp, { x, y: y + 6 * overlay.camera.uiScale });
}

/** The hit points of each damaged ladder, bridge and barricade. */
export function drawWorksHealth(overlay: OverlayCanvas, view: View): void {
  for (const { kind, id, squares } of view.board.works) {
    if (kind === 'gangway') continue;
    const { hp, maxHp } = defencesOf(view, { kind: 'work', id, top: false });
    const { x, y } = squares[squares.length >> 1];
    const z = view.board.rows[y][x].ground + (kind === 'bridge' ? 0.3 : 1.2);
    drawBar(overlay, 1, hp / maxHp, overlay.middleOf({ x, y, z }));
  }
}

/** The bar is filled to `share`. The part from there to `unbruised` shows nonlethal damage. */
function drawBar(
  overlay: OverlayCanvas,
  squares: number,
  share: number,
  { x, y }: Pixel,
  unbruised: number = share,
): void {
  if (share >= 1) return;
  const [width, thick] = [overlay.unit * squares, 3 * overlay.camera.uiScale];
  overlay.keepClear({ left: x - width / 2, right: x + width / 2, top: y, bottom: y + thick });
  fillRect(overlay.ctx, x - width / 2 - 1, y - 1, width + 2, thick + 2, INK);
  fillRect(overlay.ctx, x - width / 2, y, width * clamp(unbruised), thick, '#b9a8d6');
  fillRect(overlay.ctx, x - width / 2, y, width * clamp(share), thick, share > 0.5 ? '#8fd460' : DANGER);
}

/** Draws selection rings, hit points, labels, and a token for each piece that a wall hides. */
export function drawBadges(
  overlay: OverlayCanvas,
  sprites: Iterable<PieceSprite>,
  marks: BoardMarks,
  isHidden: IsHidden,
): void {
  for (const sprite of sprites) {
    const { piece } = sprite;
    const outline = spriteBounds(overlay.camera, sprite, isHidden);
    const { left, right, top, bottom, hidden } = outline;
    const x = (left + right) / 2;
    overlay.keepClear(outline);
    if (!hidden) drawAura(overlay, sprite);
    if (hidden) paintToken(overlay.ctx, piece, x, (top + bottom) / 2, (right - left) / 2);
    if (marks.selected.includes(piece.id)) {
      if (hidden) overlay.lines([rectCorners(outline)], GOLD, 2.5, true);
      else overlay.lines([selectionRing(overlay, sprite)], GOLD, 2.5, overlay.camera.look === 'map');
    }
    if (marks.targets.includes(piece.id)) {
      const bracket = (edge: number, inward: number): Pixel[] => [
        { x: edge + inward, y: top },
        { x: edge, y: top },
        { x: edge, y: bottom },
        { x: edge + inward, y: bottom },
      ];
      overlay.lines([bracket(left, 4), bracket(right, -4)], DANGER, 2);
    }
    const tab = carrierTabBounds(overlay.camera, sprite, isHidden);
    if (tab) {
      overlay.keepClear(tab);
      const radius = (tab.right - tab.left) / 2;
      paintToken(overlay.ctx, piece, tab.left + radius, tab.top + radius, radius);
    }
    drawHealth(overlay, sprite, x, healthBarTop(overlay.camera, sprite, outline));
    labelPiece(overlay, sprite, outline, marks);
  }
}
