import { type Board, cellAt } from '../../grid/board';
import { covers, type Square, sameSquare } from '../../grid/square';
import type { Setting } from '../setting';
import { BRACKET, type Lamp } from '../sky/lamps';
import { terrainAt } from '../tiles/beyond';
import { buildWing } from './buildings';
import { buildTent } from './camp';
import { buildGateSquare } from './gates';
import type { Mesher } from './mesher';
import { buildScenery } from './scenery';
import { buildStack, buildStairs } from './walls';

/** All that decides what stands on a square. */
export interface Site {
  board: Board;
  setting: Setting;
  tents: readonly Square[];
  lamps: readonly Lamp[];
  roofless: readonly boolean[];
  isGlass: (square: Square) => boolean;
}

function buildBracket(mesher: Mesher, { x, y, z, toward }: Lamp): void {
  if (!toward) return;
  const foot = [x - toward.x * BRACKET.out, z - 0.5, y - toward.y * BRACKET.out] as const;
  mesher.rod(foot, [x, z - 0.1, y], 0.035, 0x2c2018, 4, 0.08);
}

export function buildSquare(mesher: Mesher, site: Site, square: Square): void {
  const { board, setting, tents, lamps, roofless, isGlass } = site;
  const cell = cellAt(board, square);
  if (cell?.wall?.cubes.length) buildStack(mesher, board, square, cell.wall, isGlass);
  else if (cell?.gate !== undefined) buildGateSquare(mesher, board, board.gates[cell.gate], square);
  else if (cell?.terrain === 'stairs') buildStairs(mesher, board, square);
  else if (cell?.building !== undefined && board.buildings[cell.building].hp > 0) {
    const building = board.buildings[cell.building];
    const wing = building.wings.find((corner) => sameSquare(corner, square));
    if (wing) buildWing(mesher, board, building, wing, roofless[cell.building]);
  } else if (tents.some((tent) => sameSquare(tent, square)) && terrainAt(board, square.x, square.y) === 'grass')
    buildTent(mesher, { board }, square);
  else buildScenery(mesher, board, square, setting);
  for (const lamp of lamps) if (covers({ ...square, span: 1 }, lamp)) buildBracket(mesher, lamp);
}
