import { memoizeByIdentity } from '../util/cache';
import type { NavGraph } from './nav-graph';

/** A number for each node. Two nodes have the same number if there is a way between them. */
export const regionsOf: (nav: NavGraph) => Int32Array = memoizeByIdentity(({ next, cost, square }) => {
  const regions = new Int32Array(square.length).fill(-1);
  const open: number[] = [];
  for (let first = 0; first < regions.length; first++) {
    if (regions[first] >= 0) continue;
    regions[first] = first;
    for (let node: number | undefined = first; node !== undefined; node = open.pop()) {
      for (let link = node * 8; link < node * 8 + 8; link++) {
        if (cost[link] === 0 || regions[next[link]] >= 0) continue;
        regions[next[link]] = first;
        open.push(next[link]);
      }
    }
  }
  return regions;
});
