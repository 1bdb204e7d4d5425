import { sum } from '../../util/math';
import { type Modifier, sumModifiers } from './check';
import { type Dice, type DiceSource, dice, rollDice } from './dice';
import type { DamageChance } from './mean-hits';

export interface Damage {
  dice: Dice;
  modifiers: Modifier[];
  /** Added once, however many times the rest is rolled. */
  extra?: Modifier;
  /** What the dice are multiplied by, if not 1. */
  scale?: number;
}

export interface DamageRoll {
  damage: Damage;
  times: number;
  faces: number[];
  /** Only the sum of the faces is true to the dice on the table. */
  typedTotal?: boolean;
  total: number;
}

/** What reduces a damage roll before it comes off the target's hit points. */
export interface Soak {
  /** How many times it is halved before hardness is taken off. */
  halvings: number;
  hardness: number;
  nonlethal?: boolean;
}

export const NO_SOAK: Soak = { halvings: 0, hardness: 0 };

export function plainDamage(rolled: Dice): Damage {
  return { dice: rolled, modifiers: [] };
}

/** Returns a function from the sum of the dice to the damage. A hit always rolls at least 1. */
function totalFor({ modifiers, extra, scale = 1 }: Damage, times: number): (rolled: number) => number {
  const bonus = sumModifiers(modifiers) * times;
  return (rolled) => Math.max(1, rolled * scale + bonus) + (extra?.value ?? 0);
}

/** A multiple rolls the dice and adds the modifiers again. */
export function rollDamage(source: DiceSource, damage: Damage, times: number = 1): DamageRoll {
  const faces = rollDice(source, dice(damage.dice.count * times, damage.dice.sides));
  return { damage, times, faces, total: totalFor(damage, times)(sum(faces)) };
}

export function damageAfterSoak(rolled: number, { halvings, hardness }: Soak): number {
  return Math.max(0, (rolled >> halvings) - hardness);
}

const distributions = new Map<number, Float64Array>();

/** The chance of each total of some dice, indexed by the total. */
export function diceDistribution({ count, sides }: Dice): Float64Array {
  const key = count * 1000 + sides;
  let distribution = distributions.get(key);
  if (!distribution) {
    const fewer = count > 1 ? diceDistribution(dice(count - 1, sides)) : Float64Array.of(1);
    distribution = new Float64Array(count * sides + 1);
    for (let before = 0; before < fewer.length; before++) {
      for (let face = 1; face <= sides; face++) distribution[before + face] += fewer[before] / sides;
    }
    distributions.set(key, distribution);
  }
  return distribution;
}

/** The exact mean of some measure of the damage that gets through. */
export function meanOverDamage(damage: Damage, times: number, soak: Soak, measure: (dealt: number) => number): number {
  const count = damage.dice.count * times;
  const distribution = diceDistribution(dice(count, damage.dice.sides));
  const totalOf = totalFor(damage, times);
  let mean = 0;
  for (let rolled = count; rolled < distribution.length; rolled++) {
    mean += distribution[rolled] * measure(damageAfterSoak(totalOf(rolled), soak));
  }
  return mean;
}

/** For each total of the dice that gets any damage through, that damage and its chance. */
export function damageChances(damage: Damage, soak: Soak): DamageChance[] {
  const totalOf = totalFor(damage, 1);
  return [...diceDistribution(damage.dice)]
    .map((chance, rolled) => ({ dealt: damageAfterSoak(totalOf(rolled), soak), chance }))
    .filter(({ dealt, chance }) => dealt > 0 && chance > 0);
}

export function meanDamage(damage: Damage, soak: Soak, times: number = 1): number {
  return meanOverDamage(damage, times, soak, (dealt) => dealt);
}

/** 1d6 for each full 10 ft, at most 20d6. */
export function fallingDamage(cubes: number): Damage | null {
  return cubes < 2 ? null : plainDamage(dice(Math.min(20, Math.floor(cubes / 2)), 6));
}
