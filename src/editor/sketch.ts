import { type Board, onBoard } from '../grid/board';
import { indexOf, reliefOf } from '../grid/relief';
import type { Spot, Square } from '../grid/square';
import { zoneMiddle, zoneOf, zoneSquares } from '../level/muster';
import type { Layout } from '../level/read-level';
import type { Problem } from '../level/source';
import { SIDES } from '../rules/sides';
import { capitalised, goldPieces } from '../rules/words';
import { drawArea } from '../scene/overlay/areas';
import type { Sheet } from '../scene/overlay/sheet';
import { css, DANGER, GOLD, SIDE_COLOURS } from '../scene/palette';
import { type Area, areaOf, squaresIn } from '../scene/tiles/area';
import type { Selection } from './plan/selection';
import { thingsIn } from './plan/things';
import type { Intent } from './plan/tool';

export interface Sketch {
  layout: Layout;
  selection: Selection;
  intent: Intent | null;
  /** Whether an intent that can do nothing is a refusal, and not mere pointing. */
  refuses: boolean;
  problems: Problem[];
  pointed: Square | null;
}

const UNHIDDEN = (): boolean => false;

function spotsOn(board: Board, squares: readonly Square[]): Spot[] {
  const { floor } = reliefOf(board);
  return squares.flatMap(({ x, y }) => (onBoard(board, { x, y }) ? { x, y, z: floor[indexOf(board, { x, y })] } : []));
}

function outline(
  sheet: Sheet,
  { x, y, width, height }: Area,
  colour: string,
  thickness: number,
  dashes?: number[],
): void {
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([dx, dy]) => sheet.camera.project({ x: x + dx, y: y + dy, z: 0 }));
  sheet.lines([corners], colour, thickness, true, dashes);
}

function drawZones(sheet: Sheet, { site: { board, draft } }: Layout): void {
  for (const side of SIDES) {
    const muster = draft.muster[side];
    if (!muster) continue;
    const [zone, colour] = [zoneOf(muster), css(SIDE_COLOURS[side])];
    drawArea(
      sheet,
      spotsOn(board, zoneSquares(zone)),
      UNHIDDEN,
      css(SIDE_COLOURS[side], 0.22),
      side === 'attacker' ? [] : [6, 4],
      colour,
    );
    sheet.text(
      `${capitalised(side)}’s muster: ${goldPieces(muster.gold)}`,
      sheet.middleOf({ ...zoneMiddle(zone), z: 0 }),
      '#fff',
      14,
    );
  }
}

function drawBadge(sheet: Sheet, spot: Spot, colour: string): void {
  const { x, y } = sheet.middleOf({ ...spot, z: spot.z + 1.6 });
  sheet.fill(
    [
      [
        { x, y: y - 13 },
        { x: x + 12, y: y + 8 },
        { x: x - 12, y: y + 8 },
      ],
    ],
    colour,
  );
  sheet.text('!', { x, y }, '#fff', 13);
}

/** All that the editor draws over the board. */
export function drawSketch(sheet: Sheet, { layout, selection, intent, refuses, problems, pointed }: Sketch): void {
  const { board } = layout.site;
  outline(sheet, areaOf(board), 'rgba(255, 255, 255, 0.55)', 1, [2, 5]);
  drawZones(sheet, layout);
  if (selection.ground) outline(sheet, selection.ground, GOLD, 2.5);
  drawArea(
    sheet,
    spotsOn(
      board,
      selection.things.flatMap(({ area }) => squaresIn(area)),
    ),
    UNHIDDEN,
    'rgba(255, 215, 102, 0.3)',
    [],
    GOLD,
  );
  const refused = refuses && !intent?.apply;
  drawArea(
    sheet,
    spotsOn(board, intent?.squares ?? []),
    UNHIDDEN,
    refused ? 'rgba(255, 70, 50, 0.35)' : 'rgba(255, 255, 255, 0.3)',
    refused ? [3, 4] : [],
  );
  for (const { piece, area } of thingsIn(layout)) {
    const round = piece && !piece.aboard && layout.placements[piece.id].arrives;
    if (round) sheet.text(`round ${round}`, sheet.middleOf({ ...area, z: piece.z + 2 }), '#fff', 11);
  }
  for (const { at, warning } of problems)
    for (const spot of spotsOn(board, at ? [at] : [])) drawBadge(sheet, spot, warning ? '#c98a00' : '#d8301f');
  for (const { x, y, z } of spotsOn(board, pointed ? [pointed] : []))
    sheet.lines([sheet.ring({ x: x + 0.5, y: y + 0.5, z }, 1.1)], DANGER, 3, true);
}
