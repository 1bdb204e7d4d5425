import { familyOf, rangedRowOf } from '../battle/engines/crew';
import { footwaysOf, isEngine, isSoldier, piecesOf } from '../battle/pieces';
import { hasLine } from '../battle/sight/sight';
import { hasBattlements } from '../battle/soldiers/shelter';
import type { Piece, View } from '../battle/state';
import { type Cell, cellAt, gateSquares, isWallLine, onBoard } from '../grid/board';
import { fieldOfView } from '../grid/field-of-view';
import { flood, trail, UNREACHED } from '../grid/flood';
import { best, least } from '../grid/pick';
import { indexOf, isMasonry, squareAt } from '../grid/relief';
import { distance, lineTo, type Spot, type Square, sameSquare, squaresWithin } from '../grid/square';
import { nodeOf, spotOf } from '../grid/ways';
import { sum } from '../rules/dice';
import { cubeHp, gateHp } from '../rules/structures';
import { BOWSHOT } from '../rules/weapons';
import type { Care } from './care';
import { isHand } from './chores';
import {
  barricadeCalls,
  type Errand,
  FRONT_WIDTH,
  fireCalls,
  ourGround,
  planErrands,
  shoringCalls,
  urgentCalls,
} from './errands';
import { isShooter } from './fighting';
import { flowTo, plainOf } from './flows';
import { baileyOf, groundNear, heartOf } from './goal';
import { Hands } from './hands';
import { hasRefuge, isBreachLost } from './last-stand';
import type { Port } from './sally';
import { keptSally, newSally, portFor, type Sally } from './sally';
import { isScaling, planWatches, type Watch } from './wall-watch';

/** A place where the defender expects the enemy, by the squares just inside it. */
export interface Front {
  at: Square;
  mouth: number[];
  open: boolean;
  /** Enemy blades are waiting close by, and would be through as soon as it opened. */
  beset?: boolean;
}

export interface Defence {
  fronts: Front[];
  /** Wall tops that overlook the enemy. */
  posts: number[];
  /** Those of them that have arrow slits. */
  slits: number[];
  /** Enemies inside the walls or on them. */
  intruders: number[];
  /** The ids of those who hold the objective. */
  garrison: number[];
  watches: Watch[];
  errands: Errand[];
  sally: Sally | null;
  port?: Port;
  /** The walls are given up, and everyone holds the building at the heart. */
  lastStand?: boolean;
}

const MOST_FRONTS = 3;
/** In squares: a move and a blow. */
const AT_HAND = 7;
/** A wall or gate this worn may give way before men can come down from the top of it. */
const FAILING = 0.4;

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
  const scaled = view.board.works.some(isScaling);
  for (const start of starts
    .filter((node) => flow.cost[node] !== UNREACHED)
    .sort((a, b) => flow.cost[a] - flow.cost[b])) {
    const spots = trail(flow, start).map((node) => spotOf(ways, node));
    const gap = spots.findLast(({ x, y }) => isWallLine(view.board.rows[y][x]));
    // A way that comes over the top, by a ladder or a gangway, is held up there.
    const over = scaled && gap && gap.z > view.board.rows[gap.y][gap.x].ground;
    if (gap && !over && gaps.every((other) => distance(other, gap) > FRONT_WIDTH)) gaps.push(gap);
  }
  return gaps.slice(0, MOST_FRONTS);
}

/** How worn a wall or gate square is, from 0 to 1. */
function wearOf({ board }: View, { wall, gate }: Cell): number {
  if (wall) return 1 - sum(wall.cubes) / (wall.built * cubeHp(wall));
  return gate === undefined ? 0 : 2 * (1 - board.gates[gate].hp / gateHp(board.gates[gate]));
}

/** Where a march from the attacker's camp to the heart would first meet the walls. */
function wallFacing(view: View): Square | undefined {
  const heart = squareAt(view.board, heartOf(view)[0]);
  return lineTo(view.camps.attacker, heart).find(({ x, y }) => isWallLine(view.board.rows[y][x]));
}

