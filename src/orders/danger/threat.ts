import type { Strike } from '../../battle/combat/strike';
import type { Victim } from '../../battle/combat/victim';
import type { Piece } from '../../battle/core/state';
import { meanPerAttack } from '../../rules/rolls/attack';
import { clamp, sum } from '../../util/math';

/** One roll for damage that may be made against a victim. */
export interface Harm {
  victim: Victim;
  /** The exact mean of some measure of the damage dealt. A miss counts 0. */
  mean(measure: (dealt: number) => number): number;
}

export type ThreatWeapon = 'blade' | 'bow' | 'gun' | 'spell' | 'stone' | 'engine';

/** The worst that one enemy can do to one piece in his next turn. */
export interface Threat {
  enemy: Piece;
  weapon: ThreatWeapon;
  approach: 'stands' | 'moves' | 'charges';
  harms: Harm[];
  /** The expected damage, with misses counted. */
  damage: number;
}

export function harmOfStrike({ victim, attack, soak }: Strike): Harm {
  return { victim: victim as Victim, mean: (measure) => meanPerAttack(attack, soak, measure) };
}

export function meanOfHarms(harms: readonly Harm[]): number {
  return sum(harms.map((harm) => harm.mean((dealt) => dealt)));
}

export function newThreat(enemy: Piece, weapon: ThreatWeapon, approach: Threat['approach'], harms: Harm[]): Threat {
  return { enemy, weapon, approach, harms, damage: meanOfHarms(harms) };
}

/** The threat with the most expected damage. The first wins a tie. */
export function worstThreat(...threats: (Threat | null | undefined)[]): Threat | null {
  return threats.reduce<Threat | null>((worst, one) => (one && one.damage > (worst?.damage ?? 0) ? one : worst), null);
}

/** More hit points than `most` are counted in steps of several, and in fewer steps the more harms there are. */
const STEPS = { least: 8, most: 64, inAll: 512 };
/** A chance of standing that is taken for none. */
const HOPELESS = 0.001;

/** The chance that some harms, all rolled against one victim, come to his hit points or more. */
export function chanceToTotal(harms: readonly Harm[], hp: number): number {
  const steps = hp <= STEPS.most ? hp : clamp(Math.floor(STEPS.inAll / harms.length), STEPS.least, STEPS.most);
  // By the steps of damage so far: the chance of that, for as long as he stands.
  let standing = [1];
  for (const harm of harms) {
    const atLeast = [1];
    while (atLeast.length <= steps && atLeast[atLeast.length - 1] > 0)
      atLeast.push(harm.mean((dealt) => clamp((dealt * steps) / hp + 1 - atLeast.length)));
    const after: number[] = Array(steps).fill(0);
    standing.forEach((chance, taken) => {
      for (let more = 0; more < atLeast.length - 1 && taken + more < steps; more++)
        after[taken + more] += chance * (atLeast[more] - atLeast[more + 1]);
    });
    standing = after;
    if (sum(standing) < HOPELESS) break;
  }
  return Math.max(0, 1 - sum(standing));
}
