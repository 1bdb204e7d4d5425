import { squaresHit } from '../../battle/areas/area';
import { isRefusal } from '../../battle/command';
import { shotAt } from '../../battle/engines/shot';
import { blastOnHit } from '../../battle/engines/shot-blast';
import { markOf } from '../../battle/mark';
import { victimParty } from '../../battle/parties';
import { pieceById, vantageOf } from '../../battle/pieces';
import type { Engine, View } from '../../battle/state';
import { type Board, gateSquares, isBreached, isRazed, wingRoof } from '../../grid/board';
import { cachedByIdentity } from '../../grid/cache';
import { cutsThrough } from '../../grid/gap';
import { reliefOf } from '../../grid/relief';
import { distance, meanOf, type Spot } from '../../grid/square';
import { gateLabour } from '../../rules/structures';
import { capitalised } from '../../rules/words';
import { standingPoint } from '../figure';
import { DANGER, GOLD } from '../palette';
import { drawArea, type Hides } from './areas';
import type { Sheet } from './sheet';

/** The squares that each aimed engine's shot would cover if it hit. */
const threatsIn = cachedByIdentity((view: View) =>
  cachedByIdentity((engine: Engine): Spot[] => {
    const shot = engine.aim && shotAt(view, engine, engine.aim.target);
    const blast = shot && !isRefusal(shot) ? blastOnHit(view, engine, shot) : null;
    return blast && blast.area.touches.length > 1 ? squaresHit(reliefOf(view.board), blast.area) : [];
  }),
);

/** An enemy's aim is a red crosshair with the area of its shot. One's own is a white ring. */
function drawAim(sheet: Sheet, view: View, engine: Engine, hides: Hides): void {
  const mark = engine.aim && markOf(view, vantageOf(engine), engine.aim.target);
  if (!mark || isRefusal(mark)) return;
  const hostile = engine.side !== view.side;
  const at = sheet.camera.project(mark.point);
  const radius = sheet.unit * (hostile ? 0.5 : 0.3);
  const around = (angle: number, out: number): { x: number; y: number } => ({
    x: at.x + Math.cos(angle) * out,
    y: at.y + Math.sin(angle) * out,
  });
  const circle = Array.from({ length: 20 }, (_, step) => around((step * Math.PI) / 10, radius));
  sheet.lines([circle], hostile ? DANGER : '#fff', hostile ? 2.5 : 1.5, true, engine.aim?.left ? [3, 5] : []);
  if (!hostile) return;

  const ticks = [0, 1, 2, 3].map((quarter) => [0.5, 1.5].map((out) => around((quarter * Math.PI) / 2, radius * out)));
  sheet.lines(ticks, DANGER, 2.5);
  sheet.pen.globalAlpha = 0.5;
  sheet.lines([[sheet.camera.project(standingPoint(view.board, engine)), at]], DANGER, 1, false, [2, 9]);
  drawArea(sheet, threatsIn(view)(engine), hides, 'rgba(255, 77, 61, 0.16)', [5, 5], DANGER);
  sheet.pen.globalAlpha = 1;
}

function drawObjective(sheet: Sheet, view: View): void {
  const { objective, board } = view;
  if (!('target' in objective)) return;
  const { kind, index, name } = objective.target;
  const quarry = kind === 'piece' ? pieceById(view, index) : undefined;
  if (kind === 'piece' && !quarry) return;
  const at = quarry
    ? standingPoint(board, quarry)
    : victimParty(view, { kind: kind === 'gate' ? 'gate' : 'building', index }).at;
  const top = kind === 'building' ? wingRoof(board, board.buildings[index].wings[0]) + 2.6 : at.z + 3;
  const { x, y } = sheet.camera.project({ ...at, z: top });
  const lift = sheet.camera.look === 'map' ? sheet.camera.scale * (kind === 'building' ? 2.5 : 1.2) : 0;
  sheet.text(`★ ${capitalised(name)}`, { x, y: y - lift }, GOLD, 16);
}

/** One point for each way through the walls. */
const breachesIn = cachedByIdentity((board: Board): Spot[] => {
  const points = board.gates.filter(isBreached).map((gate): Spot => ({ ...meanOf(gateSquares(gate)), z: gate.top }));
  board.rows.forEach((row, y) => {
    row.forEach((cell, x) => {
      const isNew = isRazed(cell) && points.every((point) => distance(point, { x, y }) > 2);
      if (isNew && cutsThrough(board, { x, y })) points.push({ x, y, z: cell.ground + (cell.wall?.built ?? 0) });
    });
  });
  return points;
});

function drawGateCountdowns(sheet: Sheet, view: View): void {
  view.board.gates.forEach((gate, index) => {
    if (gate.labour === 0 || isBreached(gate)) return;
    const at = { ...victimParty(view, { kind: 'gate', index }).at, z: gate.top + 1.2 };
    sheet.text(
      `${gate.open ? 'Shut' : 'Open'} in ${gateLabour(gate.size).actions - gate.labour}`,
      sheet.camera.project(at),
      '#fff',
      15,
    );
  });
}

/** What is always worth knowing: where engines are aimed, what is fought over, breaches, and gates on the move. */
export function drawSigns(sheet: Sheet, view: View, hides: Hides): void {
  for (const piece of view.pieces) if (piece.kind === 'engine') drawAim(sheet, view, piece, hides);
  drawObjective(sheet, view);
  drawGateCountdowns(sheet, view);
  for (const point of breachesIn(view.board)) {
    const { x, y } = sheet.middleOf({ ...point, z: point.z + 1.2 });
    sheet.text('▾ breach', { x, y: y - (sheet.camera.look === 'map' ? sheet.camera.scale : 0) }, '#ffb98a', 13);
  }
}
