import { navGraphFor, occupantFinder, pieceOnNode, spanOf } from '../../battle/core/pieces';
import type { Battlefield, Piece } from '../../battle/core/state';
import { reachableNodes } from '../../battle/movement/routes';
import type { DistanceField } from '../../grid/distance-field';
import type { NavGraph } from '../../grid/nav-graph';
import { memoizeByIdentity } from '../../util/cache';

/** Where a piece can end a move, the cheapest first and so beginning with where it stands. */
export interface MoveEnds {
  nav: NavGraph;
  nodes: number[];
  costs: number[];
}

const lastSearch = memoizeByIdentity<NavGraph, { found?: DistanceField }>(() => ({}));

export function moveEndsOf(field: Battlefield, piece: Piece, budget: number): MoveEnds {
  const nav = navGraphFor(field, piece);
  const last = lastSearch(nav);
  last.found = reachableNodes(field, piece, budget, { reuse: last.found });
  const { reached, cost } = last.found;
  const occupantOf = occupantFinder(field, piece);
  const isFree =
    spanOf(piece) === 1
      ? (node: number): boolean => cost[node] === 0 || !pieceOnNode(field, node)
      : (node: number): boolean => !occupantOf(node);
  const nodes = reached.filter(isFree);
  return { nav, nodes, costs: nodes.map((node) => cost[node]) };
}
