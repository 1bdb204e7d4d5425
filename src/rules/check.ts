import type { DiceSource } from './dice';

export interface Modifier {
  name: string;
  value: number;
}

/** One d20 roll, described once for the preview, the roll, the log and the AI. */
export interface Check {
  kind: 'attack' | 'targeting' | 'save' | 'strength';
  modifiers: Modifier[];
  /** The parts of the AC or DC to meet. */
  against: Modifier[];
}

export interface CheckRoll {
  check: Check;
  die: number;
  success: boolean;
}

export function total(modifiers: readonly Modifier[]): number {
  let value = 0;
  for (const modifier of modifiers) value += modifier.value;
  return value;
}

/** Adds a modifier to a list, unless it is worth nothing. */
export function add(modifiers: Modifier[], name: string, value: number): void {
  if (value !== 0) modifiers.push({ name, value });
}

/** The lowest die that succeeds, from 1 to 21. A natural 1 fails and a 20 succeeds on all but Strength checks. */
export function dieNeeded(check: Check): number {
  const needed = total(check.against) - total(check.modifiers);
  return check.kind === 'strength' ? Math.min(21, Math.max(1, needed)) : Math.min(20, Math.max(2, needed));
}

export function chanceOf(check: Check): number {
  return (21 - dieNeeded(check)) / 20;
}

export function rollCheck(source: DiceSource, check: Check): CheckRoll {
  const die = source.roll(20);
  return { check, die, success: die >= dieNeeded(check) };
}

export function reflexSave(bonus: number, dc: number): Check {
  return { kind: 'save', modifiers: [{ name: 'Reflex', value: bonus }], against: [{ name: 'Reflex DC', value: dc }] };
}
