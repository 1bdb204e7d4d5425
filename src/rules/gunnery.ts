import type { Attack } from './attack';
import { add, type Modifier } from './check';
import type { Hand } from './crew';
import type { Damage } from './damage';
import { BROKEN_PENALTY, criticalOf, NONPROFICIENT_PENALTY, type RangedRow } from './engines';
import { rangePenalty } from './range';
import { SIZES } from './sizes';
import { counted } from './words';

/** What a crew has learned from its shots at one square. */
export interface Ranging {
  misses: number;
  /** Who saw the latest miss land. */
  spotter: 'crew' | 'observer' | 'nobody';
  hit: boolean;
}

export const UNRANGED: Ranging = { misses: 0, spotter: 'nobody', hit: false };

export interface ShotConditions {
  feet: number;
  inSight: boolean;
  ranging: Ranging;
  /** The target's AC, for direct fire. */
  armorClass: Modifier[];
}

/** -2 for each size the engine exceeds its aimer by, less 2 for each helper big enough to be of use. */
export function sizePenalty(row: RangedRow, [leader, ...helpers]: readonly Hand[]): number {
  if (leader.engineering !== null) return 0;
  const { rank } = SIZES[row.size];
  const useful = helpers.filter((hand) => rank - SIZES[hand.size].rank <= 3).length;
  return Math.min(0, 2 * (SIZES[leader.size].rank + useful - rank));
}

/** The leader's own part of a shot. */
function gunnerModifiers(row: RangedRow, crew: readonly Hand[], broken: boolean): Modifier[] {
  const [leader] = crew;
  const modifiers: Modifier[] = [{ name: 'Base attack', value: leader.baseAttack }];
  if (row.targetingDc === null) {
    add(modifiers, 'Dexterity', leader.dexterity);
    add(modifiers, 'Engine too large', sizePenalty(row, crew));
  } else if (leader.engineering === null) add(modifiers, 'Intelligence', leader.intelligence);
  else add(modifiers, 'Engineering', leader.engineering);
  if (!leader.engineProficiency) add(modifiers, 'Not proficient', NONPROFICIENT_PENALTY);
  if (broken) add(modifiers, 'Engine broken', BROKEN_PENALTY);
  return modifiers;
}

/** What range, sight and earlier shots add. Only lobbed shots learn from earlier ones. */
export function shotModifiers(
  row: RangedRow,
  { feet, inSight, ranging }: Omit<ShotConditions, 'armorClass'>,
): Modifier[] {
  const modifiers: Modifier[] = [];
  add(modifiers, `Range ${feet} ft`, rangePenalty(feet, row.increment));
  if (row.targetingDc === null) return modifiers;
  if (!inSight) add(modifiers, 'No line of sight', -6);
  const misses = counted(ranging.misses, 'miss', 'misses');
  const useful = Math.min(5, ranging.misses);
  if (ranging.hit) add(modifiers, 'Hit this square before', 10);
  else if (ranging.spotter === 'crew') add(modifiers, `${misses}, seen by the crew`, 2 * useful);
  else if (ranging.spotter === 'observer') add(modifiers, `${misses}, reported by an observer`, useful);
  return modifiers;
}

export function shotDamage(row: RangedRow, broken: boolean): Damage {
  return { dice: row.damage, modifiers: broken ? [{ name: 'Engine broken', value: BROKEN_PENALTY }] : [] };
}

export function engineShot(row: RangedRow, crew: readonly Hand[], broken: boolean, shot: ShotConditions): Attack {
  const modifiers = [...gunnerModifiers(row, crew, broken), ...shotModifiers(row, shot)];
  return {
    check:
      row.targetingDc === null
        ? { kind: 'attack', modifiers, against: shot.armorClass }
        : { kind: 'targeting', modifiers, against: [{ name: 'Targeting DC', value: row.targetingDc }] },
    damage: shotDamage(row, broken),
    times: 1,
    critical: criticalOf(row, broken),
    mishaps: !crew[0].siegeEngineer,
  };
}
