import type { View } from '../../battle/state';
import type { Spot } from '../../grid/square';
import { percent } from '../../rules/words';
import { drawnHeight } from '../figure';
import { DANGER, GOLD } from '../palette';
import { drawArea, type Hides } from './areas';
import { pointInFlight } from './flight';
import type { Sheet } from './sheet';

/** What the player is being shown about the order under the pointer. */
export interface Marks {
  selected: readonly number[];
  /** Where one action reaches, and where it takes the whole turn. */
  near: readonly Spot[];
  far: readonly Spot[];
  /** The enemies that can be attacked. */
  targets: readonly number[];
  /** The riders who have no lane in a massed charge. */
  leftOut: readonly number[];
  /** Each from where a piece stands. `later` is the part that a standing order will walk in later turns. A charge's lane is `straight`. */
  paths: readonly { spots: readonly Spot[]; span: number; later?: boolean; straight?: boolean }[];
  provoking: readonly Spot[];
  arcs: readonly { from: Spot; to: Spot; loft: number }[];
  landings: readonly { at: Spot; chance: number; friendly: boolean }[];
  /** The squares that a blast would cover, and those that a job would be done to. */
  area: readonly (Spot & { weak: boolean })[];
  sites: readonly Spot[];
  /** The square or the cube pointed at. */
  cursor: (Spot & { span: number; cube: boolean; refused: boolean }) | null;
}

export const NO_MARKS: Marks = {
  selected: [],
  near: [],
  far: [],
  targets: [],
  leftOut: [],
  paths: [],
  provoking: [],
  arcs: [],
  landings: [],
  area: [],
  sites: [],
  cursor: null,
};

function drawPaths(sheet: Sheet, view: View, { paths, provoking }: Marks): void {
  for (const { spots, span, later, straight } of paths) {
    const end = spots[spots.length - 1];
    const points = (straight ? [spots[0], end] : spots).map((spot) =>
      sheet.camera.project({ x: spot.x + span / 2, y: spot.y + span / 2, z: drawnHeight(view.board, spot) }),
    );
    sheet.lines([points], '#fff', later ? 1.5 : 2.5, false, later ? [3, 7] : []);
    sheet.lines(
      [sheet.cornersOf({ ...end, span }, drawnHeight(view.board, end), 0.14)],
      later ? '#fff' : GOLD,
      2,
      true,
      later ? [3, 4] : [],
    );
  }
  for (const spot of provoking) sheet.text('!', sheet.middleOf(spot), DANGER, sheet.unit * 0.9);
}

function drawLandings(sheet: Sheet, { landings }: Marks): void {
  for (const { at, chance, friendly } of landings) {
    const corners = sheet.cornersOf({ ...at, span: 1 }, at.z, 0.08);
    const strength = Math.min(0.75, 0.3 + chance * 22);
    sheet.fill([corners], friendly ? `rgba(255, 60, 45, ${strength + 0.15})` : `rgba(255, 190, 40, ${strength})`);
    if (friendly)
      sheet.lines(
        [
          [corners[0], corners[2]],
          [corners[1], corners[3]],
        ],
        '#fff',
        1.2,
      );
  }
  // The card gives a chance that is the same for all, so those are written only where there is room to spare.
  const alike = landings.every(({ chance }) => Math.abs(chance - landings[0].chance) < 1e-9);
  if (sheet.camera.scale < (alike ? 60 : 34)) return;
  for (const { at, chance } of landings)
    sheet.text(percent(chance), sheet.middleOf(at), '#fff', Math.min(14, sheet.camera.scale * 0.3));
}

function drawCursor(sheet: Sheet, { cursor }: Marks): void {
  if (!cursor) return;
  const colour = cursor.refused ? 'rgba(255, 255, 255, 0.6)' : '#fff';
  const foot = sheet.cornersOf(cursor, cursor.z);
  if (!cursor.cube) {
    sheet.lines([foot], colour, 2, true, cursor.refused ? [3, 4] : []);
    return;
  }
  // The outline of a cube is its top's far corners and its foot's near ones.
  const head = sheet.cornersOf(cursor, cursor.z + 1);
  const nearest = foot.indexOf(foot.reduce((a, b) => (b.y > a.y ? b : a)));
  const [near, left, far, right] = [0, 1, 2, 3].map((turn) => (nearest + turn) % 4);
  const outline =
    sheet.camera.look === 'map' ? foot : [foot[left], foot[near], foot[right], head[right], head[far], head[left]];
  sheet.fill([outline], cursor.refused ? 'rgba(255, 255, 255, 0.12)' : 'rgba(255, 90, 50, 0.4)');
  sheet.lines([outline], colour, 2, true);
}

export function hasGroundMarks({ near, far, landings, area, sites }: Marks): boolean {
  return [near, far, landings, area, sites].some(({ length }) => length > 0);
}

/** The marks that lie on the ground, under the figures. */
export function drawGroundMarks(sheet: Sheet, marks: Marks, hides: Hides): void {
  const onSnow = sheet.light.weather === 'snow' && sheet.light.time !== 'night';
  drawArea(sheet, marks.far, hides, onSnow ? 'rgba(30, 140, 190, 0.1)' : 'rgba(255, 255, 255, 0.1)', [4, 5]);
  drawArea(sheet, marks.near, hides, onSnow ? 'rgba(30, 160, 210, 0.26)' : 'rgba(170, 225, 255, 0.26)', []);
  drawArea(sheet, marks.sites, hides, 'rgba(255, 215, 102, 0.3)', [], GOLD);
  drawLandings(sheet, marks);
  drawArea(
    sheet,
    marks.area.filter(({ weak }) => weak),
    hides,
    'rgba(255, 110, 50, 0.2)',
    [4, 5],
    '#ffc9a8',
  );
  drawArea(
    sheet,
    marks.area.filter(({ weak }) => !weak),
    hides,
    'rgba(255, 80, 40, 0.42)',
    [],
    '#ffe2d0',
  );
}

export function drawMarks(sheet: Sheet, view: View, marks: Marks): void {
  drawPaths(sheet, view, marks);
  for (const { from, to, loft } of marks.arcs) {
    const points = Array.from({ length: 33 }, (_, step) =>
      sheet.camera.project(pointInFlight(from, to, loft, step / 32)),
    );
    sheet.lines([points], '#fff3c4', 3, false, [0.1, 10]);
  }
  drawCursor(sheet, marks);
}
