import type { Modifier } from '../../rules/rolls/check';
import type { RulebookTopic } from '../../rules/rulebook-topics';
import { joinPrompts, type Prompt } from '../../util/prompts';
import { percent } from '../../util/words';

export interface CardRow {
  name: string;
  value: string;
  total?: boolean;
  /** The rulebook entry that it links to. */
  topic?: RulebookTopic;
}

export interface CardFigure {
  value: string;
  label: string;
}

/** What the enemy could do in their next turn. It is `grave` if that may well kill. */
export interface DangerLine {
  text: string;
  level: 'none' | 'some' | 'grave';
}

/**
 * The panel that explains what is under the pointer. Its plain part is for someone who has never seen a d20. DC, AC, dice,
 * hardness, saves and modifiers belong in its details, which are folded.
 */
export interface InfoCard {
  title: string;
  subtitle?: string;
  /** What matters most, in a sentence or two: "Hits 3 times in 4. About 7 hits to fall." */
  lead?: string;
  figures?: CardFigure[];
  /** Plain rows. */
  facts?: CardRow[];
  notes?: Prompt[];
  warning?: Prompt;
  danger?: DangerLine;

  /** Folded: the rules' own figures. */
  rows?: CardRow[];
  /** Folded: the parts of an AC, a DC or a bonus to damage, each list on one line. */
  breakdowns?: { lead: string; parts: Modifier[] }[];
  /** Folded: sentences in the rules' own terms. */
  ruleNotes?: string[];
}

/** A value, or the result of a condition that failed. */
export type OrAbsent<Value> = Value | false | null | undefined;

export interface CardPart extends Partial<Omit<InfoCard, 'facts' | 'rows' | 'notes' | 'ruleNotes'>> {
  facts?: OrAbsent<CardRow>[];
  rows?: OrAbsent<CardRow>[];
  notes?: OrAbsent<Prompt>[];
  ruleNotes?: OrAbsent<string>[];
  warnings?: OrAbsent<string>[];
}

/** A state in plain words, with what it means in the rules' own terms for the details. */
export function stateNote(holds: unknown, plain: string, rule?: string): OrAbsent<CardPart> {
  return !!holds && { notes: [plain], ruleNotes: [rule] };
}

/** Joins the parts' lists and warnings in order. A later title, subtitle, lead or set of figures replaces an earlier one. */
export function buildCard(...maybeParts: OrAbsent<CardPart>[]): InfoCard {
  const parts = maybeParts.filter((part) => !!part);
  const rows = parts.flatMap((part) => part.rows ?? []).filter((row) => !!row);
  return {
    title: parts.findLast(({ title }) => title)?.title ?? '',
    subtitle: parts.findLast(({ subtitle }) => subtitle)?.subtitle,
    lead: parts.findLast(({ lead }) => lead)?.lead,
    facts: parts.flatMap(({ facts = [] }) => facts).filter((fact) => !!fact),
    ruleNotes: parts.flatMap(({ ruleNotes = [] }) => ruleNotes).filter((note): note is string => !!note),
    danger: parts.findLast(({ danger }) => danger)?.danger,
    figures: parts.findLast(({ figures }) => figures)?.figures,
    rows: rows.length > 0 ? rows : undefined,
    breakdowns: parts.flatMap(({ breakdowns = [] }) => breakdowns),
    notes: parts.flatMap(({ notes = [] }) => notes).filter((note): note is Prompt => !!note),
    warning: joinPrompts(...parts.flatMap(({ warning, warnings = [] }) => [warning, ...warnings])) || undefined,
  };
}

export function chanceFigure(chance: number, label: string, decimals?: number): CardFigure {
  return { value: percent(chance, decimals), label };
}

export function oneDecimal(value: number): string {
  return Number.isFinite(value) ? value.toFixed(1) : '∞';
}

export function meanFigure(mean: number, label: string): CardFigure {
  return { value: oneDecimal(mean), label };
}

const MAX_LISTED_ROWS = 4;

/** Shortens a long list of rows, ending it with one that stands for the rest. */
export function shortenRows(rows: CardRow[], rest: (count: number) => CardRow): CardRow[] {
  const kept = MAX_LISTED_ROWS - 1;
  return rows.length > MAX_LISTED_ROWS ? [...rows.slice(0, kept), rest(rows.length - kept)] : rows;
}

/** "sapper ×2, archer" */
export function listWithCounts(names: string[]): string {
  const counts = [...new Set(names)].map((name) => [name, names.filter((other) => other === name).length] as const);
  return counts.map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(', ');
}

export function hasDetails({ rows, breakdowns, ruleNotes }: InfoCard): boolean {
  return [rows, breakdowns, ruleNotes].some((list) => list?.length);
}
