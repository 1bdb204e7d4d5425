import type { Attack } from './attack';
import { add, type Check, type Modifier } from './check';
import type { Hand } from './crew';
import { sum } from './dice';
import { BROKEN_PENALTY, criticalOf, NONPROFICIENT_PENALTY, type RamRow } from './engines';

export interface RamConditions {
  charging: boolean;
  broken: boolean;
}

const NO_RUN_UP: Modifier = { name: 'No run-up', value: -4 };

/** Nobody is proficient with a ram. The leader's Strength adds to the attack, and everyone's to the damage. */
export function ramAttack(row: RamRow, crew: readonly Hand[], how: RamConditions, armorClass: Modifier[]): Attack {
  const [leader] = crew;
  const hindrances: Modifier[] = how.charging ? [] : [NO_RUN_UP];
  if (how.broken) add(hindrances, 'Engine broken', BROKEN_PENALTY);

  const modifiers: Modifier[] = [{ name: 'Base attack', value: leader.baseAttack }];
  add(modifiers, 'Strength', leader.strength);
  add(modifiers, 'Nobody is proficient with a ram', NONPROFICIENT_PENALTY);
  if (how.charging) add(modifiers, 'Charge', 2);
  const muscle = { name: 'Crew’s Strength', value: sum(crew.map((hand) => hand.strength)) };
  return {
    check: { kind: 'attack', modifiers: [...modifiers, ...hindrances], against: armorClass },
    damage: { dice: row.damage, modifiers: [muscle, ...hindrances] },
    times: 1,
    critical: criticalOf(row, how.broken),
    mishaps: !leader.siegeEngineer,
  };
}

export function breakCheck(crew: readonly Hand[], charging: boolean, dc: number): Check {
  const modifiers: Modifier[] = [];
  add(modifiers, 'Strength', crew[0].strength);
  add(modifiers, 'Ram', 2);
  add(modifiers, 'Helpers', 2 * (crew.length - 1));
  if (!charging) modifiers.push(NO_RUN_UP);
  return { kind: 'strength', modifiers, against: [{ name: 'Break DC', value: dc }] };
}
