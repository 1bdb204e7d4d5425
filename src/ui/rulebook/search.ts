import { ENTRIES } from './book';
import { linesOf, plain } from './entry';

export interface Found {
  id: string;
  /** The line that matches best, or its opening if the title says it all. */
  line: string;
}

const WEIGHT = { wholeTitle: 1000, title: 100, wholeWord: 20, sameLine: 10, mostMentions: 9 } as const;

/** Case, apostrophes, plurals and American armour make no difference. */
export function wordsOf(text: string): string[] {
  const bare = text
    .toLowerCase()
    .replace(/['’‘`]/g, '')
    .replaceAll('armor', 'armour')
    .replace(/(\d),(?=\d{3})/g, '$1');
  return (bare.match(/[\p{L}\d]+/gu) ?? []).map((word) =>
    word.replace(/(?<=...)ies$/, 'y').replace(/(?<=..[^s])s$/, ''),
  );
}

/** A word is found by its beginning, so that results come as it is typed. A number is found only whole. */
export function matches(word: string, sought: string): boolean {
  if (/^\d+$/.test(sought)) return word === sought;
  // "galleri" is on its way to "galleries".
  return word.startsWith(sought) || word === sought.replace(/ie?$/, 'y');
}

const INDEX = Object.entries(ENTRIES).map(([id, entry]) => ({
  id,
  title: wordsOf(entry.title),
  opening: entry.body.find((block) => typeof block === 'string'),
  lines: linesOf(entry)
    .map(plain)
    .filter(Boolean)
    .map((text) => ({ text, words: wordsOf(text) })),
}));

/** The entries that hold every word of a query, best first. */
export function search(query: string): Found[] {
  const sought = wordsOf(query);
  if (sought.length === 0) return [];
  const held = (words: string[]): number => sought.filter((one) => words.some((word) => matches(word, one))).length;
  return INDEX.flatMap(({ id, title, opening, lines }) => {
    const body = lines.flatMap(({ words }) => words);
    if (held([...title, ...body]) < sought.length) return [];
    const [best] = lines.toSorted((a, b) => held(b.words) - held(a.words));
    const mentions = body.filter((word) => sought.some((one) => matches(word, one))).length;
    const score =
      WEIGHT.wholeTitle * Number(title.join() === sought.join()) +
      WEIGHT.title * held(title) +
      WEIGHT.wholeWord * sought.filter((one) => (held(title) > 0 ? title : body).includes(one)).length +
      WEIGHT.sameLine * held(best.words) +
      Math.min(WEIGHT.mostMentions, mentions);
    return { id, line: opening && held(title) === sought.length ? plain(opening) : best.text, score };
  })
    .sort((a, b) => b.score - a.score)
    .map(({ id, line }) => ({ id, line }));
}
