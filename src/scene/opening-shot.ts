import type { View } from '../battle/state';
import { isSetDuel } from '../battle/state';
import { buildingSquares } from '../grid/board';
import { least } from '../grid/pick';
import { indexOf, isMasonry, Lie, reliefOf, squareAt } from '../grid/relief';
import { distance, ORTHOGONALS, type Spot, shifted } from '../grid/square';
import { zoneSquares } from '../level/muster';
import { standsOf } from './arena/stands';
import type { Camera, Rect } from './camera';
import { standingPoint } from './figure';

export type Subject = 'castle' | 'armies' | 'board';

const SLANT = (48 * Math.PI) / 180;
/** Duellists are seen more from the side. */
const DUEL_SLANT = (22 * Math.PI) / 180;
/** In squares, the room that is left round duellists, and in pixels the most that a square may then take. */
const CLOSE_UP = { room: 3.2, scale: 64 };

/** Turns the diorama to look at the walls from the attacker's side. */
export function faceTheWalls(camera: Camera, view: View): void {
  const [{ camps }, slant] = [view, isSetDuel(view) ? DUEL_SLANT : SLANT];
  const [dx, dy] = [camps.defender.x - camps.attacker.x, camps.defender.y - camps.attacker.y];
  // The line of attack runs up the screen at a slant, so that both the wall's face and the engines' sides show.
  camera.headings.diorama =
    Math.abs(dx) >= Math.abs(dy) ? (dx < 0 ? slant : -slant) : dy < 0 ? Math.PI / 2 - slant : Math.PI / 2 + slant;
}

/** Comes in close to the duellists, keeping in view the part of the stands that is behind them. */
function frameDuel(camera: Camera, view: View, room: Rect): void {
  const fighters = view.pieces.map((piece) => standingPoint(view.board, piece));
  const round = fighters.flatMap((at) => ORTHOGONALS.map((way) => ({ ...shifted(at, way, CLOSE_UP.room), z: at.z })));
  const { left, right } = camera.rectOf(fighters);
  const behind = standsOf(view).spectators.filter((at) => camera.project(at).y < camera.project(fighters[0]).y);
  const backdrop = least(behind, (at) => Math.abs(camera.project(at).x - (left + right) / 2) / camera.scale + at.z * 4);
  camera.frame([...round, ...(backdrop ? [{ ...backdrop, z: backdrop.z + 1.2 }] : [])], room, CLOSE_UP.scale);
}

/** Fits the castle, the castle and the armies, or the whole board into a part of the screen. The map always shows the board. */
export function frameBattle(camera: Camera, view: View, room: Rect, subject: Subject = 'armies'): void {
  const withCamps = subject === 'armies';
  if (withCamps && camera.look === 'diorama' && isSetDuel(view) && view.pieces.length > 0) {
    frameDuel(camera, view, room);
    return;
  }
  const relief = reliefOf(view.board);
  const { width, height } = relief;
  const works: Spot[] = [];
  relief.lie.forEach((lie, index) => {
    if (isMasonry(lie) || lie === Lie.Room) works.push({ ...squareAt(relief, index), z: relief.top[index] });
  });
  const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y, z: 0 })));
  const zone = view.muster?.book ? zoneSquares(view.muster.book.zone).map((square) => ({ ...square, z: 0 })) : [];
  const armies = withCamps
    ? [...zone, ...view.pieces.map((piece) => standingPoint(view.board, piece)), { ...view.camps.attacker, z: 0 }]
    : [];
  // The back of the castle can go off the screen, so that the rest is larger.
  const remove = (point: Spot): number => distance(point, view.camps.attacker);
  const depth = withCamps ? distance(view.camps.attacker, view.camps.defender) + 3 : Infinity;
  const { objective, board } = view;
  const prize =
    'target' in objective && objective.target.kind === 'building'
      ? buildingSquares(board.buildings[objective.target.index])
      : [];
  // The prize is always in the picture, with room above it for its name.
  const named = prize.map((square) => ({ ...square, z: relief.top[indexOf(relief, square)] + 2 }));
  const front = [...works.filter((point) => remove(point) <= depth), ...named];
  const points = camera.look === 'map' || subject === 'board' || front.length === 0 ? corners : [...front, ...armies];
  const { left, top, right, bottom } = camera.rectOf(points);
  const margin = camera.scale * (view.crowd ? 2 : camera.look === 'map' ? 0 : 1.2);
  camera.frame(
    [
      camera.unproject({ x: left - margin, y: top - margin }),
      camera.unproject({ x: right + margin, y: bottom + margin }),
    ],
    room,
  );
}
