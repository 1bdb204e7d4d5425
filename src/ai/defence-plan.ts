import { rangedRowOf } from '../battle/engines/crew';
import { footwaysOf, isSoldier, piecesOf } from '../battle/pieces';
import { hasLine } from '../battle/sight/sight';
import type { Piece, View } from '../battle/state';
import { type Cell, gateSquares, isWallLine, onBoard } from '../grid/board';
import { fieldOfView } from '../grid/field-of-view';
import { flood, trail, UNREACHED } from '../grid/flood';
import { best, least } from '../grid/pick';
import { indexOf, isMasonry, squareAt } from '../grid/relief';
import { distance, type Spot, type Square, sameSquare, squaresWithin } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { sum } from '../rules/dice';
import { gateHp, WALLS } from '../rules/structures';
import { BOWSHOT } from '../rules/weapons';
import { isShooter } from './fighting';
import { flowTo, plainOf } from './flows';
import { baileyOf, groundNear, heartOf } from './goal';
import type { Care } from './mind';

/** A place where the defender expects the enemy, by the squares just inside it. */
export interface Front {
  at: Square;
  mouth: number[];
  open: boolean;
}

export interface Defence {
  fronts: Front[];
  /** Wall tops that overlook the enemy. */
  posts: number[];
  /** Enemies inside the walls. */
  intruders: number[];
  /** The ids of those who hold the objective. */
  garrison: number[];
}

const MOST_FRONTS = 3;
/** Gaps closer than this, in squares, are held as one front. */
const FRONT_WIDTH = 4;

/** The squares of the bailey nearest to a place on the walls. */
function mouthAt(view: View, place: Square): number[] {
  const { relief } = footwaysOf(view);
  const bailey = baileyOf(view);
  const { reached, cost } = flood(plainOf(relief, true), [indexOf(relief, place)], { budget: 24 });
  const inside = reached.filter((index) => bailey[index]);
  return inside.filter((index) => cost[index] <= cost[inside[0]] + 1);
}

/** The places where the walls can be walked through by enemies on their way to the heart. */
function gapsInUse(view: View, enemies: Piece[]): Square[] {
  const ways = footwaysOf(view);
  const flow = flowTo(ways, heartOf(view));
  const starts = [
    ...enemies.filter(isSoldier).map((enemy) => nodeOf(ways, enemy)),
    groundNear(ways.relief, view.camps.attacker),
  ];
  const gaps: Square[] = [];
  for (const start of starts
    .filter((node) => flow.cost[node] !== UNREACHED)
    .sort((a, b) => flow.cost[a] - flow.cost[b])) {
    const spots = trail(flow, start).map((node) => spotOf(ways, node));
    const gap = spots.findLast(({ x, y }) => isWallLine(view.board.rows[y][x]));
    if (gap && gaps.every((other) => distance(other, gap) > FRONT_WIDTH)) gaps.push(gap);
  }
  return gaps.slice(0, MOST_FRONTS);
}

/** How worn a wall or gate square is, from 0 to 1. */
function wearOf({ board }: View, { wall, gate }: Cell): number {
  if (wall) return 1 - sum(wall.cubes) / (wall.built * WALLS[wall.material].hp);
  return gate === undefined ? 0 : 2 * (1 - board.gates[gate].hp / gateHp(board.gates[gate]));
}

/** The place most likely to give way: the most worn, the most aimed at, or the gate that a ram is nearing. */
function weakestPlace(view: View, enemies: Piece[]): Square | undefined {
  const aims = enemies.flatMap((enemy) =>
    enemy.kind === 'engine' && enemy.aim?.target.kind === 'square' ? [enemy.aim.target] : [],
  );
  const rams = enemies.filter((enemy) => enemy.kind === 'engine' && !rangedRowOf(enemy) && enemy.crew.length > 0);
  const places: Square[] = [...aims, ...view.board.gates.flatMap(gateSquares)];
  view.board.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x].wall && wearOf(view, row[x]) > 0) places.push({ x, y });
  });
  const peril = (place: Square): number => {
    const cell = view.board.rows[place.y][place.x];
    if (!isWallLine(cell)) return -Infinity;
    const rammed = cell.gate !== undefined && rams.some((ram) => distance(ram, place) < 10);
    const aimed = aims.filter((aim) => sameSquare(aim, place)).length;
    return wearOf(view, cell) + aimed * 0.3 + (rammed ? 0.4 : 0) - distance(place, view.camps.attacker) / 1000;
  };
  return best(places, peril);
}

/** The wall tops that overlook a spot. A field of view cast from the enemy's own place finds them. */
function postsOver(view: View, focus: Spot): number[] {
  const { relief } = footwaysOf(view);
  return fieldOfView(relief, focus, BOWSHOT - 4).filter(
    (index) =>
      isMasonry(relief.lie[index]) &&
      hasLine(relief, { ...squareAt(relief, index), z: relief.floor[index] }, 1, focus, 1),
  );
}

/** The spot to watch: the enemy nearest the heart if he is near enough to shoot, else the ground before the weak place. */
function postsFor(view: View, enemies: Piece[], weak: Square | undefined): number[] {
  const ways = footwaysOf(view);
  const heart = squareAt(ways.relief, heartOf(view)[0]);
  const nearest = least(enemies, (enemy) =>
    enemy.kind === 'engine' && enemy.crew.length === 0 ? Infinity : distance(enemy, heart),
  );
  const posts = nearest ? postsOver(view, nearest) : [];
  if (posts.length > 0 || !weak) return posts;
  const around = squaresWithin(weak, 8).filter((square) => onBoard(view.board, square));
  const before = least(around, (square) => distance(square, view.camps.attacker)) as Square;
  return postsOver(view, spotOf(ways, groundNear(ways.relief, before)));
}

export function planDefence(view: View, before: Defence | null, care: Care): Defence {
  const ways = footwaysOf(view);
  const enemies = piecesOf(view, 'attacker');
  const bailey = baileyOf(view);
  const gaps = gapsInUse(view, enemies);
  const weak = gaps[0] ?? weakestPlace(view, enemies);
  const places = gaps.length > 0 ? gaps : weak ? [weak] : [];
  const fronts: Front[] = places.map((place) => ({
    at: { x: place.x, y: place.y },
    mouth: mouthAt(view, place),
    open: gaps.length > 0,
  }));

  const toHeart = flowTo(ways, heartOf(view)).cost;
  const swords = piecesOf(view, 'defender').filter((piece) => isSoldier(piece) && !isShooter(piece));
  const staying = (piece: Piece): number => (before?.garrison.includes(piece.id) ? -1 : toHeart[nodeOf(ways, piece)]);
  const intruders = enemies
    .filter(isSoldier)
    .flatMap((enemy) => (bailey[nodeOf(ways, enemy)] ? indexOf(ways.relief, enemy) : []));
  const guards =
    view.objective.type === 'capture' && (!care.bold || intruders.length > 0) ? Math.ceil(swords.length / 8) : 0;
  return {
    fronts: fronts.filter(({ mouth }) => mouth.length > 0),
    posts: postsFor(view, enemies, weak),
    intruders,
    garrison: swords
      .sort((a, b) => staying(a) - staying(b))
      .slice(0, guards)
      .map(({ id }) => id),
  };
}
