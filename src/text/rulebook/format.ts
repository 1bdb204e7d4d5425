import type { Critical } from '../../rules/rolls/attack';
import { type Check, sumModifiers } from '../../rules/rolls/check';
import type { Damage } from '../../rules/rolls/damage';
import { diceName } from '../../rules/rolls/dice';
import { formatGold } from '../../util/words';

export const EMPTY_CELL = '–';

export function formatNumber(value: number): string {
  return value.toLocaleString('en-GB').replace('-', '−');
}

/** The space does not break. */
export function gp(value: number): string {
  return formatGold(value).replace(' ', '\u00a0');
}

export function dcOf(check: Check | null): string {
  return `DC ${sumModifiers(check?.against ?? [])}`;
}

export function diceOf(damage: Damage | null): string {
  return damage ? diceName(damage.dice) : EMPTY_CELL;
}

export function criticalName(critical: Critical | null): string {
  return critical ? `${critical.threat < 20 ? `${critical.threat}–20\u00a0` : ''}×${critical.multiplier}` : EMPTY_CELL;
}

/** The faces from 1 up to some die: "1", or "1–2". */
export function facesUpTo(die: number): string {
  return die > 1 ? `1–${die}` : `${die}`;
}

/** "a, b and c" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
