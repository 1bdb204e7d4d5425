import { hasBattlements } from '../../battle/combat/shelter';
import type { Board } from '../../grid/board';
import { type NavGraph, navGraphOf, spotOf } from '../../grid/nav-graph';
import { EYE_HEIGHT, isInSmoke } from '../../grid/ray';
import type { Spot } from '../../grid/square';
import { CellKind, isMasonry, type TerrainGrid, terrainOf } from '../../grid/terrain-grid';
import { LOW_WALL_REACH } from '../../rules/combat/modifiers';
import { memoizeByIdentity } from '../../util/cache';

// Working out a strike for every square would take too long. So squares are sorted into cases that the rules treat
// alike, and the rules are asked about one square of each case.

const Case = {
  Trees: 1,
  Ditch: 2,
  Room: 3,
  Battlements: 4,
  Slits: 5,
  Ladder: 6,
  Smoke: 8,
  Above: 16,
  Below: 32,
  Behind: 64,
} as const;

/** Every case is less than this. */
export const CASE_COUNT = 128;

const CASE_OF_KIND: Partial<Record<number, number>> = {
  [CellKind.Trees]: Case.Trees,
  [CellKind.Ditch]: Case.Ditch,
  [CellKind.Room]: Case.Room,
};

/** By node: the part of its case that does not depend on where the attack comes from. */
export const groundCases: (board: Board) => Uint8Array = memoizeByIdentity((board) => {
  const nav = navGraphOf(terrainOf(board));
  const { kind, overlay } = nav.terrain;
  const cases = new Uint8Array(nav.square.length);
  for (let node = 0; node < cases.length; node++) {
    const ground = kind[nav.square[node]];
    if (ground === CellKind.Open && !overlay.smoke) continue;
    const spot = spotOf(nav, node);
    if (isMasonry(ground) && hasBattlements({ board }, spot))
      cases[node] = board.rows[spot.y][spot.x].wall?.slits ? Case.Slits : Case.Battlements;
    else cases[node] = CASE_OF_KIND[ground] ?? 0;
    if (isInSmoke(nav.terrain, spot)) cases[node] |= Case.Smoke;
  }
  for (const square of overlay.ladders.keys()) cases[square] = (cases[square] & Case.Smoke) | Case.Ladder;
  return cases;
});

/** Whether a barricade is just in front of a place or, against a missile, something low is near it on the line of fire. */
function isBehindSomething(
  { top, room, width, overlay }: TerrainGrid,
  from: Spot,
  x: number,
  y: number,
  z: number,
  isMissile: boolean,
): boolean {
  const dx = x - from.x;
  const dy = y - from.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const first = isMissile ? Math.max(1, steps - LOW_WALL_REACH, (steps + 1) >> 1) : steps - 1;
  for (let step = steps - 1; step >= first; step--) {
    const square = ((from.y + (dy * step) / steps + 0.5) | 0) * width + ((from.x + (dx * step) / steps + 0.5) | 0);
    const isWork = step === steps - 1 && overlay.extraCosts.size > 0 && overlay.extraCosts.has(square);
    if (isWork && !overlay.ladders.has(square)) return true;
    if (top[square] <= z || !isMissile || room[square]) continue;
    if (top[square] > from.z + EYE_HEIGHT + ((z + 0.5 - from.z - EYE_HEIGHT) * step) / steps) return true;
  }
  return false;
}

/** The case of an attack from a spot on a node, leaving out its range. `isScreened` finds the cover that pieces give. */
export function caseOf(
  { terrain, square, z: heights }: NavGraph,
  grounds: Uint8Array,
  from: Spot,
  node: number,
  isMissile: boolean,
  isScreened?: (x: number, y: number, z: number) => boolean,
): number {
  const x = square[node] % terrain.width;
  const y = (square[node] - x) / terrain.width;
  const z = heights[node];
  const height = z > from.z ? Case.Above : z < from.z ? Case.Below : 0;
  const isBehind = isScreened?.(x, y, z) || isBehindSomething(terrain, from, x, y, z, isMissile);
  return grounds[node] | height | (isBehind ? Case.Behind : 0);
}
