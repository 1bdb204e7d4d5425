import type { Spot } from './square';
import { spotOf, type Ways } from './ways';

export const UNREACHED = 0x7fffffff;

export interface Flood {
  ways: Pick<Ways, 'next' | 'cost'>;
  /** The cheapest cost to each node, or UNREACHED. */
  cost: Int32Array;
  /** The node each was reached from. */
  from: Int32Array;
  /** Every node reached, cheapest first. */
  reached: number[];
}

export interface FloodLimits {
  budget?: number;
  /** What entering a node costs on top of the step. Infinity bars it. */
  toll?: (node: number, from: number) => number;
  /** Nodes that can be entered but not left. */
  halts?: ReadonlySet<number>;
  /** A flood that is finished with. Its arrays are used again, so that a short search costs nothing for the rest of the board. */
  over?: Flood;
}

/** Cheapest paths from a set of nodes, by bucket queue. From the goals, it is a flow field. */
export function flood(ways: Flood['ways'], sources: readonly number[], limits: FloodLimits = {}): Flood {
  const { budget = UNREACHED - 1, toll, halts, over } = limits;
  const { next, cost: steps } = ways;
  const spare = over?.cost.length === next.length / 8 ? over : undefined;
  const cost = spare?.cost ?? new Int32Array(next.length / 8).fill(UNREACHED);
  const from = spare?.from ?? new Int32Array(cost.length);
  for (const node of spare?.reached ?? []) cost[node] = UNREACHED;
  const reached: number[] = [];
  const buckets: (number[] | undefined)[] = [[...new Set(sources)]];
  for (const source of sources) cost[source] = 0;

  for (let spent = 0; spent < buckets.length; spent++) {
    const bucket = buckets[spent];
    if (!bucket) continue;
    for (const node of bucket) {
      if (cost[node] !== spent) continue;
      reached.push(node);
      if (spent > 0 && halts?.has(node)) continue;
      for (let link = node * 8; link < node * 8 + 8; link++) {
        if (steps[link] === 0) continue;
        const to = next[link];
        let total = spent + steps[link];
        if (total >= cost[to] || total > budget) continue;
        if (toll) total += toll(to, node);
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
  return { ways, cost, from, reached };
}

/** The nodes from a reached node back to its source, without the source. */
export function trail({ cost, from }: Flood, node: number): number[] {
  const nodes: number[] = [];
  for (let at = node; cost[at] > 0 && cost[at] !== UNREACHED; at = from[at]) nodes.push(at);
  return nodes;
}

export function pathTo(ways: Ways, found: Flood, node: number): Spot[] {
  return trail(found, node)
    .reverse()
    .map((step) => spotOf(ways, step));
}
