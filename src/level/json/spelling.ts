import { distance } from 'fastest-levenshtein';
import { minBy } from '../../util/pick';
import { shortened } from '../../util/words';

/** The form in which names are compared: `Catapult Light` and `catapult_light` are `catapult-light`. */
export function normaliseName(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\w)['’](?=s(?![a-z]))/g, '')
    .replace(/[\s_]+/g, '-');
}

/** Escapes the control and direction characters in users' text, so that it cannot steer a terminal. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function quoted(text: string): string {
  return `"${escapeControls(shortened(text, 40))}"`;
}

const SHORT_LIST = 8;
const MAX_LISTED = 80;

const sortedWords = (name: string): string => normaliseName(name).slice(0, 40).split('-').sort().join('-');

/** Synonyms of the format's keys, which edit distance would not find. */
const SYNONYMS: Record<string, string[]> = {
  ac: ['armour-class', 'armor-class'],
  at: ['position', 'pos', 'location'],
  'base-attack': ['bab'],
  briefing: ['description', 'story'],
  critical: ['crit'],
  damage: ['dmg'],
  dexterity: ['dex'],
  fortitude: ['fort'],
  hp: ['hitpoints', 'hit-points', 'health'],
  intelligence: ['int'],
  name: ['title'],
  objective: ['goal'],
  pieces: ['units', 'troops'],
  price: ['cost'],
  reflex: ['ref'],
  rounds: ['turns'],
  strength: ['str'],
};

/** The valid name that `typed` is a synonym of, or else the nearest in spelling if one is close. */
export function closestName(typed: string, names: readonly string[]): string | undefined {
  const word = normaliseName(typed);
  const synonym = Object.keys(SYNONYMS).find((name) => SYNONYMS[name].includes(word) && names.includes(name));
  if (synonym) return synonym;
  const editDistance = (name: string): number =>
    Math.min(distance(word.slice(0, 40), normaliseName(name)), distance(sortedWords(typed), sortedWords(name)));
  const nearest = minBy(names, editDistance);
  return nearest !== undefined && editDistance(nearest) <= Math.max(Math.min(2, nearest.length - 1), nearest.length / 3)
    ? nearest
    : undefined;
}

/** Advice for an unknown name: the closest valid one, or else those that share a word with it, or else all. */
export function suggestName(typed: string, names: readonly string[]): string {
  const meant = closestName(typed, names);
  if (meant !== undefined) return `Did you mean ${quoted(meant)}?`;
  if (names.length === 0) return 'The level has none yet.';
  const parts = sortedWords(typed).split('-');
  const related = names.filter((name) =>
    sortedWords(name)
      .split('-')
      .some((word) => parts.some((part) => word.length > 2 && distance(word, part) <= Number(word.length > 5))),
  );
  const listed = (related.length > 0 && names.length > SHORT_LIST ? related : names)
    .slice(0, MAX_LISTED)
    .map(escapeControls)
    .join(', ');
  return `Use one of: ${listed}${related.length === 0 && names.length > MAX_LISTED ? ', and more' : ''}.`;
}
