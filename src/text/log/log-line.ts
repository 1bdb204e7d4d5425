import type { BattleEvent, EventReader, EventSubject } from '../../battle/core/event';
import { type CheckRoll, hasNaturals, type Modifier, sumModifiers } from '../../rules/rolls/check';
import { isSide, type Side } from '../../rules/sides';
import { signed } from '../../util/words';
import { formatAddend, formatTargetNumber } from '../formulas';
import { modifierName } from '../modifiers';
import { nounText } from '../names';

/** The base of an AC or a DC is shown without a sign. */
type ListedModifier = Modifier & { isBase?: boolean };

/** The detail behind a roll: text mixed with modifiers, each of which links to its rule. */
export type Breakdown = (string | ListedModifier)[];

export interface LogLine {
  text: string;
  /** The text without its dice and sums, if it has any. */
  brief?: string;
  breakdown?: Breakdown;
  weight: 'heading' | 'major' | 'plain' | 'minor';
}

export type EventOfType<Type extends BattleEvent['type']> = BattleEvent & { type: Type };

/** `who` names the event's subject, for the start of a sentence. */
export type LineWriter<Event> = (event: Event, who: string, reader: EventReader) => LogLine | null;
export type LineWriters = { [Type in BattleEvent['type']]: LineWriter<EventOfType<Type>> };

export const heading = (text: string): LogLine => ({ weight: 'heading', text });
export const major = (text: string): LogLine => ({ weight: 'major', text });
export const plain = (text: string): LogLine => ({ weight: 'plain', text });
export const minor = (text: string): LogLine => ({ weight: 'minor', text });
export const noLine = (): null => null;

/** Ends a sentence with its dice in brackets. */
export function withSum({ weight, text }: LogLine, sum: string, breakdown?: Breakdown): LogLine {
  return { weight, text: `${text} (${sum}).`, brief: `${text}.`, breakdown };
}

export function withRoll(line: LogLine, roll: CheckRoll): LogLine {
  return withSum(line, formatRoll(roll), breakdownOf(roll));
}

export function possessiveOf(side: Side, reader: EventReader): string {
  return !isSide(reader) ? `the ${side}’s` : side === reader ? 'your' : 'their';
}

export function sideName(side: Side, reader: EventReader): string {
  return isSide(reader) ? `${possessiveOf(side, reader)} side` : `the ${side}`;
}

export function subjectName({ noun, side }: EventSubject, reader: EventReader): string {
  return `${side === undefined ? 'the' : possessiveOf(side, reader)} ${nounText(noun)}`;
}

/** "12 + 9 = 21 against DC 20" */
export function formatRoll({ die, check }: CheckRoll, target: string = formatTargetNumber(check)): string {
  if (check.kind === 'discharge') return `d20 shows ${die}`;
  const bonus = sumModifiers(check.modifiers);
  const natural = hasNaturals(check) && (die === 1 || die === 20) ? 'natural ' : '';
  const total = bonus === 0 ? '' : ` = ${die + bonus < 0 ? signed(die + bonus) : die + bonus}`;
  return `${natural}${die}${formatAddend(bonus)}${total} against ${target}`;
}

export function formatModifierValue({ value, isBase }: ListedModifier): string {
  return isBase ? String(value) : signed(value);
}

export function formatBreakdown(parts: Breakdown): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : `${modifierName(part)} ${formatModifierValue(part)}`))
    .join('');
}

export function listModifiers(modifiers: readonly ListedModifier[]): Breakdown {
  return modifiers.flatMap((part, index) => [part, index < modifiers.length - 1 ? ', ' : '.']);
}

export function breakdownOf({ die, check }: CheckRoll): Breakdown | undefined {
  if (check.kind === 'discharge') return undefined;
  const against = check.against.map((part, index) => ({ ...part, isBase: index === 0 }));
  return [`d20 shows ${die}. `, ...listModifiers(check.modifiers), ' Against ', ...listModifiers(against)];
}
