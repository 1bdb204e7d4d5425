import { baseOf, navGraphFor } from '../../battle/core/pieces';
import type { Piece, Soldier, View } from '../../battle/core/state';
import { onBoard } from '../../grid/board';
import { type DistanceField, distanceField, UNREACHED } from '../../grid/distance-field';
import { DIAGONAL_COST, type NavGraph, nodeOf, STRAIGHT_COST, spotOf } from '../../grid/nav-graph';
import { spanOfType } from '../../grid/piece-footprint';
import { regionsOf } from '../../grid/regions';
import { boxAt, boxDistance, DIRECTIONS, type Spot, type Square, squaresOf, squaresWithin } from '../../grid/square';
import { isMasonry, squareIndex, type TerrainGrid } from '../../grid/terrain-grid';
import { engineRow } from '../../rules/kinds';
import { getOrCreate, memoizeByIdentity } from '../../util/cache';
import { minBy } from '../../util/pick';

/** A round of marching, in half squares. */
export const ROUND_MARCH = 24;
const FLOWS_KEPT = 64;
/** In half squares: the cost of getting past one man in a fight. */
const CONGESTION_COST = 10;
const flowCache = memoizeByIdentity<NavGraph, Map<string, DistanceField>>(() => new Map());
const NOBODY: readonly number[] = [];
/** Every piece asks for the same long lists, so each pair's key is built once. */
const keyOf = memoizeByIdentity((goals: readonly number[]) =>
  memoizeByIdentity((congested: readonly number[]) => `${goals}|${congested}`),
);

/** The cost from every node to the nearest goal. It ignores pieces, but for those on `congested` nodes. */
export function flowTo(nav: NavGraph, goals: readonly number[], congested: readonly number[] = NOBODY): DistanceField {
  const make = (): DistanceField => {
    const crowded = new Set(congested);
    const extraCost = (_: number, from: number): number => (crowded.has(from) ? CONGESTION_COST : 0);
    return distanceField(nav, goals, crowded.size > 0 ? { extraCost } : {});
  };
  return getOrCreate(flowCache(nav), keyOf(goals)(congested), make, FLOWS_KEPT);
}

const sizedFlowCache = memoizeByIdentity<DistanceField, Map<NavGraph, DistanceField>>(() => new Map());

/** Redoes a man-sized flow on a big creature's own graph, to within a step of the same goals. */
export function flowForSize(nav: NavGraph, flow: DistanceField): DistanceField {
  if (flow.nav === nav) return flow;
  return getOrCreate(sizedFlowCache(flow), nav, () => {
    const beside = flow.reached.flatMap((goal) => {
      if (flow.cost[goal] > 0) return [];
      const { x, y, z } = spotOf(flow.nav as NavGraph, goal);
      return nodesLevelWith(nav, squaresOf({ x: x - nav.span, y: y - nav.span, span: nav.span + 2 }), z);
    });
    return distanceField(nav, beside);
  });
}

const openGridCache = new Map<string, DistanceField['nav']>();

/** A graph of the board with no obstacles, for routes that go through walls. */
export function openGrid({ width, height }: TerrainGrid, diagonals: boolean): DistanceField['nav'] {
  const build = (): DistanceField['nav'] => {
    const plain = { next: new Int32Array(width * height * 8), cost: new Uint8Array(width * height * 8) };
    for (let link = 0; link < plain.next.length; link += diagonals ? 1 : 2) {
      const x = ((link >> 3) % width) + DIRECTIONS[link % 8].x;
      const y = Math.floor((link >> 3) / width) + DIRECTIONS[link % 8].y;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      plain.next[link] = y * width + x;
      plain.cost[link] = link % 2 ? DIAGONAL_COST : STRAIGHT_COST;
    }
    return plain;
  };
  return getOrCreate(openGridCache, `${width} ${height} ${diagonals}`, build, 4);
}

/** Half squares from each square to the nearest wall top, where an unseen archer may stand. */
export const distanceToWalls: (terrain: TerrainGrid) => Int32Array = memoizeByIdentity((terrain) => {
  const walls: number[] = [];
  for (let index = 0; index < terrain.kind.length; index++) if (isMasonry(terrain.kind[index])) walls.push(index);
  return distanceField(openGrid(terrain, true), walls).cost;
});

/** The graph that a soldier walks on, even while he is carried. */
export function navGraphOnFoot(view: View, soldier: Soldier): NavGraph {
  return navGraphFor(view, { ...soldier, aboard: null });
}

/** A big creature or a barge that cannot stand on the spot makes for the nearest place where it can. */
export function flowToSpot(view: View, piece: Piece, to: Spot): DistanceField {
  const nav = piece.kind === 'soldier' ? navGraphOnFoot(view, piece) : navGraphFor(view, piece);
  const span = spanOfType(piece.type);
  if ((piece.kind === 'engine' && !engineRow(piece).floats) || span === 1) return flowTo(nav, [nodeOf(nav, to)]);
  const regions = regionsOf(nav);
  const own = regions[nodeOf(nav, baseOf(piece))];
  const open = squaresWithin(to, span + 3).filter(
    (at) => onBoard(view.board, at) && regions[nodeOf(nav, { ...at, z: to.z })] === own,
  );
  const nearest = minBy(open, (at) => boxDistance(boxAt(at, span), boxAt(to))) ?? to;
  return flowTo(nav, [nodeOf(nav, { ...nearest, z: to.z })]);
}

/** The nodes of those squares that are on the board. */
export function nodesOn({ terrain }: NavGraph, squares: readonly Square[]): number[] {
  return squares.filter((square) => onBoard(terrain, square)).map((square) => squareIndex(terrain, square));
}

/** The nodes of those squares that are within a step up or down of a height. */
export function nodesLevelWith(nav: NavGraph, squares: readonly Square[], z: number): number[] {
  return nodesOn(nav, squares).filter((node) => Math.abs(nav.z[node] - z) <= 1);
}

export function flowToSquares(nav: NavGraph, squares: readonly Square[]): DistanceField {
  return flowTo(nav, nodesOn(nav, squares));
}

export function costFrom({ nav, cost }: DistanceField, spot: Spot): number {
  return cost[nodeOf(nav as NavGraph, spot)];
}

export function leadsFrom(flow: DistanceField, spot: Spot): boolean {
  return costFrom(flow, spot) !== UNREACHED;
}
