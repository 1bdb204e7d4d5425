import { ASSAULT_ENGINES } from './assault-engines';
import type { Critical } from './attack';
import type { Modifier } from './check';
import { add } from './check';
import type { Damage } from './damage';
import type { RamRow } from './engine-rows';
import { type EngineRow, isRanged, isSpan, type RangedRow } from './engine-rows';
import { RANGED_ENGINES } from './ranged-engines';
import { SIZES } from './sizes';

const ROWS = { ...RANGED_ENGINES, ...ASSAULT_ENGINES };

export type EngineType = keyof typeof ROWS;
export const ENGINES: Record<EngineType, EngineRow> = ROWS;
export const ENGINE_TYPES = Object.keys(ROWS) as EngineType[];

export function isEngineType(type: string): type is EngineType {
  return Object.hasOwn(ROWS, type);
}

/** The side of its footprint, in squares. A ladder or bridge of any length is carried by a party 2 squares across. */
export function footprintOf(row: EngineRow): number {
  return isSpan(row) ? 2 : SIZES[row.size].squares;
}

/** Whether it lobs its shot at a square, and so can scatter. */
export function lobs(row: EngineRow): boolean {
  return isRanged(row) && row.targetingDc !== null;
}

/** Whether it burns powder, and so misfires in place of having mishaps. */
export function isFirearm(row: EngineRow): boolean {
  return isRanged(row) && row.misfire > 0;
}

/** What a broken engine takes off attack rolls, targeting checks and damage. */
export const BROKEN_PENALTY = -2;
export const NONPROFICIENT_PENALTY = -4;

export function criticalOf({ critical }: Pick<RangedRow, 'critical'>, broken: boolean): Critical | null {
  return broken && critical ? { threat: 20, multiplier: 2 } : critical;
}

/** Its own dice, with whatever is always added to them. */
export function listedDamage({ damage, bonus = 0 }: RangedRow | RamRow): Damage {
  const modifiers: Modifier[] = [];
  add(modifiers, 'Damage bonus', bonus, 'own-types');
  return { dice: damage, modifiers };
}
