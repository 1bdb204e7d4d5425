import { boxOf, spanOf } from '../../battle/core/pieces';
import { centreOf, offsetSquare, type Spot } from '../../grid/square';
import { rightOf } from '../../orders/formation/facing';
import type { FormationMarks } from '../../preview/marks';
import { paintToken } from '../art/token-art';
import { boundsOf, type Pixel } from '../camera/camera';
import type { OverlayCanvas } from './overlay-canvas';

const EDGE = '#e8f6ff';
const GHOST_OPACITY = 0.8;
/** The arrow's outline, in squares ahead of the front rank's middle and to its right. */
// biome-ignore format: one point to a pair
const ARROW = [[1, 0.3], [2, 0.3], [2, 0.9], [3.2, 0], [2, -0.9], [2, -0.3], [1, -0.3]];

function drawArrow(overlay: OverlayCanvas, { from, facing }: FormationMarks['arrow']): void {
  const outline = ARROW.map(([ahead, aside]) =>
    overlay.middleOf({ ...offsetSquare(offsetSquare(from, facing, ahead), rightOf(facing), aside), z: from.z }),
  );
  overlay.fill([outline], 'rgba(200, 235, 255, 0.75)');
  overlay.lines([outline], EDGE, 1.5, true);
  overlay.keepClear(boundsOf(outline));
}

/** Draws a faint token where each man will stand, the way that they will face, and the line that was dragged. */
export function drawFormation(overlay: OverlayCanvas, { ghosts, arrow, ends }: FormationMarks): void {
  const { ctx, camera } = overlay;
  const tiles = ghosts.map((ghost) => overlay.cornersOf(boxOf(ghost), ghost.z));
  if (ends) overlay.lines([ends.map((end: Spot) => overlay.middleOf(end))], EDGE, 2);
  overlay.fill(tiles, 'rgba(190, 232, 255, 0.55)');
  drawArrow(overlay, arrow);
  const isOnScreen = ({ x, y }: Pixel): boolean => x > 0 && y > 0 && x < camera.width && y < camera.height;
  const tokens = ghosts
    .map((ghost) => ({
      ghost,
      at: overlay.project({ ...centreOf(boxOf(ghost)), z: ghost.z }),
    }))
    .filter(({ at }) => isOnScreen(at))
    .sort((a, b) => a.at.y - b.at.y);
  ctx.globalAlpha = GHOST_OPACITY;
  for (const { ghost, at } of tokens) {
    const radius = Math.max(5, camera.scale * 0.42 * Math.sqrt(spanOf(ghost)));
    paintToken(ctx, ghost, at.x, at.y, radius);
    overlay.keepClear({ left: at.x - radius, right: at.x + radius, top: at.y - radius, bottom: at.y + radius });
  }
  ctx.globalAlpha = 1;
}
