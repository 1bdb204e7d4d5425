import type { Command } from '../../battle/core/command';
import { sidePiecesNear } from '../../battle/core/nearby';
import { newSoldier } from '../../battle/core/new-pieces';
import { boxOf, footNavOf, spanOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import { type DistanceField, UNREACHED } from '../../grid/distance-field';
import { linkTo, type NavGraph, nodeOf, spotOf } from '../../grid/nav-graph';
import { distance } from '../../grid/square';
import { type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import { enemyOf } from '../../rules/sides';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { memoizeByIdentity } from '../../util/cache';
import { sortByInteger } from '../../util/pick';
import { addThreatArea } from '../danger/threat-map';
import type { MoveRange } from './move-range';
import { paceOf } from './pace';
import { safeRoute } from './safe-route';
import { dangerTest } from './threats';

/** The nearest enemies are weighed, until there have been this many of them, or of the squares that they threaten. */
const WEIGHED = { enemies: 12, squares: 24_000 };
/** In hit points: what a fire, a bomb or an aimed shot is taken to cost, and the least that is worth any ground. */
const HAZARD_DAMAGE = 10;
const WORTHWHILE = 0.5;
/** In squares: how far a bow can walk and shoot. */
const THREAT_RADIUS = BOWSHOT + 6;

interface LoneThreat {
  nodes: number[];
  damages: number[];
}

const loneThreats = memoizeByIdentity<TerrainGrid, WeakMap<Piece, LoneThreat>>(() => new WeakMap());

/** What an enemy could do to a footman if they had the board to themselves. A whole company's march shares it. */
function loneThreatOf(view: View, enemy: Piece): LoneThreat {
  const known = loneThreats(terrainOf(view.board));
  let threat = known.get(enemy);
  if (!threat) {
    const { nodes, damages }: LoneThreat = { nodes: [], damages: [] };
    const footman = newSoldier(enemy.id + 1, view.side, 'footman', enemy);
    addThreatArea({ ...view, pieces: [enemy] }, footman, enemy, (node, damage) => {
      nodes.push(node);
      damages.push(damage);
    });
    threat = { nodes, damages };
    known.set(enemy, threat);
  }
  return threat;
}

/** Returns a function that gives the rough damage to expect on a node that a piece can get to in this turn. */
function dangerWithin(view: View, piece: Piece, { nav, budget }: MoveRange): (node: number) => number {
  const [footNav, span, steps] = [footNavOf(view), spanOf(piece), (budget >> 1) + spanOf(piece)];
  const near = sidePiecesNear(view, enemyOf(piece.side), boxOf(piece), THREAT_RADIUS + steps).filter(
    ({ kind }) => kind === 'soldier',
  );
  const damage = new Float32Array(near.length > 0 ? footNav.square.length : 0);
  let squares = 0;
  for (const enemy of sortByInteger(near, (one) => distance(one, piece)).slice(0, WEIGHED.enemies)) {
    const { nodes, damages } = loneThreatOf(view, enemy);
    for (let place = 0; place < nodes.length; place++) damage[nodes[place]] += damages[place];
    squares += nodes.length;
    if (squares > WEIGHED.squares) break;
  }
  const isHazard = dangerTest(view);
  return (node) => {
    const { x, y, z } = spotOf(nav, node);
    const middle = { x: x + (span >> 1), y: y + (span >> 1), z };
    return (damage[nodeOf(footNav, middle)] ?? 0) + (isHazard(middle) ? HAZARD_DAMAGE : 0);
  };
}

/** The turns that it takes to walk down a flow from a node, at so many half squares a turn. */
function turnsFrom(nav: NavGraph, { cost, from }: DistanceField, node: number, pace: number): number {
  let [turns, left] = [0, 0];
  for (let at = node; cost[at] > 0; at = from[at]) {
    const step = nav.cost[linkTo(nav, at, spotOf(nav, from[at]))] ?? pace;
    if (step > left) [turns, left] = [turns + 1, pace];
    left -= step;
  }
  return turns;
}

/** The node to end this turn of a march on: the furthest on, unless one that is safer gets him there in as many turns. */
export function saferHalt(view: View, piece: Piece, range: MoveRange, flow: DistanceField, furthest: number): number {
  const { nav, here, found } = range;
  if (flow.cost[furthest] === 0) return furthest;
  const dangerAt = dangerWithin(view, piece, range);
  const most = dangerAt(furthest) - WORTHWHILE;
  if (most < 0) return furthest;
  // He gains some ground in every turn, so a march always ends.
  const gains = (node: number): boolean => flow.cost[node] < flow.cost[here] || (node === here && piece.moved > 0);
  const pace = paceOf(piece);
  const turns = turnsFrom(nav, flow, furthest, pace);
  const safer = found.reached
    .filter((node) => flow.cost[node] !== UNREACHED && gains(node) && flow.cost[node] <= turns * pace)
    .map((node) => ({ node, danger: dangerAt(node) }))
    .filter(({ danger }) => danger <= most)
    .sort(
      (a, b) =>
        Math.floor(a.danger / WORTHWHILE) - Math.floor(b.danger / WORTHWHILE) || flow.cost[a.node] - flow.cost[b.node],
    );
  const suits = (node: number): boolean =>
    range.canStop(node) && !range.provokes(node) && turnsFrom(nav, flow, node, pace) <= turns;
  return safer.find(({ node }) => suits(node))?.node ?? furthest;
}

/** The move to a node by the safest way. Null if he stands on it. */
export function safeMoveTo(view: View, piece: Piece, range: MoveRange, node: number): Command | null {
  const route = safeRoute(view, piece, 'walk', range.budget, range.found, node);
  return route ? { type: 'move', piece: piece.id, path: route.path, gait: 'walk' } : range.moveTo(node);
}
