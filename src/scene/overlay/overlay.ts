import type { Rect } from '../camera';
import type { Director } from '../director';
import { GOLD } from '../palette';
import { drawBadges, drawWorksHealth, uncoverFigures } from './badges';
import { drawCountdowns, drawHazards } from './hazards';
import { drawGroundMarks, drawMarks, hasGroundMarks, type Marks } from './marks';
import { drawRing } from './mettle';
import type { Sheet } from './sheet';
import { drawSigns } from './signs';
import { drawTorches } from './torches';

/** What is drawn for a player: his marks, something more of a screen's own, and the box that he is dragging. */
export interface Pointers {
  marks: Marks;
  sketch: ((sheet: Sheet) => void) | null;
  box: Rect | null;
}

/** All that lies over the picture, from the bottom up. Scenery has no pointers, and gets only fire and effects. */
export function drawOverlay(sheet: Sheet, director: Director, pointers: Pointers | null): void {
  const [{ pen, camera, hides }, { time, troupe }] = [sheet, director];
  const [{ view }, figures] = [troupe, [...troupe.figures.values()]];
  pen.setTransform(pen.canvas.width / camera.width, 0, 0, pen.canvas.height / camera.height, 0, 0);
  pen.clearRect(0, 0, camera.width, camera.height);
  drawTorches(sheet, view, hides, time);
  if (pointers) {
    drawRing(sheet, view, hides);
    drawGroundMarks(sheet, pointers.marks, hides);
    if (hasGroundMarks(pointers.marks) || view.duel?.ring) uncoverFigures(sheet, figures, hides);
  }
  drawHazards(sheet, view, figures, hides, time);
  if (pointers) {
    drawMarks(sheet, view, pointers.marks);
    drawSigns(sheet, view, hides);
    drawCountdowns(sheet, view);
    drawWorksHealth(sheet, view);
    drawBadges(sheet, figures, pointers.marks, hides);
  }
  director.drawEffects(sheet);
  pointers?.sketch?.(sheet);
  if (!pointers?.box) return;
  const { left, top, right, bottom } = pointers.box;
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 2 }).strokeRect(left, top, right - left, bottom - top);
}
