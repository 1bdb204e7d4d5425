import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import { getOrCreate, lazy } from '../../util/cache';
import { maxBy } from '../../util/pick';
import { RULEBOOK_ENTRIES } from './contents';
import { linesOf, stripMarkup } from './entry';
import { OTHER_RULE_NAMES } from './other-names';
import { formsOf, searchWords, stemOf } from './search-words';

interface SearchHit {
  id: string;
  /** The line that matches best, or the entry's first paragraph if the title matches every word. */
  line: string;
  /** The other name that was searched for, if it was one. */
  name?: string;
}

export interface RulebookSearch {
  /** The entries that hold every word, best first. */
  hits: SearchHit[];
  /** The terms of the index that were matched, for `termsIn`. */
  terms: ReadonlySet<string>;
}

/** The share of a word's letters that may be wrong, and the length under which none may be. */
const TYPOS = { share: 0.25, most: 2, shortest: 4 };

/** A title, a name or a line, with the stem of each form under which its words are indexed. */
interface IndexedText {
  text: string;
  stems: Map<string, string>;
}

interface IndexedEntry {
  title: IndexedText;
  names: readonly string[];
  lines: IndexedText[];
  opening: string;
}

/** It is built at the first search. */
const index = lazy(() => {
  const known = new Map<string, string[]>();
  const forms = (word: string): string[] => getOrCreate(known, word, () => formsOf(word));
  const indexed = (text: string): IndexedText => ({
    text,
    stems: new Map(searchWords(text).flatMap((word) => forms(word).map((form) => [form, forms(word)[0]] as const))),
  });
  const engine = new MiniSearch({
    fields: ['title', 'names', 'body'],
    tokenize: searchWords,
    processTerm: forms,
    searchOptions: { boost: { title: 4, names: 2 }, processTerm: (term) => term },
  });
  const entries = new Map<string, IndexedEntry>();
  for (const [id, entry] of Object.entries(RULEBOOK_ENTRIES)) {
    const [lines, names] = [linesOf(entry).map(stripMarkup).filter(Boolean), OTHER_RULE_NAMES[id] ?? []];
    const opening = stripMarkup(entry.body.find((block) => typeof block === 'string') ?? lines[0]);
    entries.set(id, { title: indexed(entry.title), names, lines: lines.map(indexed), opening });
    engine.add({ id, title: entry.title, names: names.join(' '), body: lines.join(' ') });
  }
  return { engine, entries };
});

/** A word is found by its stem or its beginning, and only failing those as a typo. A number is found only whole. */
function queryFor(word: string): Query {
  if (/^\d+$/.test(word)) return word;
  const spelt: Query = { combineWith: 'OR', queries: [stemOf(word), { queries: [word], prefix: true }] };
  if (word.length < TYPOS.shortest || index().engine.search(spelt).length > 0) return spelt;
  // Two letters that have changed places count as two mistakes, which a short word is not allowed.
  const swaps = [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
  const near: Query = { queries: [word], fuzzy: TYPOS.share, maxFuzzy: TYPOS.most };
  return { combineWith: 'OR', queries: [near, ...swaps] };
}

function stemsOf(text: string): string {
  return searchWords(text).map(stemOf).join();
}

function hitOf({ id, terms }: SearchResult, query: string): SearchHit & { rank: number } {
  const { title, names, lines, opening } = index().entries.get(id) as IndexedEntry;
  const [words, stems] = [searchWords(query), stemsOf(query)];
  const wordsFoundIn = (line: IndexedText): number => new Set(terms.flatMap((term) => line.stems.get(term) ?? [])).size;
  const isSpelt = (text: string): boolean => searchWords(text).join() === words.join();
  const name = names.find(isSpelt) ?? names.find((other) => stemsOf(other) === stems);
  const isInTitle = wordsFoundIn(title) >= words.length;
  // The best way in which it is named comes first. One that is only mentioned has none.
  const namings = [isSpelt(title.text), names.some(isSpelt), stemsOf(title.text) === stems, !!name, isInTitle];
  const rank = namings.includes(true) ? namings.indexOf(true) : namings.length;
  const best = isInTitle ? undefined : maxBy(lines, wordsFoundIn, 0);
  return { id, rank, name: isInTitle ? undefined : name, line: best?.text ?? opening };
}

export function searchRulebook(query: string): RulebookSearch {
  const queries = searchWords(query).map(queryFor);
  const results = queries.length > 0 ? index().engine.search({ combineWith: 'AND', queries }) : [];
  const hits = results.map((result) => hitOf(result, query)).sort((a, b) => a.rank - b.rank);
  return { hits: hits.map(({ rank: _, ...hit }) => hit), terms: new Set(results.flatMap(({ terms }) => terms)) };
}
