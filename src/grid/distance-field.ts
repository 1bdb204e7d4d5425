import { type NavGraph, spotOf } from './nav-graph';
import type { Spot } from './square';

export const UNREACHED = 0x7fffffff;

export interface DistanceField {
  nav: Pick<NavGraph, 'next' | 'cost'>;
  /** The cheapest cost to each node, or UNREACHED. */
  cost: Int32Array;
  /** The node each was reached from. */
  from: Int32Array;
  /** Every node reached, cheapest first. */
  reached: number[];
}

export interface SearchLimits {
  budget?: number;
  /** What entering a node costs on top of the step. Infinity bars it. */
  extraCost?: (node: number, from: number) => number;
  /** An earlier search of the same graph, whose arrays are written over. On a large board they cost more than a short search. */
  reuse?: DistanceField;
}

/** Cheapest paths from a set of nodes, by bucket queue. From the goals, it is a flow field. */
export function distanceField(
  nav: DistanceField['nav'],
  sources: readonly number[],
  limits: SearchLimits = {},
): DistanceField {
  const { budget = UNREACHED - 1, extraCost, reuse } = limits;
  const { next, cost: steps } = nav;
  const cost = reuse?.cost ?? new Int32Array(next.length / 8).fill(UNREACHED);
  const from = reuse?.from ?? new Int32Array(cost.length);
  if (reuse) for (const node of reuse.reached) cost[node] = UNREACHED;
  const reached: number[] = [];
  const buckets: (number[] | undefined)[] = [[...new Set(sources)]];
  for (const source of sources) cost[source] = 0;

  for (let spent = 0; spent < buckets.length; spent++) {
    const bucket = buckets[spent];
    if (!bucket) continue;
    for (const node of bucket) {
      if (cost[node] !== spent) continue;
      reached.push(node);
      for (let link = node * 8; link < node * 8 + 8; link++) {
        if (steps[link] === 0) continue;
        const to = next[link];
        let total = spent + steps[link];
        if (total >= cost[to] || total > budget) continue;
        if (extraCost) total += extraCost(to, node);
        if (total >= cost[to] || total > budget) continue;
        cost[to] = total;
        from[to] = node;
        while (buckets.length <= total) buckets.push(undefined);
        const later = buckets[total];
        if (later) later.push(to);
        else buckets[total] = [to];
      }
    }
  }
  return { nav, cost, from, reached };
}

/** The nodes from a reached node back to its source, without the source. */
export function pathBack({ cost, from }: DistanceField, node: number): number[] {
  const nodes: number[] = [];
  for (let at = node; cost[at] > 0 && cost[at] !== UNREACHED; at = from[at]) nodes.push(at);
  return nodes;
}

export function pathTo(nav: NavGraph, found: DistanceField, node: number): Spot[] {
  return pathBack(found, node)
    .reverse()
    .map((step) => spotOf(nav, step));
}
