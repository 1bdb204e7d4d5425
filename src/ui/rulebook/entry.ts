/** Words with three marks: `[words](entry-id)` is a link, «these» enclose a house rule, and backticks a name in a level file. */
export type Text = string;

export interface Table {
  caption?: Text;
  head: string[];
  rows: Text[][];
}

export interface Stats {
  stats: [name: string, value: Text][];
}

/** An array is a list. */
export type Block = Text | Text[] | Table | Stats;

export interface Entry {
  title: string;
  icon?: string;
  body: Block[];
}

export interface Chapter {
  title: string;
  entries: Record<string, Entry>;
  /** Its entries only repeat the rows of catalog tables, one to a page. */
  cards?: boolean;
}

export interface Span {
  words: string;
  /** The entry that it links to. */
  to?: string;
  code?: boolean;
}

/** A stretch of text that is all a house rule, or none of it. */
export interface Passage {
  house: boolean;
  spans: Span[];
}

export function house(text: Text): Text {
  return `«${text}»`;
}

function spansOf(text: Text): Span[] {
  return [...text.matchAll(/\[([^\]]+)\]\(([^)]+)\)|`([^`]+)`|.[^[`]*/g)].map(([all, label, to, code]) =>
    to ? { words: label, to } : code ? { words: code, code: true } : { words: all },
  );
}

export function passagesOf(text: Text): Passage[] {
  return text
    .split(/«([^»]*)»/)
    .flatMap((part, place) => (part ? { house: place % 2 === 1, spans: spansOf(part) } : []));
}

export function plain(text: Text): string {
  return passagesOf(text)
    .flatMap(({ spans }) => spans.map(({ words }) => words))
    .join('');
}

/** Each paragraph, list item and table row of an entry. */
export function linesOf({ body }: Entry): Text[] {
  return body.flatMap((block) => {
    if (typeof block === 'string' || Array.isArray(block)) return block;
    if ('stats' in block) return block.stats.map((stat) => stat.join(': '));
    return [[block.caption ?? ''], block.head, ...block.rows].map((row) => row.filter(Boolean).join(' · '));
  });
}
