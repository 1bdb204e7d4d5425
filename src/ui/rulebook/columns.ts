import type { Stats, Table, Text } from './entry';
import { NONE } from './wording';

/** How each figure of a row is written, by its heading. A falsy figure does not apply to that row. */
export type Columns<Key> = Record<string, (key: Key) => Text | number | false | null>;

/** A column that applies to no row is left out. */
export function tableOf<Key>(keys: readonly Key[], columns: Columns<Key>, caption?: Text): Table {
  const used = Object.entries(columns).filter(([, cell]) => keys.some(cell));
  return {
    caption,
    head: used.map(([heading]) => heading),
    rows: keys.map((key) => used.map(([, cell]) => `${cell(key) || NONE}`)),
  };
}

export function statsOf<Key>(key: Key, columns: Columns<Key>): Stats {
  const { head, rows } = tableOf([key], columns);
  return { stats: head.map((heading, place) => [heading, rows[0][place]]) };
}
