import type { EventReader, EventSubject } from '../../battle/core/event';
import { isHorse } from '../../rules/cavalry';
import { type Noun, wholeOf } from '../../rules/nouns';
import { getOrCreate } from '../../util/cache';
import { counted, pluralOf } from '../../util/words';
import { possessiveOf, subjectName } from '../log/log-line';
import { nounText } from '../names';

/** A group with more kinds than this is called by one word, such as "men". */
const MAX_KINDS_NAMED = 2;

/** Splits items by a key, in the order that the keys first appear. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return [...groups.values()];
}

export function nounKey(noun: Noun): string {
  return JSON.stringify(noun);
}

/** Subjects that are told of together have the same key: a side's pieces, or one kind of structure. */
export function partyKey({ side, noun }: EventSubject): string {
  return side ?? nounKey(noun);
}

function pluralNoun(noun: Noun): string {
  return typeof noun === 'object' && 'onFoot' in noun ? `${pluralNoun(noun.onFoot)} on foot` : pluralOf(nounText(noun));
}

/** The kind of a man, without the engine that he serves. */
function ownKindOf(noun: Noun): Noun {
  return typeof noun === 'object' && 'part' in noun ? noun.part : noun;
}

export function isCrewman({ noun, substance }: EventSubject): boolean {
  const part = ownKindOf(noun);
  return substance === 'flesh' && part !== noun && !(typeof part === 'string' && isHorse(part));
}

/** Each piece once. What is not a piece is told apart by its place. */
export function distinctSubjects(subjects: readonly EventSubject[]): EventSubject[] {
  return groupedBy(subjects, ({ id, at }) => id ?? `${at.x},${at.y}`).map(([first]) => first);
}

function collectiveNoun(subjects: readonly EventSubject[]): string {
  const men = subjects.filter(({ substance }) => substance === 'flesh').length;
  return men === subjects.length ? 'men' : men === 0 ? 'engines' : 'men and engines';
}

function ownerOf({ side }: EventSubject, reader: EventReader): string {
  return side ? possessiveOf(side, reader) : 'the';
}

/** Pieces of one side, with their number: "their archer", "their 4 archers and 2 crossbowmen" or "their 9 men". */
export function countedGroupName(subjects: readonly EventSubject[], reader: EventReader): string {
  const kinds = groupedBy(subjects, ({ noun }) => nounKey(noun)).sort((a, b) => b.length - a.length);
  const names =
    kinds.length > MAX_KINDS_NAMED
      ? [`${subjects.length} ${collectiveNoun(subjects)}`]
      : kinds.map(({ length, 0: { noun } }) =>
          subjects.length === kinds.length ? nounText(noun) : counted(length, nounText(noun), pluralNoun(noun)),
        );
  return `${ownerOf(subjects[0], reader)} ${names.join(' and ')}`;
}

/** Those of one party who were attacked or hurt: "your ram’s crew", "your footmen" or "the stone wall". */
export function targetGroupName(subjects: readonly EventSubject[], reader: EventReader): string {
  const [first] = subjects;
  const [owner, whole] = [ownerOf(first, reader), wholeOf(first.noun)];
  const isOneKind = subjects.every(({ noun }) => nounKey(noun) === nounKey(first.noun));
  if (!first.side) return subjectName(first, reader);
  if (distinctSubjects(subjects).length === 1) {
    if (subjects.every(isCrewman)) return `${owner} ${nounText(whole)}’s crew`;
    return `${owner} ${nounText(isOneKind ? first.noun : whole)}`;
  }
  if (subjects.every(isCrewman)) return `${owner} crews`;
  return `${owner} ${isOneKind ? pluralNoun(first.noun) : collectiveNoun(subjects)}`;
}
