import { stemmer } from 'stemmer';

/** The stemmer knows only American endings. A rule may catch a word that it should not, since both sides of a search follow it. */
const AMERICAN_SPELLINGS: [british: RegExp, american: string][] = [
  [/(?<=\w{3})our/, 'or'],
  [/(?<=def|off|lic|pret)enc(?=e)/, 'ens'],
  [/(?<=\w{3})is(?=e|ing|ation)/, 'iz'],
  [/(?<=[bt])re(?=s?$)/, 'er'],
  [/^manoeuvr(e(?!d))?/, 'maneuver'],
  [/(?<=duel|travel|level|cancel)l/, ''],
  [/^grey/, 'gray'],
];

/** Splits text into words, ignoring case, apostrophes and the commas in a number. */
export function searchWords(text: string): string[] {
  const bare = text
    .toLowerCase()
    .replace(/['’‘`]/g, '')
    .replace(/(\d),(?=\d{3})/g, '$1');
  return bare.match(/[\p{L}\d]+/gu) ?? [];
}

function americanSpelling(word: string): string {
  return AMERICAN_SPELLINGS.reduce((spelt, [british, american]) => spelt.replace(british, american), word);
}

export function stemOf(word: string): string {
  return stemmer(americanSpelling(word));
}

/** A word is indexed by its stem, which comes first, and also whole, so that it is found while it is being typed. */
export function formsOf(word: string): string[] {
  return [...new Set([stemOf(word), word, americanSpelling(word)])];
}

/** The words of a text that a search has matched. */
export function termsIn(text: string, terms: ReadonlySet<string>): string[] {
  return searchWords(text).filter((word) => formsOf(word).some((form) => terms.has(form)));
}
