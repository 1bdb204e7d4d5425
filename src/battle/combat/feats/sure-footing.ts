import { type DistanceField, UNREACHED } from '../../../grid/distance-field';
import { DIAGONAL_COST, type NavGraph, spotOf } from '../../../grid/nav-graph';
import { boxAt, squaresOf } from '../../../grid/square';
import { CellKind, isDifficult, kindAt } from '../../../grid/terrain-grid';
import { EASY_STEPS } from '../../../rules/cavalry';
import { soldierRow } from '../../../rules/kinds';
import type { Piece } from '../../core/state';
import { canUseFeat } from '../mounts';

/** How many steps of difficult ground he may treat as easy, and whether Light Step makes all natural ground easy. */
export interface SureFooting {
  steps: number;
  light: boolean;
}

const NATURAL: readonly number[] = [CellKind.Rough, CellKind.Trees, CellKind.Ditch];

/** Null for a piece with no such feat. The counted steps apply only to his first move of a turn. */
export function sureFootingOf(piece: Piece): SureFooting | null {
  if (piece.kind !== 'soldier' || !soldierRow(piece).riding) return null;
  const most = canUseFeat(piece, 'acrobatic-steps')
    ? EASY_STEPS.acrobatic
    : canUseFeat(piece, 'nimble-moves')
      ? EASY_STEPS.nimble
      : 0;
  const footing = { steps: piece.moved === 0 ? most : 0, light: canUseFeat(piece, 'light-step') };
  return footing.steps > 0 || footing.light ? footing : null;
}

/** The footing that is left after it eases a step, or null if it cannot. Nothing eases a climb. */
export function footingAfterEasedStep(
  nav: NavGraph,
  footing: SureFooting,
  from: number,
  to: number,
  cost: number,
): SureFooting | null {
  if (cost <= DIAGONAL_COST || cost > DIAGONAL_COST * 2 || nav.z[to] > nav.z[from]) return null;
  const { terrain, span } = nav;
  const hard = squaresOf(boxAt(spotOf(nav, to), span))
    .map((square) => kindAt(terrain, square))
    .filter(isDifficult);
  if (hard.length === 0) return null;
  if (footing.light && hard.every((kind) => NATURAL.includes(kind))) return footing;
  return footing.steps > 0 ? { ...footing, steps: footing.steps - 1 } : null;
}

/** Recosts a search that was made with twice the budget, and drops what the true budget cannot reach. */
export function applySureFooting(
  nav: NavGraph,
  found: DistanceField,
  footing: SureFooting,
  budget: number,
): DistanceField {
  const cost = found.cost.slice();
  const left = new Map<number, SureFooting>();
  for (const node of found.reached.slice(1)) {
    const before = found.from[node];
    const [step, had] = [found.cost[node] - found.cost[before], left.get(before) ?? footing];
    const after = footingAfterEasedStep(nav, had, before, node, step);
    left.set(node, after ?? had);
    const spent = cost[before] + (after ? step >> 1 : step);
    cost[node] = spent > budget ? UNREACHED : spent;
  }
  const reached = found.reached.filter((node) => cost[node] !== UNREACHED).sort((a, b) => cost[a] - cost[b]);
  return { ...found, cost, reached };
}
