import { getOrCreate } from '../../util/cache';
import { sumModifiers } from '../rolls/check';
import type { Damage, Soak } from '../rolls/damage';
import { damageChances } from '../rolls/damage';
import { meanHitsAbove } from '../rolls/mean-hits';
import { brokenAt, type Construction, cubeHp, hardnessOf, stackWithout } from './structures';

export interface Toughness {
  maxHp: number;
  hardness: number;
  brokenHardness: number;
  /** It gives way at this many hit points or fewer. */
  givesAt: number;
}

/** A gate or building gives way once broken. A wall cube has to be destroyed. */
export function toughnessOf(fabric: Construction, maxHp: number, until: 'broken' | 'destroyed'): Toughness {
  return {
    maxHp,
    hardness: hardnessOf(fabric, false),
    brokenHardness: hardnessOf(fabric, true),
    givesAt: until === 'broken' ? Math.floor(maxHp / 2) : 0,
  };
}

const RESULTS_KEPT = 4096;
const results = new Map<string, number>();

/**
 * The exact mean number of ordinary hits until it gives way, from `hp`. Infinity if it never will. `soak` is that of the
 * first hit. If it ignores hardness, so do all later hits.
 */
export function hitsToBreak(damage: Damage, toughness: Toughness, hp: number, soak?: Soak): number {
  const { maxHp, givesAt } = toughness;
  const { hardness, brokenHardness } = soak?.hardness === 0 ? { hardness: 0, brokenHardness: 0 } : toughness;
  const halvings = soak?.halvings ?? 0;
  const compute = (): number => {
    const [broken, sound] = [brokenHardness, hardness].map((one) => damageChances(damage, { halvings, hardness: one }));
    const longest = Math.max(1, ...[...broken, ...sound].map(({ dealt }) => dealt));
    const breaksAt = Math.max(givesAt, brokenAt(maxHp));
    const whileBroken = meanHitsAbove(new Float64Array(longest), broken, Math.min(hp, breaksAt) - givesAt);
    return meanHitsAbove(whileBroken, sound, hp - breaksAt)[longest - 1];
  };
  const { dice, modifiers, extra, scale } = damage;
  const roll = [dice.count, dice.sides, sumModifiers(modifiers), extra?.value, scale, halvings];
  return getOrCreate(results, `${roll} ${[hp, maxHp, hardness, brokenHardness, givesAt]}`, compute, RESULTS_KEPT);
}

/** The exact mean number of ordinary hits on the bottom cube that bring a whole stack down. */
export function hitsToRaze(damage: Damage, fabric: Construction, cubes: readonly number[], soak?: Soak): number {
  const toughness = toughnessOf(fabric, cubeHp(fabric), 'destroyed');
  let hits = 0;
  for (let stack = cubes; stack.length > 0; stack = stackWithout(stack, 0))
    hits += hitsToBreak(damage, toughness, stack[0], soak);
  return hits;
}
