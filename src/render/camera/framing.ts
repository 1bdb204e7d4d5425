import { boxOf } from '../../battle/core/pieces';
import type { View } from '../../battle/core/state';
import { isSetDuel } from '../../battle/systems/duel/duel';
import { buildingSquares, groundSpot } from '../../grid/board';
import type { Square } from '../../grid/square';
import { boxAt, centreOf, ORTHOGONALS, offsetSquare, type Spot } from '../../grid/square';
import { CellKind, kindAt, squareIndex, terrainOf } from '../../grid/terrain-grid';
import { zoneSquares } from '../../level/muster';
import { minBy } from '../../util/pick';
import { standsOf } from '../arena/stands';
import { standingPoint } from '../display/piece-sprite';
import { blockCorners, padArea, peakAt, squaresInArea, wholeBoardArea } from '../tiles/grid-area';
import { type BoardLook, Camera, type ScreenRect } from './camera';
import { fitIntoRooms } from './fit-rooms';

export type FramingSubject = 'castle' | 'armies' | 'board';

const SLANT = (32 * Math.PI) / 180;
const UPRIGHT_SLANT = (80 * Math.PI) / 180;
/** Duellists are seen more from the side. */
const DUEL_SLANT = (22 * Math.PI) / 180;
/** In pixels to a square: where the map's tokens are easily read, and where the battle needs no more room. */
const [READABLE_MAP_SCALE, COMFORTABLE_SCALE] = [26, 32];
/** In squares, the room that is left round duellists, and in pixels the most that a square may then take. */
const CLOSE_UP = { room: 3.2, scale: 64 };

/** Turns the diorama to look at the walls from the attacker's side. On an upright phone the map's attack runs upwards too. */
export function faceWalls(camera: Camera, view: View, isUprightPhone: boolean): void {
  const [{ camps }, isSteep] = [view, isUprightPhone && !isSetDuel(view)];
  const slant = isSteep ? UPRIGHT_SLANT : isSetDuel(view) ? DUEL_SLANT : SLANT;
  const [dx, dy] = [camps.defender.x - camps.attacker.x, camps.defender.y - camps.attacker.y];
  const isAcross = Math.abs(dx) >= Math.abs(dy);
  // The line of attack runs up the screen at a slant, so that both the wall's face and the engines' sides show.
  camera.headings = {
    diorama: isAcross ? (dx < 0 ? slant : -slant) : dy < 0 ? Math.PI / 2 - slant : Math.PI / 2 + slant,
    map: isSteep && isAcross ? (dx < 0 ? Math.PI : -Math.PI) / 2 : 0,
  };
}

/** A camera whose diorama looks at the walls from the attacker's side. */
export function cameraFacingWalls(view: View, look: BoardLook): Camera {
  const camera = Object.assign(new Camera(), { look, boardSize: { x: view.board.width, y: view.board.height } });
  faceWalls(camera, view, false);
  return camera;
}

/** Comes in close to the duellists, keeping in view the part of the stands that is behind them. */
function frameDuel(camera: Camera, view: View, room: ScreenRect): void {
  const fighters = view.pieces.map((piece) => standingPoint(view.board, piece));
  const round = fighters.flatMap((at) =>
    ORTHOGONALS.map((way) => ({ ...offsetSquare(at, way, CLOSE_UP.room), z: at.z })),
  );
  const { left, right } = camera.rectOf(fighters);
  const behind = standsOf(view).spectators.filter((at) => camera.project(at).y < camera.project(fighters[0]).y);
  const backdrop = minBy(behind, (at) => Math.abs(camera.project(at).x - (left + right) / 2) / camera.scale + at.z * 4);
  camera.frame([...round, ...(backdrop ? [{ ...backdrop, z: backdrop.z + 1.2 }] : [])], room, CLOSE_UP.scale);
}

/** The foot and the top of each wall, gate and building. The objective has room above it for its label. */
function castlePoints({ board, objective }: View): Spot[] {
  const terrain = terrainOf(board);
  const topOf = (square: Square, rise: number): Spot => ({
    ...centreOf(boxAt(square)),
    z: peakAt(terrain, squareIndex(terrain, square)) + rise,
  });
  const built = squaresInArea(wholeBoardArea(board)).filter((square) => kindAt(terrain, square) >= CellKind.Wall);
  const wanted =
    'target' in objective && objective.target.kind === 'building'
      ? buildingSquares(board.buildings[objective.target.index])
      : [];
  const feet = built.map((square) => ({ ...groundSpot(board, square), ...centreOf(boxAt(square)) }));
  return [...feet, ...built.map((square) => topOf(square, 0)), ...wanted.map((square) => topOf(square, 2))];
}

/** The corners of each piece that is in view, and of the ground where more can be mustered. */
function armyPoints({ board, pieces, muster, camps }: View): Spot[] {
  const zone = muster?.list ? zoneSquares(muster.list.zone).map((square) => groundSpot(board, square)) : [];
  const corners = pieces.flatMap((piece) => {
    const { x, y, span } = boxOf(piece);
    return blockCorners(padArea({ x, y, width: span, height: span }, -0.5), [piece.z, piece.z + 1]);
  });
  return [...zone, ...corners, { ...camps.attacker, z: 0 }];
}

/**
 * Fits the castle, the castle and the armies, or the whole board into a part of the screen. `spare` is more room beside
 * it, which is used only if the battle would be small without. The map shows the whole board if that is large enough.
 */
export function frameBattle(
  camera: Camera,
  view: View,
  room: ScreenRect,
  subject: FramingSubject = 'armies',
  spare: ScreenRect | null = null,
): void {
  const [withArmies, onMap] = [subject === 'armies', camera.look === 'map'];
  if (withArmies && !onMap && isSetDuel(view) && view.pieces.length > 0) {
    frameDuel(camera, view, room);
    return;
  }
  const { width, height } = view.board;
  const castle = subject === 'board' ? [] : castlePoints(view);
  const mapScale = Math.min((room.right - room.left) / width, (room.bottom - room.top) / height);
  const showsBoard = castle.length === 0 || (withArmies && onMap && mapScale >= READABLE_MAP_SCALE);
  const points = showsBoard
    ? blockCorners(wholeBoardArea(view.board), [0])
    : [...castle, ...(withArmies ? armyPoints(view) : [])];
  const margin = view.crowd ? 2 : onMap ? (showsBoard ? 0 : 0.6) : 0.8;
  const goal = { ...view.camps.defender, z: 0 };
  fitIntoRooms(camera, points, margin, {
    room,
    spare: showsBoard ? null : spare,
    goal,
    comfortable: COMFORTABLE_SCALE,
  });
}
