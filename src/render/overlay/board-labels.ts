import { subjectOfVictim } from '../../battle/core/event-subjects';
import { pieceById } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { pieceInGateway } from '../../battle/structures/gates';
import { type Board, gateSquares, isBreached, isRazed, wingRoof } from '../../grid/board';
import { distance, meanSquare, type Spot } from '../../grid/square';
import { cutsThroughWall } from '../../grid/wall-breach';
import type { AimMark } from '../../preview/aim-marks';
import { aimMarksIn } from '../../preview/aim-marks';
import { gateLabour } from '../../rules/structures/structures';
import { memoizeByIdentity } from '../../util/cache';
import { capitalised, shortened } from '../../util/words';
import { DANGER, GOLD } from '../art/palette';
import type { Pixel } from '../camera/camera';
import { standingPoint } from '../display/piece-sprite';
import { drawArea, type IsHidden } from './areas';
import { FAR_LEEWAY } from './label-layout';
import type { OverlayCanvas } from './overlay-canvas';

/** The banner has the whole of a longer name. */
const MAX_LABEL_LETTERS = 24;

function aimRadius({ unit }: OverlayCanvas, hostile: boolean): number {
  return unit * (hostile ? 0.5 : 0.3);
}

/** An aim at the face of a wall is drawn half on the square before it, so it is found by its ring. */
export function aimAtPixel(overlay: OverlayCanvas, view: View, pixel: Pixel): AimMark | undefined {
  return aimMarksIn(view).find(({ point, hostile }) => {
    const { x, y } = overlay.project(point);
    return Math.hypot(pixel.x - x, pixel.y - y) <= aimRadius(overlay, hostile);
  });
}

/** An enemy's aim is a red crosshair with the area of its shot. One's own is a white ring. */
function drawAim(
  overlay: OverlayCanvas,
  view: View,
  { engine, hostile, point, area }: AimMark,
  isHidden: IsHidden,
): void {
  const at = overlay.project(point);
  const radius = aimRadius(overlay, hostile);
  const around = (angle: number, out: number): { x: number; y: number } => ({
    x: at.x + Math.cos(angle) * out,
    y: at.y + Math.sin(angle) * out,
  });
  const circle = Array.from({ length: 20 }, (_, step) => around((step * Math.PI) / 10, radius));
  overlay.lines([circle], hostile ? DANGER : '#fff', hostile ? 2.5 : 1.5, true, engine.aim?.left ? [3, 5] : []);
  if (!hostile) return;

  const ticks = [0, 1, 2, 3].map((quarter) => [0.5, 1.5].map((out) => around((quarter * Math.PI) / 2, radius * out)));
  overlay.lines(ticks, DANGER, 2.5);
  overlay.ctx.globalAlpha = 0.5;
  overlay.lines([[overlay.project(standingPoint(view.board, engine)), at]], DANGER, 1, false, [2, 9]);
  drawArea(overlay, area, isHidden, 'rgba(255, 77, 61, 0.16)', [5, 5], DANGER);
  overlay.ctx.globalAlpha = 1;
}

function drawObjective(overlay: OverlayCanvas, view: View): void {
  const { objective, board } = view;
  if (!('target' in objective)) return;
  const { kind, index, name } = objective.target;
  const targetPiece = kind === 'piece' ? pieceById(view, index) : undefined;
  if (kind === 'piece' && !targetPiece) return;
  const at = targetPiece
    ? standingPoint(board, targetPiece)
    : subjectOfVictim(view, { kind: kind === 'gate' ? 'gate' : 'building', index }).at;
  const top = kind === 'building' ? wingRoof(board, board.buildings[index].wings[0]) + 2.6 : at.z + 3;
  const { x, y } = overlay.project({ ...at, z: top });
  const lift = overlay.camera.look === 'map' ? overlay.camera.scale * (kind === 'building' ? 2.5 : 1.2) : 0;
  overlay.label(
    'objective',
    `★ ${shortened(capitalised(name), MAX_LABEL_LETTERS)}`,
    { x, y: y - lift },
    GOLD,
    16,
    FAR_LEEWAY,
  );
}

/** One point for each way through the walls. */
const breachesIn = memoizeByIdentity((board: Board): Spot[] => {
  const gaps = board.gates
    .filter(isBreached)
    .map((gate) => gateSquares(gate).map((square) => ({ ...square, z: gate.top })));
  board.rows.forEach((row, y) => {
    row.forEach((cell, x) => {
      if (!isRazed(cell)) return;
      const spot = { x, y, z: cell.ground + (cell.wall?.built ?? 0) };
      const gap = gaps.find((squares) => squares.some((other) => distance(other, spot) <= 2));
      if (gap) gap.push(spot);
      else if (cutsThroughWall(board, spot)) gaps.push([spot]);
    });
  });
  return gaps.map((squares) => ({ ...meanSquare(squares), z: squares[0].z }));
});

function drawGateCountdowns(overlay: OverlayCanvas, view: View): void {
  view.board.gates.forEach((gate, index) => {
    if (gate.labour === 0 || isBreached(gate)) return;
    const at = { ...subjectOfVictim(view, { kind: 'gate', index }).at, z: gate.top + 1.2 };
    const countdown = `${gate.open ? 'Shut' : 'Open'} in ${gateLabour(gate.size).actions - gate.labour}`;
    overlay.label(
      'gate-countdown',
      gate.open && pieceInGateway(view, gate) ? 'Gateway blocked' : countdown,
      overlay.project(at),
      '#fff',
      15,
      FAR_LEEWAY,
    );
  });
}

/** Draws what is always shown: where engines are aimed, the objective, breaches, and gates that are being worked. */
export function drawBoardLabels(overlay: OverlayCanvas, view: View, isHidden: IsHidden): void {
  for (const aim of aimMarksIn(view)) drawAim(overlay, view, aim, isHidden);
  drawObjective(overlay, view);
  drawGateCountdowns(overlay, view);
  for (const point of breachesIn(view.board)) {
    const { x, y } = overlay.middleOf({ ...point, z: point.z + 2.4 });
    overlay.label(
      'breach',
      '▾ breach',
      { x, y: y - (overlay.camera.look === 'map' ? overlay.camera.scale * 1.6 : 0) },
      '#ffb98a',
      13,
      FAR_LEEWAY,
    );
  }
}
