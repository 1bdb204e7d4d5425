import { sum } from '../../util/math';

/** An amount of damage, above 0, that a hit can deal. */
export interface DamageChance {
  dealt: number;
  chance: number;
}

/** Up to this many hit points, going through them one by one is the quicker way. */
const MOST_COUNTED = 16_384;
/** A chance below this changes no sum that it is in, and multiplying such numbers is very slow. */
const NEGLIGIBLE = 1e-140;

/** A hit that deals no damage leaves the same hit points, hence the division. */
function countUp(means: Float64Array, outcomes: readonly DamageChance[], hp: number): Float64Array {
  const chanceToDamage = sum(outcomes.map(({ chance }) => chance));
  const all = new Float64Array(means.length + hp);
  all.set(means);
  for (let at = means.length; at < all.length; at++) {
    let after = 0;
    for (const { dealt, chance } of outcomes) after += chance * all[at - dealt];
    all[at] = (1 + after) / chanceToDamage;
  }
  return all.slice(hp);
}

/** Takes the chance of each number of hit points, and strikes until all are below `limit`. The outcomes add up to 1. */
function strikeDownTo(limit: number, chances: Float64Array, outcomes: readonly DamageChance[]): Float64Array {
  for (let hp = chances.length - 1; hp >= limit; hp--) {
    const here = chances[hp];
    if (here > NEGLIGIBLE) for (const { dealt, chance } of outcomes) chances[hp - dealt] += here * chance;
  }
  const left = chances.slice(0, limit);
  const total = left.reduce((a, b) => a + b);
  return left.map((chance) => (chance > NEGLIGIBLE ? chance / total : 0));
}

/**
 * The chance of each number of hit points that is left when they first drop below `limit`. Those of `a + b` hit points
 * follow from adding those of `a` and of `b`, so halving `hp` gets there in a few dozen steps.
 */
function chancesOfRemainder(hp: number, limit: number, outcomes: readonly DamageChance[]): Float64Array {
  if (hp < limit) return Float64Array.from({ length: limit }, (_, left) => Number(left === hp));
  const [half, odd] = [chancesOfRemainder(hp >> 1, limit, outcomes), hp & 1];
  const doubled = new Float64Array(2 * limit);
  for (let a = 0; a < limit; a++) {
    const twice = 2 * half[a];
    if (twice === 0) continue;
    doubled[2 * a + odd] += half[a] * half[a];
    for (let b = a + 1; b < limit; b++) doubled[a + b + odd] += twice * half[b];
  }
  return strikeDownTo(limit, doubled, outcomes);
}

/** By Wald's identity, the mean hits that take off some hit points are their mean number over the mean damage. */
function leapUp(means: Float64Array, outcomes: readonly DamageChance[], hp: number): Float64Array {
  const chanceToDamage = sum(outcomes.map(({ chance }) => chance));
  const meanDealt = sum(outcomes.map(({ dealt, chance }) => dealt * chance));
  const damaging = outcomes.map(({ dealt, chance }) => ({ dealt, chance: chance / chanceToDamage }));
  const chances = chancesOfRemainder(hp, means.length, damaging);
  return means.map((_, place) => {
    let mean = 0;
    for (let left = 0; left < means.length; left++)
      mean += chances[left] * ((hp + place - left) / meanDealt + means[left]);
    // One more hit point raises each remainder by one, and the highest takes another hit.
    const highest = chances[means.length - 1];
    chances.copyWithin(1, 0)[0] = 0;
    for (const { dealt, chance } of damaging) chances[means.length - dealt] += highest * chance;
    return mean;
  });
}

/**
 * `means` holds the exact mean hits needed at each of a run of hit points, as long as the greatest damage or longer.
 * Returns the same for the run that is `hp` higher.
 */
export function meanHitsAbove(means: Float64Array, outcomes: readonly DamageChance[], hp: number): Float64Array {
  if (hp <= 0) return means;
  if (outcomes.length === 0) return means.map(() => Infinity);
  return (hp > MOST_COUNTED ? leapUp : countUp)(means, outcomes, hp);
}
