import type { Critical } from '../../rules/attack';
import { type Check, total } from '../../rules/check';
import type { Damage } from '../../rules/damage';
import { diceName } from '../../rules/dice';
import { FEET_PER_SQUARE } from '../../rules/sizes';
import { goldPieces } from '../../rules/words';

export const NONE = '–';

export function figure(value: number): string {
  return value.toLocaleString('en-GB').replace('-', '−');
}

/** The space does not break. */
export function feet(value: number): string {
  return `${figure(value)}\u00a0ft`;
}

export function squaresInFeet(squares: number): string {
  return feet(squares * FEET_PER_SQUARE);
}

export function gp(value: number): string {
  return goldPieces(value).replace(' ', '\u00a0');
}

export function dcOf(check: Check | null): string {
  return `DC ${total(check?.against ?? [])}`;
}

export function diceOf(damage: Damage | null): string {
  return damage ? diceName(damage.dice) : NONE;
}

export function criticalName(critical: Critical | null): string {
  return critical ? `${critical.threat < 20 ? `${critical.threat}–20\u00a0` : ''}×${critical.multiplier}` : NONE;
}

/** The faces from 1 up to some die: "1", or "1–2". */
export function upTo(die: number): string {
  return die > 1 ? `1–${die}` : `${die}`;
}

/** "a, b and c" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
