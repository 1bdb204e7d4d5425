import { type Command, isRefusal } from '../battle/command';
import { haulBudget } from '../battle/engines/hauling';
import { costOf, reachOf, routeAlong } from '../battle/paths';
import { footwaysOf, pieceInTheWay, pieceOnNode, spanOf, waysFor } from '../battle/pieces';
import { moveBudget } from '../battle/soldiers/moving';
import type { Gait, Piece, Soldier, View } from '../battle/state';
import { onBoard } from '../grid/board';
import { remembered } from '../grid/cache';
import { type Flood, pathTo, trail, UNREACHED } from '../grid/flood';
import { indexOf } from '../grid/relief';
import { lineTo, squaresWithin } from '../grid/square';
import { nodeOf, spotOf, type Ways } from '../grid/ways';
import { bladesNear, isThreatenedBy } from './danger';

/** The one range whose flood is to hand. Each takes over the arrays of the last. */
let latest: { range: Range; found: Flood } | undefined;

/** Where a piece can walk to this turn. Nothing is searched until it is asked for. */
export class Range {
  readonly ways: Ways;
  readonly here: number;
  private readonly span: number;
  private blades: Soldier[] | undefined;
  private readonly threats = new Map<number, boolean>();

  constructor(
    private readonly view: View,
    private readonly piece: Piece,
    private readonly budget: number,
  ) {
    this.ways = waysFor(view, piece);
    this.here = nodeOf(this.ways, piece);
    this.span = spanOf(piece);
  }

  static of(view: View, piece: Piece, gait: Gait = 'walk', actions?: number): Range | null {
    const budget = piece.kind === 'soldier' ? moveBudget(piece, gait, actions) : haulBudget(piece);
    return isRefusal(budget) ? null : new Range(view, piece, budget);
  }

  /** Its `cost` and `from` hold only until another range is used, so they are to be read from here each time. */
  get found(): Flood {
    if (latest?.range !== this)
      latest = { range: this, found: reachOf(this.view, this.piece, this.budget, undefined, latest?.found) };
    return latest.found;
  }

  canStop(node: number): boolean {
    if (this.found.cost[node] === UNREACHED) return false;
    if (this.span === 1) return node === this.here || !pieceOnNode(this.view, node);
    return !pieceInTheWay(this.view, this.piece, spotOf(this.ways, node));
  }

  /** Whether getting to a node means leaving a threatened square. */
  provokes(node: number): boolean {
    for (let at = node; at !== this.here; at = this.found.from[at])
      if (this.isThreatened(this.found.from[at])) return true;
    return false;
  }

  isThreatened(node: number): boolean {
    this.blades ??= bladesNear(this.view, this.piece, this.budget >> 1);
    const { blades } = this;
    return (
      blades.length > 0 && remembered(this.threats, node, () => isThreatenedBy(footwaysOf(this.view), blades, node))
    );
  }

  /** The node that it can stop on with the least measure. Staying put wins a tie, and so does a shorter walk. */
  bestBy(measure: (node: number) => number, provoking: number = 0): number {
    let [chosen, lowest] = [this.here, measure(this.here)];
    for (const node of this.found.reached) {
      let value = measure(node);
      if (value >= lowest || !this.canStop(node)) continue;
      if (provoking > 0 && this.provokes(node)) value += provoking;
      if (value < lowest) [chosen, lowest] = [node, value];
    }
    return chosen;
  }

  moveTo(node: number, gait: Gait = 'walk'): Command | null {
    return node === this.here
      ? null
      : { type: 'move', piece: this.piece.id, path: pathTo(this.ways, this.found, node), gait };
  }
}

/** A run along a flow, if a straight one gains more than a double move would. It stops `short` of the goal. */
export function runAlong(view: View, soldier: Soldier, flow: Flood, short: number): Command | null {
  const budget = moveBudget(soldier, 'run');
  if (isRefusal(budget)) return null;
  const ways = waysFor(view, soldier);
  const here = nodeOf(ways, soldier);
  const walk = soldier.actions === 0 ? 0 : (moveBudget(soldier, 'walk') as number);
  const gainAt = (node: number): number => flow.cost[here] - flow.cost[node];
  const isWorthIt = (node: number): boolean =>
    gainAt(node) > walk + 3 && gainAt(node) <= budget && flow.cost[node] >= short;
  const ends = trail(flow, here).filter(isWorthIt);
  if (ends.length === 0) return null;
  // The squares beside the farthest come first, so that a company keeps a broad front and not a single file.
  const abreast = squaresWithin(spotOf(ways, ends[ends.length - 1]), 3)
    .filter((square) => onBoard(ways.relief, square))
    .map((square) => indexOf(ways.relief, square))
    .filter((node) => isWorthIt(node) && !pieceOnNode(view, node))
    .sort((a, b) => flow.cost[a] - flow.cost[b]);
  for (const end of [...abreast, ...ends.reverse()]) {
    const route = routeAlong(view, soldier, lineTo(soldier, spotOf(ways, end)));
    if (!isRefusal(route) && !route.hard && costOf(route) <= budget) {
      return { type: 'move', piece: soldier.id, path: route.path, gait: 'run' };
    }
  }
  return null;
}
