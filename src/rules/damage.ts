import { type Modifier, total } from './check';
import { type Dice, type DiceSource, dice, rollDice, sum } from './dice';

export interface Damage {
  dice: Dice;
  modifiers: Modifier[];
}

export interface DamageRoll {
  damage: Damage;
  times: number;
  faces: number[];
  total: number;
}

/** What stands between a damage roll and the target's hit points. */
export interface Soak {
  /** Halved before hardness is taken off. */
  halved: boolean;
  hardness: number;
}

export const NO_SOAK: Soak = { halved: false, hardness: 0 };

export function plainDamage(rolled: Dice): Damage {
  return { dice: rolled, modifiers: [] };
}

/** A multiple rolls the dice and adds the modifiers again. A hit always rolls at least 1. */
export function rollDamage(source: DiceSource, damage: Damage, times: number = 1): DamageRoll {
  const faces = rollDice(source, dice(damage.dice.count * times, damage.dice.sides));
  return { damage, times, faces, total: Math.max(1, sum(faces) + total(damage.modifiers) * times) };
}

export function soaked(rolled: number, { halved, hardness }: Soak): number {
  return Math.max(0, (halved ? Math.floor(rolled / 2) : rolled) - hardness);
}

const spreads = new Map<number, Float64Array>();

/** The chance of each total of some dice, indexed by the total. */
export function spreadOf({ count, sides }: Dice): Float64Array {
  const key = count * 1000 + sides;
  let spread = spreads.get(key);
  if (!spread) {
    const fewer = count > 1 ? spreadOf(dice(count - 1, sides)) : Float64Array.of(1);
    spread = new Float64Array(count * sides + 1);
    for (let before = 0; before < fewer.length; before++) {
      for (let face = 1; face <= sides; face++) spread[before + face] += fewer[before] / sides;
    }
    spreads.set(key, spread);
  }
  return spread;
}

/** The exact mean of some measure of the damage that gets through. */
export function expectation(damage: Damage, times: number, soak: Soak, measure: (dealt: number) => number): number {
  const count = damage.dice.count * times;
  const spread = spreadOf(dice(count, damage.dice.sides));
  const bonus = total(damage.modifiers) * times;
  let mean = 0;
  for (let rolled = count; rolled < spread.length; rolled++) {
    mean += spread[rolled] * measure(soaked(Math.max(1, rolled + bonus), soak));
  }
  return mean;
}

export function meanDamage(damage: Damage, soak: Soak, times: number = 1): number {
  return expectation(damage, times, soak, (dealt) => dealt);
}

/** 1d6 for each full 10 ft, at most 20d6. */
export function fallingDamage(cubes: number): Damage | null {
  return cubes < 2 ? null : plainDamage(dice(Math.min(20, Math.floor(cubes / 2)), 6));
}
