import { type Flood, UNREACHED } from '../../grid/flood';
import { indexOf, isDifficult, Lie } from '../../grid/relief';
import { boxAt, squaresOf } from '../../grid/square';
import { DIAGONAL, spotOf, type Ways } from '../../grid/ways';
import { soldierRow } from '../../rules/kinds';
import { EASY_STEPS } from '../../rules/riding';
import type { Piece } from '../state';
import { hasFeat } from './steed';

/** The squares of difficult ground that a man takes as easy, and whether all that is natural is easy to him besides. */
export interface SureFooting {
  steps: number;
  light: boolean;
}

const NATURAL: readonly number[] = [Lie.Rough, Lie.Trees, Lie.Ditch];

/** Null for all but those with a feat for it. The counted squares are in his first move of a turn. */
export function sureFootingOf(piece: Piece): SureFooting | null {
  if (piece.kind !== 'soldier' || !soldierRow(piece).riding) return null;
  const most = hasFeat(piece, 'acrobatic-steps')
    ? EASY_STEPS.acrobatic
    : hasFeat(piece, 'nimble-moves')
      ? EASY_STEPS.nimble
      : 0;
  const footing = { steps: piece.moved === 0 ? most : 0, light: hasFeat(piece, 'light-step') };
  return footing.steps > 0 || footing.light ? footing : null;
}

/** What is left of his footing if a step of some cost is made easy by it, or null if it is not. Nothing eases a climb. */
export function eased(ways: Ways, footing: SureFooting, from: number, to: number, cost: number): SureFooting | null {
  if (cost <= DIAGONAL || cost > DIAGONAL * 2 || ways.z[to] > ways.z[from]) return null;
  const { relief, span } = ways;
  const hard = squaresOf(boxAt(spotOf(ways, to), span))
    .map((square) => relief.lie[indexOf(relief, square)])
    .filter(isDifficult);
  if (hard.length === 0) return null;
  if (footing.light && hard.every((lie) => NATURAL.includes(lie))) return footing;
  return footing.steps > 0 ? { ...footing, steps: footing.steps - 1 } : null;
}

/** A flood that went twice as far as a budget, cut down to what that budget covers with a sure footing. */
export function easedFlood(ways: Ways, found: Flood, footing: SureFooting, budget: number): Flood {
  const cost = found.cost.slice();
  const left = new Map<number, SureFooting>();
  for (const node of found.reached.slice(1)) {
    const before = found.from[node];
    const [step, had] = [found.cost[node] - found.cost[before], left.get(before) ?? footing];
    const after = eased(ways, had, before, node, step);
    left.set(node, after ?? had);
    const spent = cost[before] + (after ? step >> 1 : step);
    cost[node] = spent > budget ? UNREACHED : spent;
  }
  const reached = found.reached.filter((node) => cost[node] !== UNREACHED).sort((a, b) => cost[a] - cost[b]);
  return { ...found, cost, reached };
}
