import type { BoardMarks } from '../../preview/marks';
import type { Animator } from '../animations/animator';
import { GOLD } from '../art/palette';
import type { ScreenRect } from '../camera/camera';
import { drawBadges, drawWorksHealth, eraseOverSprites } from './badges';
import { drawBoardLabels } from './board-labels';
import { drawChallengeRing } from './champions';
import { drawDangerAreas, drawDangerMarks } from './danger';
import { drawHangingDust } from './effects/breach-dust';
import { drawEngineRange } from './engine-range';
import { drawCountdowns, drawHazards } from './hazards';
import { drawGroundMarks, drawMarks, hasGroundMarks } from './marks';
import type { OverlayCanvas } from './overlay-canvas';
import { drawRoomWalls, occupiedRoomWalls } from './room-walls';
import { drawTorches } from './torches';

/** What is drawn only for a player: preview marks, anything more that a screen adds, and the box being dragged. */
export interface PlayerOverlay {
  marks: BoardMarks;
  drawExtra: ((overlay: OverlayCanvas) => void) | null;
  selectionBox: ScreenRect | null;
  /** The part of the screen that no panel covers. */
  uncoveredRect(): ScreenRect;
}

/**
 * Draws the whole overlay, from the bottom up. With no `player`, as behind the title, only fire and effects are drawn.
 */
export function drawOverlay(overlay: OverlayCanvas, animator: Animator, player: PlayerOverlay | null): void {
  const [{ ctx, camera, isHidden }, { time, display }] = [overlay, animator];
  const [{ view }, sprites] = [display, [...display.sprites.values()]];
  ctx.setTransform(ctx.canvas.width / camera.width, 0, 0, ctx.canvas.height / camera.height, 0, 0);
  ctx.clearRect(0, 0, camera.width, camera.height);
  drawHangingDust(overlay, display);
  drawTorches(overlay, view, isHidden, time);
  if (player) {
    if (player.marks.range) drawEngineRange(overlay, view, player.marks.range, player.uncoveredRect());
    drawChallengeRing(overlay, view, isHidden);
    const hasDanger = drawDangerAreas(overlay, view, player.marks);
    drawGroundMarks(overlay, player.marks, isHidden);
    // A model stands in front of the foot of a wall, but a token lies beside it.
    const hasWalls = camera.look === 'diorama' && occupiedRoomWalls(view).length > 0;
    if (hasWalls) drawRoomWalls(overlay, view);
    if (hasWalls || hasDanger || hasGroundMarks(player.marks) || player.marks.range || view.duel?.ring)
      eraseOverSprites(overlay, sprites, isHidden);
  }
  drawHazards(overlay, view, sprites, isHidden, time);
  if (player) {
    drawDangerMarks(overlay, player.marks);
    drawMarks(overlay, view, player.marks);
    drawBoardLabels(overlay, view, isHidden);
    drawCountdowns(overlay, view);
    drawWorksHealth(overlay, view);
    drawBadges(overlay, sprites, player.marks, isHidden);
    if (camera.look === 'map') drawRoomWalls(overlay, view);
  }
  animator.drawEffects(overlay);
  overlay.drawLabels();
  player?.drawExtra?.(overlay);
  if (!player?.selectionBox) return;
  const { left, top, right, bottom } = player.selectionBox;
  Object.assign(ctx, { strokeStyle: GOLD, lineWidth: 2 }).strokeRect(left, top, right - left, bottom - top);
}
