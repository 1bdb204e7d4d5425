import { expect, test } from 'vitest';
import { MODIFIER_IDS } from '../../src/storage/migrations/format-1/steps/modifier-ids';
import { NOUNS_AND_ROLL_REASONS } from '../../src/storage/migrations/format-1/steps/nouns-and-roll-reasons';
import { describeAttempt, describeCause, describeRollReason } from '../../src/text/log/roll-reasons';
import { modifierName } from '../../src/text/modifiers';
import { nounText } from '../../src/text/names';
import { wordDistances } from '../../src/util/distance';
import { mixedBattles } from '../support/mixed-battles';

const everyEvent = () =>
  mixedBattles().flatMap((steps) => steps.flatMap(({ outcome }) => outcome.events.map(({ event }) => event)));

/** Every object inside a value, but not inside a piece, which may carry a level's own row. */
function objectsIn(value) {
  if (!value || typeof value !== 'object') return [];
  return [
    value,
    ...Object.entries(value).flatMap(([key, part]) => (['piece', 'custom'].includes(key) ? [] : objectsIn(part))),
  ];
}

test('events hold ids, and no words but the names that a level gives', { tags: 'long' }, () => {
  const strings = objectsIn(everyEvent()).flatMap((object) =>
    'given' in object ? [] : Object.values(object).filter((value) => typeof value === 'string'),
  );
  expect([...new Set(strings)].filter((text) => !/^[a-z][a-z0-9-]*$/.test(text))).toEqual([]);
});

/** Format 1 gave a target's movement in squares, and any other distance in feet. */
const format1NameOf = (modifier) =>
  wordDistances(modifierName(modifier), modifier.id === 'target-moved' ? 'squares' : 'feet');

test('whatever format 1 would have written of today’s events is migrated to the same words', { tags: 'long' }, () => {
  const { subject, event } = NOUNS_AND_ROLL_REASONS;
  const faults = new Set();
  const check = (value, wordsOf, migrate) => {
    const words = wordsOf(value);
    if (wordsOf(migrate(words)) !== words) faults.add(words);
  };
  for (const part of objectsIn(everyEvent())) {
    if ('value' in part && 'topic' in part) check(part, format1NameOf, (name) => MODIFIER_IDS.modifier({ name }));
    if (part.noun && part.noun !== 'ground') check(part.noun, nounText, (name) => subject({ name }).noun);
    if (part.weapon) check(part.weapon, nounText, (weapon) => event({ weapon }).weapon);
    if (part.type === 'damage') check(part.cause, describeCause, (cause) => event({ type: 'damage', cause }).cause);
    if (part.type === 'roll') check(part.what, describeRollReason, (what) => event({ what }).what);
    if (part.type === 'check' || part.type === 'chance') check(part.to, describeAttempt, (to) => event({ to }).to);
  }
  expect([...faults]).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ['fiend’s mouth cannon’s crewman', { owner: 'cannon-fiends-mouth', part: 'crewman' }],
  ['barge’s sail', { owner: 'barge', part: 'sail' }],
  ['lancer on foot', { onFoot: 'lancer' }],
  ['bursting snaplock musket', { bursting: 'snaplock-musket' }],
  ['Sir Aldric', { given: 'Sir Aldric' }],
  ['Archer', { given: 'Archer' }],
  ['siege-engineer', { given: 'siege-engineer' }],
])('format 1’s “%s” becomes a noun with the same words', (name, noun) => {
  expect([NOUNS_AND_ROLL_REASONS.subject({ name }).noun, nounText(noun)]).toEqual([noun, name]);
});

test('an action’s own id words its check and its damage', () => {
  expect([describeAttempt({ action: 'take-cover' }), describeCause({ action: 'kick' })]).toEqual([
    'take cover',
    'hooves',
  ]);
});
