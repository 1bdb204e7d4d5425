import { distance } from 'fastest-levenshtein';
import { least } from '../grid/pick';

/** The form in which names are compared: `Catapult Light` and `catapult_light` are `catapult-light`. */
export function normalised(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\w)['’](?=s(?![a-z]))/g, '')
    .replace(/[\s_]+/g, '-');
}

/** Users' text with control and direction characters spelt out, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function quoted(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

const FEW = 8;
const MOST_LISTED = 80;

const words = (name: string): string => normalised(name).slice(0, 40).split('-').sort().join('-');

/** Other words for the format's names, which no likeness of spelling would find. */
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

/** The valid name that is another word for it, or else the nearest, if one is close. */
export function meantBy(typed: string, names: readonly string[]): string | undefined {
  const word = normalised(typed);
  const synonym = Object.keys(SYNONYMS).find((name) => SYNONYMS[name].includes(word) && names.includes(name));
  if (synonym) return synonym;
  const remove = (name: string): number =>
    Math.min(distance(word.slice(0, 40), normalised(name)), distance(words(typed), words(name)));
  const nearest = least(names, remove);
  return nearest !== undefined && remove(nearest) <= Math.max(Math.min(2, nearest.length - 1), nearest.length / 3)
    ? nearest
    : undefined;
}

/** The name that was meant. Failing that, of many names, those that share a word with it, or else all. */
export function suggestion(typed: string, names: readonly string[]): string {
  const meant = meantBy(typed, names);
  if (meant !== undefined) return `Did you mean ${quoted(meant)}?`;
  if (names.length === 0) return 'The level has none yet.';
  const parts = words(typed).split('-');
  const akin = names.filter((name) =>
    words(name)
      .split('-')
      .some((word) => parts.some((part) => word.length > 2 && distance(word, part) <= Number(word.length > 5))),
  );
  const listed = (akin.length > 0 && names.length > FEW ? akin : names).slice(0, MOST_LISTED).map(printable).join(', ');
  return `Use one of: ${listed}${akin.length === 0 && names.length > MOST_LISTED ? ', and more' : ''}.`;
}
