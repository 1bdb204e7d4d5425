import type { NavGraph } from '../../grid/nav-graph';
import { nodeOf } from '../../grid/nav-graph';
import type { Spot } from '../../grid/square';

/** An area that may cover the whole board: a level for each node of the foot graph, where 0 is outside it. */
export interface Shading {
  nav: NavGraph;
  levels: Uint8Array;
}

export function emptyShading(nav: NavGraph): Shading {
  return { nav, levels: new Uint8Array(nav.square.length) };
}

export function shadeAt(shading: Shading | null | undefined, spot: Spot): number {
  return shading ? shading.levels[nodeOf(shading.nav, spot)] : 0;
}
