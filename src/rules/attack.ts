import { type Check, type CheckRoll, chanceOf, rollCheck } from './check';
import { type Damage, expectation, type Soak } from './damage';
import type { DiceSource } from './dice';

export interface Critical {
  /** The lowest die that threatens. */
  threat: number;
  multiplier: number;
}

/** A check that deals damage when it succeeds. */
export interface Attack {
  check: Check;
  damage: Damage;
  /** The damage multiple of an ordinary hit: 2 for a pike braced against a charge. */
  times: number;
  /** Null when the target cannot take a critical hit. */
  critical: Critical | null;
  /** Whether a natural 1 breaks the weapon. */
  mishaps: boolean;
}

export type AttackOutcome = 'mishap' | 'miss' | 'hit' | 'critical';

export interface AttackRoll {
  roll: CheckRoll;
  confirmation: CheckRoll | null;
  outcome: AttackOutcome;
  /** How many times to roll the damage. */
  times: number;
}

/** Multiples add and do not compound: two doublings make three times. */
function criticalTimes(attack: Attack, critical: Critical): number {
  return attack.times + critical.multiplier - 1;
}

export function rollAttack(source: DiceSource, attack: Attack): AttackRoll {
  const { check, critical, times } = attack;
  const roll = rollCheck(source, check);
  if (!roll.success) {
    return { roll, confirmation: null, outcome: roll.die === 1 && attack.mishaps ? 'mishap' : 'miss', times };
  }
  if (!critical || roll.die < critical.threat) return { roll, confirmation: null, outcome: 'hit', times };
  const confirmation = rollCheck(source, check);
  return confirmation.success
    ? { roll, confirmation, outcome: 'critical', times: criticalTimes(attack, critical) }
    : { roll, confirmation, outcome: 'hit', times };
}

/** The chance of each outcome. They add up to 1. */
export function outcomeChances({ check, critical, mishaps }: Attack): Record<AttackOutcome, number> {
  const lands = chanceOf(check);
  const confirmed = critical ? Math.min(lands, (21 - critical.threat) / 20) * lands : 0;
  const mishap = mishaps ? 1 / 20 : 0;
  return { mishap, miss: Math.max(0, 1 - lands - mishap), hit: lands - confirmed, critical: confirmed };
}

/** The exact mean of some measure of the damage one attack deals, with misses counting 0. */
export function expectedOf(attack: Attack, soak: Soak, measure: (dealt: number) => number): number {
  const { hit, critical } = outcomeChances(attack);
  const ordinary = hit * expectation(attack.damage, attack.times, soak, measure);
  if (!attack.critical) return ordinary;
  return ordinary + critical * expectation(attack.damage, criticalTimes(attack, attack.critical), soak, measure);
}

export function chanceToFell(attack: Attack, soak: Soak, hp: number): number {
  return expectedOf(attack, soak, (dealt) => (dealt >= hp ? 1 : 0));
}
