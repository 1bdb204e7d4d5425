import { type Board, cellAt, onBoard } from '../../grid/board';
import { covers, type Square, sameSquare } from '../../grid/square';
import { squareIndex } from '../../grid/terrain-grid';
import type { Environment } from '../display/environment';
import { BRACKET, type Lamp } from '../sky/lamps';
import { drawnTerrainAt } from '../tiles/surroundings';
import { buildWing } from './buildings';
import { buildTent } from './camp';
import { buildGateSquare } from './gates';
import type { MeshBuilder } from './mesh-builder';
import { buildScenery } from './scenery';
import type { SeeThrough } from './see-through';
import { buildStump, buildWingEdges } from './stumps';
import { buildStack, buildStairsMesh } from './walls';

/** Everything that decides what is built on a square. */
interface SquareContext {
  board: Board;
  environment: Environment;
  tents: readonly Square[];
  lamps: readonly Lamp[];
  seeThrough: SeeThrough;
}

function buildBracket(builder: MeshBuilder, { x, y, z, toward }: Lamp): void {
  if (!toward) return;
  const foot = [x - toward.x * BRACKET.out, z - 0.5, y - toward.y * BRACKET.out] as const;
  builder.rod(foot, [x, z - 0.1, y], 0.035, 0x2c2018, 4, 0.08);
}

function glassTest({ board, seeThrough }: SquareContext): (square: Square) => boolean {
  return (square) => onBoard(board, square) && seeThrough.glass.has(squareIndex(board, square));
}

/** Builds a square's wall, gate or stairs, or the wing that has its corner there. Returns whether it has any such thing. */
function buildStructure(builder: MeshBuilder, context: SquareContext, square: Square, isCutAway: boolean): boolean {
  const { board } = context;
  const cell = cellAt(board, square);
  if (cell?.wall?.cubes.length) buildStack(builder, board, square, cell.wall, glassTest(context));
  else if (cell?.gate !== undefined) buildGateSquare(builder, board, board.gates[cell.gate], square);
  else if (cell?.terrain === 'stairs') buildStairsMesh(builder, board, square);
  else if (cell?.building !== undefined && board.buildings[cell.building].hp > 0) {
    const building = board.buildings[cell.building];
    const wing = building.wings.find((corner) => sameSquare(corner, square));
    if (wing) buildWing(builder, board, building, wing, isCutAway);
    if (wing && isCutAway) buildWingEdges(builder, board, wing);
  } else return false;
  return true;
}

function isRoofless({ board, seeThrough }: SquareContext, square: Square): boolean {
  return seeThrough.roofless.has(cellAt(board, square)?.building ?? -1);
}

/** Builds all that stands solid on a square. */
export function buildSquare(builder: MeshBuilder, context: SquareContext, square: Square): void {
  const { board, environment, tents, lamps, seeThrough } = context;
  const cut = onBoard(board, square) ? seeThrough.glass.get(squareIndex(board, square)) : undefined;
  if (cut !== undefined) buildStump(builder, board, square, cut, glassTest(context));
  else if (!buildStructure(builder, context, square, isRoofless(context, square))) {
    if (tents.some((tent) => sameSquare(tent, square)) && drawnTerrainAt(board, square.x, square.y) === 'grass')
      buildTent(builder, { board }, square);
    else buildScenery(builder, board, square, environment);
  }
  for (const lamp of lamps) if (covers({ ...square, span: 1 }, lamp)) buildBracket(builder, lamp);
}

/** Builds what is drawn as glass on a square. */
export function buildGlassSquare(builder: MeshBuilder, context: SquareContext, square: Square): void {
  if (glassTest(context)(square) || isRoofless(context, square)) buildStructure(builder, context, square, false);
}
