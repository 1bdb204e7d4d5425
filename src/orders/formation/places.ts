import type { Soldier } from '../../battle/core/state';
import { onBoard } from '../../grid/board';
import { type DistanceField, distanceField } from '../../grid/distance-field';
import { DIAGONAL_COST, nodeOf, spotOf } from '../../grid/nav-graph';
import { spanOfType, standingHeight } from '../../grid/piece-footprint';
import { regionsOf } from '../../grid/regions';
import { offsetSquare, type Spot, type Square } from '../../grid/square';
import { kindKey, kindOf } from '../../rules/kinds';
import { getOrCreate } from '../../util/cache';
import { clamp, sum } from '../../util/math';
import { minBy } from '../../util/pick';
import { navGraphOnFoot } from '../movement/flow-fields';
import { dotProduct, rightOf } from './facing';
import type { FormationFront } from './front';
import type { FormationGround } from './ground';
import { widthOfRank } from './ranks';

/** Where one man of a formation is to stand. */
export interface SoldierPlace {
  soldier: Soldier;
  place: Spot;
}

/** Where he would stand on open ground, and how many squares that is behind the front. */
interface IdealPlace {
  soldier: Soldier;
  square: Square;
  depth: number;
}

interface SpareSpot {
  spot: Spot;
  drawback: number;
}

/** In half squares: a place that takes this much longer to walk to than it should is on the far side of something. */
const LONGEST_DETOUR = 8;
/** A man whose place is blocked looks at this many squares for each that the formation covers, and some to spare. */
const SQUARES_SEARCHED = { each: 2, spare: 60 };
/** What he would rather avoid, against the square of the distance from his place. */
const OTHER_LEVEL = 100;
const AHEAD_OF_FRONT = 8;
const SWAPPING_PASSES = 3;

function squaredDistance(a: Square, b: Square): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** The first rank is spread from end to end of the front. The others keep its spacing, and are centred behind it. */
function idealPlaces({ spots, facing }: FormationFront, ranks: Soldier[][]): IdealPlace[] {
  const [along, across] = Math.abs(facing.y) >= Math.abs(facing.x) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const files = spots.toSorted((a, b) => a[along] - b[along]);
  const [back, slope] = [-Math.sign(facing[across]), -facing[along] / facing[across]];
  const widestPitch = (rank: Soldier[]): number => Math.max(1, (files.length - 1) / Math.max(1, widthOfRank(rank) - 1));
  let depth = 0;
  return ranks.flatMap((rank) => {
    const pitch = Math.min(widestPitch(ranks[0]), widestPitch(rank));
    // Behind a slanting front each rank is shifted along, so that the ends stay square.
    const shift = Math.round((-back * depth * slope) / (1 + slope ** 2));
    let offset = -widthOfRank(rank) / 2;
    const places = rank.map((soldier): IdealPlace => {
      const span = spanOfType(soldier.type);
      const file = Math.round(files.length / 2 + (offset + span / 2) * pitch - span / 2);
      const square = offsetSquare(files[clamp(file, 0, files.length - 1)], { x: 0, y: 0 });
      square[along] += shift;
      square[across] += Math.round(shift * slope) + back * depth - (back < 0 ? span - 1 : 0);
      offset += span;
      return { soldier, square, depth };
    });
    depth += Math.max(...rank.map(({ type }) => spanOfType(type)));
    return places;
  });
}

/** The spot that a big creature would have on a square, if he fits there and can get there. */
function spotForBigCreature({ view, nav }: FormationGround, soldier: Soldier, { x, y }: Square): Spot | null {
  const [z, own] = [
    onBoard(view.board, { x, y }) ? standingHeight(nav.terrain, soldier.type, { x, y }) : null,
    navGraphOnFoot(view, soldier),
  ];
  return z !== null && regionsOf(own)[nodeOf(own, { x, y, z })] === regionsOf(own)[nodeOf(own, soldier)]
    ? { x, y, z }
    : null;
}