/** The place most likely to give way: the most worn, the most aimed at, or the gate that a ram is nearing. */
function weakestPlace(view: View, enemies: Piece[]): Square | undefined {
  const aims = enemies.flatMap((enemy) =>
    enemy.kind === 'engine' && enemy.aim?.target.kind === 'square' ? [enemy.aim.target] : [],
  );
  const rams = enemies.filter((enemy) => enemy.kind === 'engine' && familyOf(enemy) === 'ram' && enemy.crew.length > 0);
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
  return best(places, peril) ?? wallFacing(view);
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

export function hasSlits(view: View, spot: Spot): boolean {
  return cellAt(view.board, spot)?.wall?.slits === true && hasBattlements(view, spot);
}

/**
 * The spot to watch: the enemy nearest the heart if he is near enough to shoot, else the ground before the weak place.
 */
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

/**
 * Hands out the turn's work, the most pressing first.
 * Some blades are always kept back for a breach that is open or coming.
 */
function shareOut(
  view: View,
  hands: Hands,
  fronts: Front[],
  before: Defence | null,
  care: Care,
): Pick<Defence, 'errands' | 'watches' | 'sally' | 'port'> {
  const open = fronts.some((front) => front.open);
  const battered = piecesOf(view, 'attacker').some(
    (enemy) => isEngine(enemy) && enemy.crew.length > 0 && (rangedRowOf(enemy) || familyOf(enemy) === 'ram'),
  );
  const failing = open || fronts.some(({ at }) => wearOf(view, view.board.rows[at.y][at.x]) >= FAILING);
  const droppers = failing || fronts.some(({ beset }) => beset) ? 0 : Math.ceil(hands.count / 4);
  const urgent = planErrands(view, hands, urgentCalls(view));
  // A gate that the garrison has opened itself is no reason to call its party back.
  const kept =
    open && !(before?.port && view.breachedIn === null) ? null : keptSally(view, hands, before?.sally ?? null);
  const watches = planWatches(view, hands, Math.ceil(hands.count * (open ? 0.5 : battered ? 0.75 : 1)), droppers);
  const sally = kept ?? (open || view.board.works.some(isScaling) ? null : newSally(view, hands));
  const port = portFor(view, sally, before?.port);
  const barricades = planErrands(view, hands, barricadeCalls(view, fronts));
  const fires = planErrands(view, hands, fireCalls(view, open), Math.ceil(hands.count / (open ? 3 : 1.5)));
  const shoring = planErrands(view, hands, care.careless ? [] : shoringCalls(view, fronts));
  return { errands: [...urgent, ...barricades, ...fires, ...shoring], watches, sally, ...(port && { port }) };
}

export function planDefence(view: View, before: Defence | null, care: Care): Defence {
  const ways = footwaysOf(view);
  const enemies = piecesOf(view, 'attacker');
  const gaps = gapsInUse(view, enemies);
  const weak = gaps[0] ?? weakestPlace(view, enemies);
  const places = gaps.length > 0 ? gaps : weak ? [weak] : [];
  const blades = enemies.filter((enemy) => isSoldier(enemy) && !isShooter(enemy));
  const isBeset = (at: Square): boolean =>
    care.marshals && blades.filter((blade) => distance(blade, at) <= AT_HAND).length > 1;
  const fronts = places
    .map(
      ({ x, y }): Front => ({
        at: { x, y },
        mouth: mouthAt(view, { x, y }),
        open: gaps.length > 0,
        beset: isBeset({ x, y }),
      }),
    )
    .filter(({ mouth }) => mouth.length > 0);

  const toHeart = flowTo(ways, heartOf(view)).cost;
  const isOurs = ourGround(view);
  const intruders = enemies
    .filter((enemy) => isSoldier(enemy) && !enemy.aboard)
    .map((enemy) => nodeOf(ways, enemy))
    .filter((node) => isOurs(node) && toHeart[node] !== UNREACHED);
  const swords = piecesOf(view, 'defender').filter(isHand);
  const staying = (piece: Piece): number => (before?.garrison.includes(piece.id) ? -1 : toHeart[nodeOf(ways, piece)]);
  const guards =
    view.objective.type === 'capture' && (!care.bold || intruders.length > 0) ? Math.ceil(swords.length / 8) : 0;
  const garrison = swords.sort((a, b) => staying(a) - staying(b)).slice(0, guards);
  const posts = postsFor(view, enemies, weak);
  const lastStand =
    !care.careless &&
    hasRefuge(view) &&
    (before?.lastStand || (gaps.length > 0 && isBreachLost(view, intruders.length)));
  return {
    fronts,
    posts,
    slits: posts.filter((node) => hasSlits(view, spotOf(ways, node))),
    intruders,
    lastStand,
    garrison: garrison.map(({ id }) => id),
    ...shareOut(view, new Hands(lastStand ? [] : swords.slice(guards)), fronts, before, care),
  };
}
