import { add, type Modifier } from './check';
import { plainDamage } from './damage';
import { dice } from './dice';
import { counted } from './words';

/** The two rule sets differ only in direct fire. */
export const RULE_SETS = ['standard', 'classic'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** Each row is the least that earns a modifier: squares moved in the target's last turn, and feet of its longest side. */
export const MOVEMENT_MODIFIERS = [
  { from: 0, value: 3 },
  { from: 1, value: 0 },
  { from: 4, value: -3 },
  { from: 12, value: -6 },
] as const;
export const SIZE_MODIFIERS = [
  { from: 0, value: 0 },
  { from: 31, value: 2 },
  { from: 91, value: 4 },
  { from: 271, value: 6 },
] as const;

export const REPEAT_SHOT = 4;
export const AREA_AC = 10;
export const SCATTER_ON_HIT = dice(1, 3);
export const SCATTER_ON_MISS = dice(2, 4);
/** Reflex against a shot's area. Fortitude against being knocked down by a bolt or by ballista shot, and against death. */
export const CLASSIC_DC = { area: 15, knockdown: 15, shotKnockdown: 20, death: 15 } as const;
/** Solid shot from a cannon deals one die times five to a creature. A high die may kill outright, and a save still grazes. */
export const CANNON_WOUND = {
  damage: { dice: dice(1, 12), modifiers: [], scale: 5 },
  mortalFrom: 10,
  graze: plainDamage(dice(1, 4)),
};

/** What the classic rules ask about a target. */
export interface Quarry {
  /** In squares, on its last turn. */
  moved: number;
  /** In feet. */
  largestSide: number;
  /** Whether the engine has shot at it since it was aimed. */
  shotAt: boolean;
}

function lookUp(table: readonly { from: number; value: number }[], amount: number): number {
  return table.findLast(({ from }) => amount >= from)?.value ?? 0;
}

/** Short, medium and long range are the first three increments. */
export function classicRangePenalty(increment: number): number {
  return increment === 3 ? -5 : 2 - 2 * increment;
}

export function quarryModifiers({ moved, largestSide, shotAt }: Quarry): Modifier[] {
  const modifiers: Modifier[] = [];
  const movement = moved === 0 ? 'Target stationary' : `Target moved ${counted(moved, 'square')}`;
  add(modifiers, movement, lookUp(MOVEMENT_MODIFIERS, moved), 'classic');
  if (shotAt && moved === 0) add(modifiers, 'Shot at it before', REPEAT_SHOT, 'classic');
  add(modifiers, `Target ${largestSide} ft long`, lookUp(SIZE_MODIFIERS, largestSide), 'classic');
  return modifiers;
}
