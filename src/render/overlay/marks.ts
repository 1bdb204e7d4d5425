import type { View } from '../../battle/core/state';
import type { BoardMarks } from '../../preview/marks';
import { percent } from '../../util/words';
import { DANGER, GOLD } from '../art/palette';
import { drawnHeight } from '../display/piece-sprite';
import { drawArea, type IsHidden } from './areas';
import { drawFormation } from './formation';
import type { OverlayCanvas } from './overlay-canvas';
import { LOFT, pointInFlight } from './trajectory';

function drawPaths(overlay: OverlayCanvas, view: View, { paths, provoking }: BoardMarks): void {
  for (const { spots, span, later, straight } of paths) {
    const end = spots[spots.length - 1];
    const points = (straight ? [spots[0], end] : spots).map((spot) =>
      overlay.project({ x: spot.x + span / 2, y: spot.y + span / 2, z: drawnHeight(view.board, spot) }),
    );
    overlay.lines([points], '#fff', later ? 1.5 : 2.5, false, later ? [3, 7] : []);
    const destination = overlay.cornersOf({ ...end, span }, drawnHeight(view.board, end), 0.14);
    overlay.lines([destination], later ? '#fff' : GOLD, 2, true, later ? [3, 4] : []);
  }
  for (const spot of provoking)
    overlay.label('provoking', '!', overlay.middleOf(spot), DANGER, Math.min(26, overlay.unit * 0.9));
}

function drawLandings(overlay: OverlayCanvas, { landings }: BoardMarks): void {
  for (const { at, chance, friendly } of landings) {
    const corners = overlay.cornersOf({ ...at, span: 1 }, at.z, 0.08);
    const strength = Math.min(0.75, 0.3 + chance * 22);
    overlay.fill([corners], friendly ? `rgba(255, 60, 45, ${strength + 0.15})` : `rgba(255, 190, 40, ${strength})`);
    const cross = [0, 1].map((corner) => [corners[corner], corners[corner + 2]]);
    if (friendly) overlay.lines(cross, '#fff', 1.2);
  }
  // The preview card already gives a chance that all squares share, so it is written here only when zoomed far in.
  const alike = landings.every(({ chance }) => Math.abs(chance - landings[0].chance) < 1e-9);
  if (overlay.camera.scale < (alike ? 60 : 34)) return;
  const points = Math.min(14, overlay.camera.scale * 0.3);
  for (const { at, chance, friendly } of landings)
    overlay.label(friendly ? 'friendly-landing' : 'landing', percent(chance), overlay.middleOf(at), '#fff', points, 0);
}

function drawCursor(overlay: OverlayCanvas, { cursor }: BoardMarks): void {
  if (!cursor) return;
  const colour = cursor.refused ? 'rgba(255, 255, 255, 0.6)' : '#fff';
  const foot = overlay.cornersOf(cursor, cursor.z);
  if (!cursor.cube) {
    overlay.lines([foot], colour, 2, true, cursor.refused ? [3, 4] : []);
    return;
  }
  // The outline of a cube is its top's far corners and its foot's near ones.
  const head = overlay.cornersOf(cursor, cursor.z + 1);
  const nearest = foot.indexOf(foot.reduce((a, b) => (b.y > a.y ? b : a)));
  const [near, left, far, right] = [0, 1, 2, 3].map((turn) => (nearest + turn) % 4);
  const outline =
    overlay.camera.look === 'map' ? foot : [foot[left], foot[near], foot[right], head[right], head[far], head[left]];
  overlay.fill([outline], cursor.refused ? 'rgba(255, 255, 255, 0.12)' : 'rgba(255, 90, 50, 0.4)');
  overlay.lines([outline], colour, 2, true);
}

export function hasGroundMarks({ near, far, landings, area, sites }: BoardMarks): boolean {
  return [near, far, landings, area, sites].some(({ length }) => length > 0);
}

/** Draws the marks that lie on the ground, under the sprites. */
export function drawGroundMarks(overlay: OverlayCanvas, marks: BoardMarks, isHidden: IsHidden): void {
  const onSnow = overlay.isOnBrightSnow;
  drawArea(overlay, marks.far, isHidden, onSnow ? 'rgba(30, 140, 190, 0.1)' : 'rgba(255, 255, 255, 0.1)', [4, 5]);
  drawArea(overlay, marks.near, isHidden, onSnow ? 'rgba(30, 160, 210, 0.26)' : 'rgba(170, 225, 255, 0.26)', []);
  drawArea(overlay, marks.sites, isHidden, 'rgba(255, 215, 102, 0.3)', [], GOLD);
  drawLandings(overlay, marks);
  const [weak, full] = [true, false].map((isWeak) => marks.area.filter((square) => square.weak === isWeak));
  drawArea(overlay, weak, isHidden, 'rgba(255, 110, 50, 0.2)', [4, 5], '#ffc9a8');
  drawArea(overlay, full, isHidden, 'rgba(255, 80, 40, 0.42)', [], '#ffe2d0');
}

export function drawMarks(overlay: OverlayCanvas, view: View, marks: BoardMarks): void {
  drawPaths(overlay, view, marks);
  if (marks.formation) drawFormation(overlay, marks.formation);
  for (const { from, to, missile } of marks.arcs) {
    const points = Array.from({ length: 33 }, (_, step) =>
      overlay.project(pointInFlight(from, to, missile ? LOFT[missile] : 0, step / 32)),
    );
    overlay.lines([points], '#fff3c4', 3, false, [0.1, 10]);
  }
  drawCursor(overlay, marks);
}