/** Returns a function that finds the best free spot for a man whose own place is blocked. */
function spareSpotFinder(
  ground: FormationGround,
  front: FormationFront,
  near: DistanceField,
  area: number,
): (ideal: IdealPlace) => Spot | undefined {
  const { nav, view } = ground;
  const line = Math.max(...front.spots.map((spot) => dotProduct(spot, front.facing)));
  const nodes = near.reached.slice(0, area * SQUARES_SEARCHED.each + front.spots.length + SQUARES_SEARCHED.spare);
  const sparesFor = (soldier: Soldier): SpareSpot[] =>
    nodes.flatMap((node) => {
      const spot =
        spanOfType(soldier.type) === 1 ? spotOf(nav, node) : spotForBigCreature(ground, soldier, spotOf(nav, node));
      if (!spot || !ground.hasRoomFor(soldier, spot)) return [];
      const level = ground.isOnWall(node) === ground.isWallTop ? 0 : OTHER_LEVEL;
      return {
        spot,
        drawback: near.cost[node] + level + AHEAD_OF_FRONT * Math.max(0, dotProduct(spot, front.facing) - line),
      };
    });
  const spares = new Map<string, SpareSpot[]>();
  return ({ soldier, square }) => {
    const own = navGraphOnFoot(view, soldier);
    const key = own.span === 1 ? '' : `${own.span} ${regionsOf(own)[nodeOf(own, soldier)]}`;
    const left = getOrCreate(spares, key, () => sparesFor(soldier));
    while (left.length > 0) {
      const best = minBy(left, ({ spot, drawback }) => drawback + squaredDistance(spot, square)) as SpareSpot;
      left.splice(left.indexOf(best), 1);
      if (ground.hasRoomFor(soldier, best.spot)) return best.spot;
    }
    return undefined;
  };
}

/** Exchanges every two ends for which that lowers the sum of the squared distances. Returns whether there were any. */
function uncross(starts: readonly Square[], ends: Spot[]): boolean {
  let changed = false;
  for (let a = 0; a < starts.length; a++) {
    for (let b = 0; b < a; b++) {
      const end = ends[a];
      if ((starts[a].x - starts[b].x) * (end.x - ends[b].x) + (starts[a].y - starts[b].y) * (end.y - ends[b].y) >= 0)
        continue;
      ends[a] = ends[b];
      ends[b] = end;
      changed = true;
    }
  }
  return changed;
}

/** Men of one kind exchange places until no two would walk less by it, so their paths do not cross. */
function withoutCrossings(placed: SoldierPlace[], along: Square): SoldierPlace[] {
  const inLine = (a: Square, b: Square): number => dotProduct(a, along) - dotProduct(b, along);
  const men = placed.map(({ soldier }) => soldier).sort(inLine);
  const [starts, places] = [men.map(({ x, y }) => ({ x, y })), placed.map(({ place }) => place).sort(inLine)];
  for (let pass = 0; pass < SWAPPING_PASSES && uncross(starts, places); pass++);
  return men.map((soldier, index) => ({ soldier, place: places[index] }));
}

/** A place for each man of some ranks. One for whom there is no room anywhere near is left out. */
export function placesInRanks(ground: FormationGround, front: FormationFront, ranks: Soldier[][]): SoldierPlace[] {
  const { nav } = ground;
  const ideals = idealPlaces(front, ranks);
  const area = sum(ideals.map(({ soldier }) => spanOfType(soldier.type) ** 2));
  const starts = front.spots.map((spot) => nodeOf(nav, spot));
  const near = distanceField(nav, starts, { budget: (area + LONGEST_DETOUR) * DIAGONAL_COST });
  const byKind = new Map<string, SoldierPlace[]>();
  const put = (soldier: Soldier, place: Spot): void => {
    ground.reserve(soldier, place);
    getOrCreate(byKind, kindKey(kindOf(soldier)), () => []).push({ soldier, place });
  };
  const displaced: IdealPlace[] = [];
  for (const ideal of ideals) {
    const { soldier, square, depth } = ideal;
    const span = spanOfType(soldier.type);
    const spot = span === 1 ? ground.spotOn(square) : spotForBigCreature(ground, soldier, square);
    const isNear = spot && near.cost[nodeOf(nav, spot)] <= (depth + span) * DIAGONAL_COST + LONGEST_DETOUR;
    if (isNear && ground.hasRoomFor(soldier, spot)) put(soldier, spot);
    else displaced.push(ideal);
  }
  const spareSpotFor = spareSpotFinder(ground, front, near, area);
  for (const ideal of displaced) {
    const spot = spareSpotFor(ideal);
    if (spot) put(ideal.soldier, spot);
  }
  return [...byKind.values()].flatMap((placed) => withoutCrossings(placed, rightOf(front.facing)));
}
