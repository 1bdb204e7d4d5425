import { getOrCreate, memoizeByIdentity } from '../util/cache';
import { fieldOfView } from './field-of-view';
import type { NavGraph } from './nav-graph';
import { hasSightLine } from './ray';
import { gridDistance, type Spot } from './square';
import { squareIndex } from './terrain-grid';

/** In squares. A ray costs more the longer it is, so beyond this the field of view is taken on trust. */
const LONGEST_RAY = 60;
const LONGEST_SIGHT = 400;
const SIGHTS_KEPT = 256;
const sightsOf = memoizeByIdentity<NavGraph, Map<number, Int32Array>>(() => new Map());

export function seesNode({ terrain, square, z }: NavGraph, from: Spot, node: number): boolean {
  const x = square[node] % terrain.width;
  return hasSightLine(terrain, from.x, from.y, from.z, x, (square[node] - x) / terrain.width, z[node]);
}

export function distanceToNode({ terrain, square }: NavGraph, from: Spot, node: number): number {
  const x = square[node] % terrain.width;
  return gridDistance(Math.abs(x - from.x), Math.abs((square[node] - x) / terrain.width - from.y));
}

/** Calls `visit` with each node of the squares that are within some steps of a spot. */
export function forNodesNear(nav: NavGraph, { x, y }: Spot, steps: number, visit: (node: number) => void): void {
  const { width, height } = nav.terrain;
  const [left, right] = [Math.max(0, x - steps), Math.min(width - 1, x + steps)];
  const [top, bottom] = [Math.max(0, y - steps), Math.min(height - 1, y + steps)];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) visit(row * width + column);
  for (const [square, passage] of nav.passages) {
    const [column, row] = [square % width, Math.floor(square / width)];
    if (column >= left && column <= right && row >= top && row <= bottom) visit(passage);
  }
}

function findVisibleNodes(nav: NavGraph, from: Spot, range: number): Int32Array {
  const { terrain, z } = nav;
  const nodes: number[] = [];
  for (const node of fieldOfView(terrain, from, range)) {
    const isFar = distanceToNode(nav, from, node) > LONGEST_RAY;
    if (isFar || (z[node] <= from.z && seesNode(nav, from, node))) nodes.push(node);
  }
  // A flat field of view stops at the first wall, and knows nothing of a wall top behind it, or the passage under a gate.
  const near = Math.min(range, LONGEST_RAY);
  forNodesNear(nav, from, near, (node) => {
    const isMissed = z[node] > from.z || node >= terrain.kind.length;
    if (isMissed && distanceToNode(nav, from, node) <= near && seesNode(nav, from, node)) nodes.push(node);
  });
  return Int32Array.from(nodes);
}

/** The nodes of the foot graph on which a man would be in sight of a spot. The field of view proposes, and the ray confirms. */
export function visibleNodes(nav: NavGraph, from: Spot, squares: number): Int32Array {
  const range = Math.min(squares, LONGEST_SIGHT);
  const key = (squareIndex(nav.terrain, from) * 64 + from.z) * 512 + range;
  return getOrCreate(sightsOf(nav), key, () => findVisibleNodes(nav, from, range), SIGHTS_KEPT);
}
