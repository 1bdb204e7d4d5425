import { type Command, isRefusal } from '../../battle/core/command';
import { footNavOf, navGraphFor, pieceInTheWay, pieceOnNode, spanOf } from '../../battle/core/pieces';
import type { Gait, Piece, Soldier, View } from '../../battle/core/state';
import { engineMoveBudget } from '../../battle/engines/moving';
import { moveBudget } from '../../battle/movement/move';
import { reachableNodes, routeAlong, routeCost } from '../../battle/movement/routes';
import { type DistanceField, pathBack, pathTo, UNREACHED } from '../../grid/distance-field';
import { type NavGraph, nodeOf, spotOf } from '../../grid/nav-graph';
import { lineTo, squaresWithin } from '../../grid/square';
import { getOrCreate } from '../../util/cache';
import { nodesOn } from './flow-fields';
import { isThreatenedBy, meleeEnemiesNear } from './threats';

/** Where a piece can walk to this turn. Nothing is searched until it is asked for. */
export class MoveRange {
  readonly nav: NavGraph;
  readonly here: number;
  private readonly span: number;
  private searched: DistanceField | undefined;
  private meleeEnemies: Soldier[] | undefined;
  private readonly threats = new Map<number, boolean>();

  constructor(
    private readonly view: View,
    private readonly piece: Piece,
    readonly budget: number,
    private readonly gait: Gait,
  ) {
    this.nav = navGraphFor(view, piece);
    this.here = nodeOf(this.nav, piece);
    this.span = spanOf(piece);
  }

  static of(view: View, piece: Piece, gait: Gait = 'walk', actions?: number): MoveRange | null {
    const budget = piece.kind === 'soldier' ? moveBudget(piece, gait, actions) : engineMoveBudget(piece);
    return isRefusal(budget) ? null : new MoveRange(view, piece, budget, gait);
  }

  get found(): DistanceField {
    this.searched ??= reachableNodes(this.view, this.piece, this.budget);
    return this.searched;
  }

  canStop(node: number): boolean {
    if (this.found.cost[node] === UNREACHED) return false;
    if (this.span === 1) return node === this.here || !pieceOnNode(this.view, node);
    return !pieceInTheWay(this.view, this.piece, spotOf(this.nav, node));
  }

  /** Whether getting to a node means leaving a threatened square. */
  provokes(node: number): boolean {
    for (let at = node; at !== this.here; at = this.found.from[at])
      if (this.isThreatened(this.found.from[at])) return true;
    return false;
  }

  isThreatened(node: number): boolean {
    this.meleeEnemies ??= meleeEnemiesNear(this.view, this.piece, this.budget >> 1);
    const melee = this.meleeEnemies;
    return melee.length > 0 && getOrCreate(this.threats, node, () => isThreatenedBy(footNavOf(this.view), melee, node));
  }

  /** The node that it can stop on with the least measure. Staying put wins a tie, and so does a shorter walk. */
  bestNodeBy(measure: (node: number) => number, provoking: number = 0): number {
    let [chosen, lowest] = [this.here, measure(this.here)];
    for (const node of this.found.reached) {
      let value = measure(node);
      if (value >= lowest || !this.canStop(node)) continue;
      if (provoking > 0 && this.provokes(node)) value += provoking;
      if (value < lowest) [chosen, lowest] = [node, value];
    }
    return chosen;
  }

  /** Null if the node is where it stands, or there is none. */
  moveTo(node: number = this.here): Command | null {
    const { piece, gait } = this;
    return node === this.here
      ? null
      : { type: 'move', piece: piece.id, path: pathTo(this.nav, this.found, node), gait };
  }

  moveToBest(measure: (node: number) => number, provoking?: number): Command | null {
    return this.moveTo(this.bestNodeBy(measure, provoking));
  }

  moveAlong({ cost }: DistanceField, provoking?: number): Command | null {
    return this.moveToBest((node) => cost[node], provoking);
  }

  moveToNearest(suits: (node: number) => boolean): Command | null {
    return this.moveTo(this.found.reached.find(suits));
  }
}

/** A run along a flow, if a straight one gains more than a double move would. It stops `short` of the goal. */
export function runAlong(view: View, soldier: Soldier, flow: DistanceField, short: number): Command | null {
  const budget = moveBudget(soldier, 'run');
  if (isRefusal(budget)) return null;
  const nav = navGraphFor(view, soldier);
  const here = nodeOf(nav, soldier);
  const walk = soldier.actions === 0 ? 0 : (moveBudget(soldier, 'walk') as number);
  const gainAt = (node: number): number => flow.cost[here] - flow.cost[node];
  const isWorthIt = (node: number): boolean =>
    gainAt(node) > walk + 3 && gainAt(node) <= budget && flow.cost[node] >= short;
  const ends = pathBack(flow, here).filter(isWorthIt);
  if (ends.length === 0) return null;
  // The squares beside the farthest come first, so that a company keeps a broad front and not a single file.
  const abreast = nodesOn(nav, squaresWithin(spotOf(nav, ends[ends.length - 1]), 3))
    .filter((node) => isWorthIt(node) && !pieceOnNode(view, node))
    .sort((a, b) => flow.cost[a] - flow.cost[b]);
  for (const end of [...abreast, ...ends.reverse()]) {
    const route = routeAlong(view, soldier, lineTo(soldier, spotOf(nav, end)));
    if (!isRefusal(route) && !route.difficult && routeCost(route) <= budget) {
      return { type: 'move', piece: soldier.id, path: route.path, gait: 'run' };
    }
  }
  return null;
}
