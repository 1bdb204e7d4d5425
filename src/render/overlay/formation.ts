import { boxOf, spanOf } from '../../battle/core/pieces';
import { centreOf, offsetSquare, squaresOf } from '../../grid/square';
import { rightOf } from '../../orders/formation/facing';
import type { FormationMarks } from '../../preview/marks';
import { paintToken } from '../art/token-art';
import { boundsOf, type Pixel } from '../camera/camera';
import { drawArea } from './areas';
import type { OverlayCanvas } from './overlay-canvas';

const EDGE = '#e8f6ff';
const GHOST_OPACITY = { inView: 0.85, behindWall: 0.5 };
/** In squares. The diorama foreshortens the ground, so there they must be smaller not to overlap. */
const GHOST_RADIUS = { map: 0.42, diorama: 0.34 };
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
  const { ctx, camera, isHidden } = overlay;
  if (ends) overlay.lines([ends.map((end) => overlay.middleOf(end))], EDGE, 2);
  const ground = ghosts.flatMap((ghost) => squaresOf(boxOf(ghost)).map((square) => ({ ...square, z: ghost.z })));
  drawArea(overlay, ground, isHidden, 'rgba(190, 232, 255, 0.5)', [], EDGE);
  drawArrow(overlay, arrow);
  const isOnScreen = ({ x, y }: Pixel): boolean => x > 0 && y > 0 && x < camera.width && y < camera.height;
  const tokens = ghosts
    .map((ghost) => {
      const point = { ...centreOf(boxOf(ghost)), z: ghost.z };
      return { ghost, point, at: overlay.project(point) };
    })
    .filter(({ at }) => isOnScreen(at))
    .sort((a, b) => a.at.y - b.at.y);
  for (const { ghost, point, at } of tokens) {
    const radius = Math.max(5, camera.scale * GHOST_RADIUS[camera.look] * Math.sqrt(spanOf(ghost)));
    ctx.globalAlpha = isHidden(point) ? GHOST_OPACITY.behindWall : GHOST_OPACITY.inView;
    paintToken(ctx, ghost, at.x, at.y, radius);
    overlay.keepClear({ left: at.x - radius, right: at.x + radius, top: at.y - radius, bottom: at.y + radius });
  }
  ctx.globalAlpha = 1;
}
