import type { Attack } from './attack';
import { add, type Check, type Modifier, modifier } from './check';
import { CHARGE } from './combat';
import { crewWorth, type Hand } from './crew';
import { sum } from './dice';
import type { RamRow } from './engine-rows';
import { BROKEN_PENALTY, criticalOf, listedDamage, NONPROFICIENT_PENALTY } from './engines';
import { enhancement, type Fittings } from './fittings';
import type { Substance } from './structures';

/** `breaking` and `helper` count only on a break check. */
export const RAMMING = { noRunUp: -4, improvised: -4, head: 2, breaking: 2, helper: 2 } as const;

export interface RamConditions {
  /** A ram that swings in a gallery has its full force with no charge. */
  momentum: 'charge' | 'swing' | 'none';
  broken: boolean;
  fittings: Fittings;
  /** What it strikes. */
  substance: Substance;
}

/** What adds to the attack, the damage and the break check alike. */
function weightOfBlow({ momentum, fittings, substance }: RamConditions): Modifier[] {
  const modifiers: Modifier[] = [];
  if (momentum === 'none') add(modifiers, 'No run-up', RAMMING.noRunUp, 'rams');
  if (fittings.improvised) add(modifiers, 'Improvised', RAMMING.improvised, 'ram-fittings');
  if (fittings.head === 'pick' && substance === 'stone') add(modifiers, 'Pick head', RAMMING.head, 'ram-fittings');
  if (fittings.head === 'screw' && substance === 'earth') add(modifiers, 'Screw head', RAMMING.head, 'ram-fittings');
  return modifiers;
}

/** Nobody is proficient with a ram. The leader's Strength adds to the attack, and everyone's to the damage. */
export function ramAttack(row: RamRow, crew: readonly Hand[], how: RamConditions, armorClass: Modifier[]): Attack {
  const [leader] = crew;
  const shared = weightOfBlow(how);
  if (how.broken) add(shared, 'Engine broken', BROKEN_PENALTY, 'broken-engine');

  const modifiers = [modifier('Base attack', leader.baseAttack, 'attack-roll')];
  add(modifiers, 'Strength', leader.strength, 'abilities');
  add(modifiers, 'Nobody is proficient with a ram', NONPROFICIENT_PENALTY, 'rams');
  if (how.momentum === 'charge') add(modifiers, 'Charge', CHARGE.attack, 'charge');
  const muscle = modifier('Crew’s Strength', sum(crew.map((hand) => hand.strength)), 'rams');
  return {
    check: {
      kind: 'attack',
      modifiers: [...modifiers, ...enhancement(how.fittings, 'roll'), ...shared],
      against: armorClass,
    },
    damage: {
      dice: row.damage,
      modifiers: [...listedDamage(row).modifiers, muscle, ...enhancement(how.fittings, 'damage'), ...shared],
    },
    times: 1,
    critical: criticalOf(row, how.broken),
    fumble: leader.feat ? 0 : 1,
    missChance: 0,
  };
}

/** Helpers are counted in Medium creatures, so two goblins are one and an ogre is four. */
export function breakCheck(crew: readonly Hand[], how: RamConditions, against: Modifier[]): Check {
  const modifiers: Modifier[] = [];
  add(modifiers, 'Strength', crew[0].strength, 'abilities');
  add(modifiers, 'Ram', RAMMING.breaking, 'rams');
  add(modifiers, 'Helpers', RAMMING.helper * Math.max(0, Math.floor(crewWorth(crew)) - 1), 'rams');
  return { kind: 'strength', modifiers: [...modifiers, ...weightOfBlow(how)], against };
}
