import { isEngineBroken } from '../../battle/defences';
import { rowOf, spanOf } from '../../battle/pieces';
import type { Spot } from '../../grid/square';
import type { Camera, Pixel, Rect } from '../camera';
import { block } from '../canvas';
import { type Figure, statureOf } from '../figure';
import { paintToken } from '../map/token';
import { DANGER, GOLD, INK } from '../palette';
import type { Hides, Marks } from './marks';
import type { Sheet } from './sheet';

const MARKER = 9;

function chestOf({ x, y, z, piece }: Figure): Spot {
  return { x, y, z: z + statureOf(piece) * 0.55 };
}

/** Where a figure is on the screen. One that is behind a wall is shown, and clicked, by a small token. */
export function outlineOf(camera: Camera, figure: Figure, hides: Hides): Rect & { hidden: boolean } {
  const span = spanOf(figure.piece);
  const foot = camera.project(figure);
  const about = ({ x, y }: Pixel, half: number): Rect => ({
    left: x - half,
    right: x + half,
    top: y - half,
    bottom: y + half,
  });
  if (camera.look === 'map') return { ...about(foot, (span * camera.scale) / 2), hidden: false };
  if (hides(chestOf(figure))) return { ...about(camera.project(chestOf(figure)), MARKER), hidden: true };
  const half = camera.scale * span * (span === 1 ? 0.36 : 0.5);
  const head = camera.project({ ...figure, z: figure.z + statureOf(figure.piece) * (1 - figure.tilt * 0.6) });
  return { left: foot.x - half, right: foot.x + half, top: head.y, bottom: foot.y + half * 0.6, hidden: false };
}

/** In the diorama the back of the ring is left out, where the figure itself would hide it. */
function ringRound(sheet: Sheet, figure: Figure): Pixel[] {
  const span = spanOf(figure.piece);
  return sheet.camera.look === 'map'
    ? sheet.ring(figure, span * 0.58)
    : sheet.ring(figure, span * (span > 1 ? 0.62 : 0.48), 0.68);
}

/** Rubs out whatever has been drawn over the figures, so that they seem to stand on it. */
export function uncoverFigures({ pen, camera }: Sheet, figures: Iterable<Figure>, hides: Hides): void {
  pen.beginPath();
  for (const figure of figures) {
    const { left, right, top, bottom, hidden } = outlineOf(camera, figure, hides);
    if (!hidden) pen.roundRect(left, top, right - left, bottom - top, (right - left) / 2);
  }
  Object.assign(pen, { globalCompositeOperation: 'destination-out', fillStyle: 'rgba(0, 0, 0, 0.8)' });
  pen.fill();
  pen.globalCompositeOperation = 'source-over';
}

function drawHealth(sheet: Sheet, { piece }: Figure, x: number, y: number): void {
  const share = piece.hp / rowOf(piece).hp;
  if (share >= 1) return;
  const width = sheet.unit * (piece.kind === 'engine' ? 1.5 : 0.75);
  block(sheet.pen, x - width / 2 - 1, y - 1, width + 2, 5, INK);
  block(sheet.pen, x - width / 2, y, width * share, 3, share > 0.5 ? '#8fd460' : DANGER);
}

function statusOf({ piece }: Figure): string | null {
  if (piece.kind === 'soldier') return null;
  return piece.crew.length === 0 ? 'no crew' : isEngineBroken(piece) ? 'broken' : null;
}

/** Selection rings, hit points, states, and tokens for whoever is out of view behind a wall. */
export function drawBadges(sheet: Sheet, figures: Iterable<Figure>, marks: Marks, hides: Hides): void {
  for (const figure of figures) {
    const { piece } = figure;
    const { left, right, top, bottom, hidden } = outlineOf(sheet.camera, figure, hides);
    const x = (left + right) / 2;
    if (hidden) paintToken(sheet.pen, piece.side, piece.type, x, (top + bottom) / 2, MARKER - 1);
    if (marks.selected.includes(piece.id)) {
      const box = [
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ];
      if (hidden) sheet.lines([box], GOLD, 2.5, true);
      else sheet.lines([ringRound(sheet, figure)], GOLD, 2.5, sheet.camera.look === 'map');
    }
    if (marks.targets.includes(piece.id)) {
      const bracket = (edge: number, inward: number): Pixel[] => [
        { x: edge + inward, y: top },
        { x: edge, y: top },
        { x: edge, y: bottom },
        { x: edge + inward, y: bottom },
      ];
      sheet.lines([bracket(left, 4), bracket(right, -4)], DANGER, 2);
    }
    drawHealth(sheet, figure, x, top - 4);
    const status = statusOf(figure);
    if (status) sheet.text(status, { x, y: bottom + 4 }, '#ffb4a8', 12);
    if (piece.kind === 'soldier' && piece.readied) sheet.text('◆', { x: right + 1, y: top + 4 }, GOLD, 9);
  }
}
