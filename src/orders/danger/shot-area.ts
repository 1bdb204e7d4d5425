import { spanOf } from '../../battle/core/pieces';
import { type NavGraph, spotOf } from '../../grid/nav-graph';
import { DIRECTIONS, distance, type Spot, sameSquare } from '../../grid/square';
import { distanceToNode, forNodesNear, seesNode, visibleNodes } from '../../grid/visible-nodes';
import { incrementAt } from '../../rules/engines/range';
import { soldierRow } from '../../rules/kinds';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { getOrCreate, memoizeByIdentity } from '../../util/cache';
import { maxBy } from '../../util/pick';
import type { AddDamage, DamageSamples } from './damage-samples';
import { moveEndsOf } from './enemy-moves';
import type { Fighter } from './next-turn';
import { screenTest } from './screens';
import { threatFromSpot } from './soldier-threats';
import { CASE_COUNT, caseOf } from './square-cases';

/** Some nodes, and for each the index of the spot that it is seen from. */
interface FieldOfFire {
  nodes: Int32Array;
  seenFrom: Uint8Array;
}

const FIELDS_KEPT = 256;
/** In squares. Further off than this, a move opens up too little to be worth the rays. */
const LONGEST_MOVED_SHOT = 48;
/** In eighths of a turn: straight on, then to either side. */
const TURNS_TRIED = [0, 1, 7];
const fieldsOfFire = memoizeByIdentity<NavGraph, Map<string, FieldOfFire>>(() => new Map());

/** The index in `DIRECTIONS` of the one that is nearest to a bearing. */
function octantOf(dx: number, dy: number): number {
  if (Math.abs(dx) > 2.4 * Math.abs(dy)) return dx > 0 ? 2 : 6;
  if (Math.abs(dy) > 2.4 * Math.abs(dx)) return dy > 0 ? 4 : 0;
  return dx > 0 ? (dy > 0 ? 3 : 1) : dy > 0 ? 5 : 7;
}

/** Where he stands, and then the furthest that he can walk in each of the eight directions. Height counts, for its view. */
function firingSpots({ view }: DamageSamples, { soldier, walk }: Fighter): Spot[] {
  const here = { x: soldier.x, y: soldier.y, z: soldier.z };
  const { nav, nodes } = moveEndsOf(view, soldier, walk);
  const spots = walk > 0 ? nodes.map((node) => spotOf(nav, node)) : [];
  return [here, ...DIRECTIONS.map((by) => maxBy(spots, ({ x, y, z }) => x * by.x + y * by.y + z * 2) ?? here)];
}

/** One who is on a horse or a tower shoots from the edge of its footprint that faces each of the eight directions. */
function eyeAt({ x, y, z }: Spot, place: number, span: number): Spot {
  const by = DIRECTIONS[place - 1] ?? { x: 0, y: 0 };
  return { x: x + (((by.x + 1) * (span - 1)) >> 1), y: y + (((by.y + 1) * (span - 1)) >> 1), z };
}

/** All that is seen from the first spot, and what more is seen from the others, each looking its own way or to either side. */
function findFieldOfFire(nav: NavGraph, spots: Spot[], range: number): FieldOfFire {
  const [[here], { width }] = [spots, nav.terrain];
  const nodes = Array.from(visibleNodes(nav, here, range));
  const seenFrom = nodes.map(() => 0);
  const [seen, far] = [new Uint8Array(nav.square.length), Math.min(range, LONGEST_MOVED_SHOT)];
  for (const node of nodes) seen[node] = 1;
  const moved = spots.map((spot) => distance(spot, here));
  const radius = far + Math.max(...moved);
  forNodesNear(nav, here, radius, (node) => {
    if (seen[node] || distanceToNode(nav, here, node) > radius) return;
    const octant = octantOf((nav.square[node] % width) - here.x, Math.floor(nav.square[node] / width) - here.y);
    for (const turn of TURNS_TRIED) {
      const place = 1 + ((octant + turn) % 8);
      const isTried = turn === 0 || moved[place] > 0;
      if (!isTried || distanceToNode(nav, spots[place], node) > far || !seesNode(nav, spots[place], node)) continue;
      nodes.push(node);
      seenFrom.push(place);
      return;
    }
  });
  return { nodes: Int32Array.from(nodes), seenFrom: Uint8Array.from(seenFrom) };
}

/** Where a soldier could shoot or cast, as he stands or after a move. */
export function addShotArea(samples: DamageSamples, fighter: Fighter, add: AddDamage): void {
  const [{ nav, grounds }, { soldier, range, shotRange, spells }] = [samples, fighter];
  const stands = firingSpots(samples, fighter);
  const spots = stands.map((stand, place) => eyeAt(stand, place, spanOf(soldier)));
  const hasMoved = stands.map((stand) => !sameSquare(stand, soldier));
  const key = [range, ...spots.map(({ x, y, z }) => `${x} ${y} ${z}`)].join();
  const { nodes, seenFrom } = getOrCreate(
    fieldsOfFire(nav),
    key,
    () => findFieldOfFire(nav, spots, range),
    FIELDS_KEPT,
  );
  const increment = soldierRow(soldier).weapon.increment ?? Infinity;
  // By distance: a number that changes wherever his odds or his choice of attacks do.
  const bands = Array.from({ length: Math.min(range, 512) + 1 }, (_, squares) =>
    squares <= 1
      ? 0
      : incrementAt(Math.min(squares, shotRange + 1) * FEET_PER_SQUARE, increment) +
        spells.filter((spell) => spell.range < squares).length,
  );
  // One who moves first can choose a clear line.
  const isScreened = screenTest(samples.view, soldier, spots[0]);
  const damageOf = samples.of(soldier, (eye) => (view, target) => {
    const place = spots.indexOf(eye);
    return threatFromSpot(view, fighter, stands[place], target, !hasMoved[place]);
  });
  for (let place = 0; place < nodes.length; place++) {
    const node = nodes[place];
    const from = spots[seenFrom[place]];
    const squares = distanceToNode(nav, from, node);
    const cover = caseOf(nav, grounds, from, node, true, from === spots[0] ? isScreened : undefined);
    const kind = (bands[squares] * CASE_COUNT + cover) * 2 + Number(hasMoved[seenFrom[place]]);
    if (squares > 0) add(node, damageOf(kind, node, from));
  }
}
