import type { Party } from '../battle/event';
import { type CheckRoll, hasNaturals, type Modifier, total } from '../rules/check';
import type { Side } from '../rules/sides';
import { goalOf, plus } from './sums';

/** Words, and the modifiers among them. Each modifier links to its rule. */
export type Working = (string | Modifier)[];

/** One line of the log. `working` names every modifier behind it. */
export interface LogLine {
  text: string;
  working?: Working;
  weight: 'heading' | 'major' | 'plain' | 'minor';
}

export function named({ name, side }: Party, reader: Side): string {
  return `${side === undefined ? 'the' : side === reader ? 'your' : 'their'} ${name}`;
}

/** "12 + 9 = 21 against DC 20" */
export function rolled({ die, check }: CheckRoll): string {
  if (check.kind === 'discharge') return `d20 shows ${die}`;
  const bonus = total(check.modifiers);
  const natural = hasNaturals(check) && (die === 1 || die === 20) ? 'natural ' : '';
  return `${natural}${die}${plus(bonus)}${bonus === 0 ? '' : ` = ${die + bonus}`} against ${goalOf(check)}`;
}

export function listed(modifiers: readonly Modifier[]): Working {
  return modifiers.flatMap((part, place) => [part, place < modifiers.length - 1 ? ', ' : '.']);
}

export function workingOf({ die, check }: CheckRoll): Working | undefined {
  if (check.kind === 'discharge') return undefined;
  return [`d20 shows ${die}. `, ...listed(check.modifiers), ' Against ', ...listed(check.against)];
}
