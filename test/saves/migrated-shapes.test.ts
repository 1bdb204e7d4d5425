import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { fromFormat1File } from '../../src/storage/migrations/format-1/read';
import { UNNAMED_SEATS } from '../../src/storage/migrations/format-1/steps/unnamed-seats';
import { restoreBattle } from '../../src/storage/saves/restore-battle';
import { AI_MEMORY } from '../../src/storage/schemas/ai-memory';
import { PIECE } from '../../src/storage/schemas/pieces';
import { MATCH_SNAPSHOT } from '../../src/storage/schemas/snapshot';
import { narrateEvents } from '../../src/text/log/narrate';
import { describePlayers } from '../../src/text/side-names';
import { immer } from '../../src/util/immer';
import { plain } from '../support/match';
import { mixedBattles } from '../support/mixed-battles';
import { expectToFit } from './expect-to-fit';
import { wordsOf, wordsOfLine } from './figures';
import { FIGURES, opened, textOf } from './released-files';
import { SAMPLE_BATTLES } from './sample-battles';

const NAMES = Object.keys(FIGURES);
const eventsOf = ({ entries }) => entries.flatMap(({ events }) => events.map(({ event }) => event));

/** The numbers and set flags in a value, wherever they stand and whatever they are called. */
function valuesIn(value) {
  if (value && typeof value === 'object') return Object.values(value).flatMap(valuesIn);
  return value && typeof value !== 'string' ? [value] : [];
}

function valuesLost(old, migrated) {
  const counts = new Map();
  for (const value of valuesIn(migrated)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return valuesIn(old).filter((value) => counts.set(value, (counts.get(value) ?? 0) - 1).get(value) < 0);
}

/** A paused command is checked by playing on. */
function withoutPausedCommand(snapshot) {
  return { ...snapshot, state: { ...snapshot.state, asking: snapshot.state.asking?.question } };
}

test.each([
  [
    'hotseat',
    { attacker: { name: 'Ann' }, defender: { name: 'Player 2' } },
    [{ name: 'Ann' }, {}],
    'Ann against Player 2',
  ],
  [
    'hotseat',
    { attacker: { name: 'You' }, defender: { name: 'Bo' } },
    [{ name: 'You' }, { name: 'Bo' }],
    'You against Bo',
  ],
  ['solo', { attacker: { ai: 'hard' }, defender: { name: 'You' } }, [{ ai: 'hard' }, {}], 'Hard AI against You'],
])('a %s seat of format 1 keeps only a name that was typed', (_, seats, expected, words) => {
  const { seating } = UNNAMED_SEATS.snapshot({ seating: { ...seats, handoff: true, hasGameMaster: false } });
  expect([seating.attacker, seating.defender]).toEqual(expected);
  expect(describePlayers(seating)).toBe(words);
});

describe.each(NAMES)('the file of format 1, %s,', (name) => {
  test('has no field of the old shape left', async () => {
    const history = await opened(name);
    const turnStarts = history.turnStarts;
    for (const { at, snapshot } of history.between(0))
      if (snapshot.state.asking || at === history.length || at === turnStarts.at(-2))
        expectToFit(MATCH_SNAPSHOT, snapshot);
    expectToFit(MATCH_SNAPSHOT, history.start.opening);
    for (const { piece } of eventsOf(history)) if (piece) expectToFit(PIECE, piece);
    for (const memory of Object.values(history.memories)) if (memory) expectToFit(AI_MEMORY, memory);
  });

  test('loses no number or flag of its snapshot, its events or the AI’s plans', async () => {
    const history = await opened(name);
    const { snapshot, entries } = fromFormat1File(JSON.parse(textOf(name)));
    expect(valuesLost(withoutPausedCommand(snapshot), [history.snapshot, history.memories])).toEqual([]);
    const lostFromEntries = entries.flatMap(({ patches: _, ...entry }, index) =>
      valuesLost(entry, { ...history.entries[index], patches: null }),
    );
    expect(lostFromEntries).toEqual([]);
  });
});

/** The distinct lines of some logs, without their numbers. */
function patternsOf(lines) {
  return `${[...new Set(lines.map((line) => line.replace(/[−+-]?\d+/g, '#')))].sort().join('\n')}\n`;
}

test('the logs of format 1 keep their words', { tags: 'long' }, async () => {
  const lines = (await Promise.all(NAMES.map(opened))).flatMap((history) => wordsOf(history, 'all').flat());
  await expect(patternsOf(lines)).toMatchFileSnapshot('format-1-wording.txt');
});

// The released version played these at random. They were picked for the fields and words that the saved battles lack.
test('single commands of format 1 keep every value and word, and no old field', { tags: 'long' }, async () => {
  const commands = JSON.parse(brotliDecompressSync(readFileSync('test/support/save-format-1-commands.json.br')));
  const lines = commands.flatMap(({ opening, entries }) => {
    const snapshot = immer.applyPatches(opening, entries[0].patches);
    const { history, warning } = restoreBattle({ format: 1, opening, entries, length: 1, snapshot });
    const [{ events }] = history.entries;
    expect(warning).toBeUndefined();
    expectToFit(MATCH_SNAPSHOT, history.snapshot);
    expect(valuesLost([withoutPausedCommand(snapshot), entries[0].reports], [history.snapshot, events])).toEqual([]);
    return narrateEvents(eventsFor('all', events), 'all').flatMap(wordsOfLine);
  });
  await expect(patternsOf(lines)).toMatchFileSnapshot('format-1-rare-wording.txt');
});

/** For each type of event and each object inside one, the keys that it ever has and those that it always has. */
function shapesOf(events) {
  const shapes = new Map();
  const note = (name, value) => {
    if (!value || typeof value !== 'object') return;
    if (Array.isArray(value)) for (const item of value) note(name, item);
    else {
      const keys = Object.keys(value);
      const { ever = [], always = keys } = shapes.get(name) ?? {};
      shapes.set(name, { ever: new Set([...ever, ...keys]), always: always.filter((key) => key in value) });
      // A piece has a schema, which checks it more closely.
      for (const key of keys) if (key !== 'piece') note(key, value[key]);
    }
  };
  for (const event of plain(events)) note(`${event.type} event`, event);
  return shapes;
}

test('the events of format 1 take the shapes of those that the rules emit today', { tags: 'long' }, async () => {
  const samples = await Promise.all(Object.values(SAMPLE_BATTLES).map((play) => play()));
  const mixed = mixedBattles().flatMap((steps) => steps.flatMap(({ outcome }) => outcome.events));
  const today = shapesOf([...samples.flatMap(eventsOf), ...mixed.map(({ event }) => event)]);
  const migrated = shapesOf((await Promise.all(NAMES.map(opened))).flatMap(eventsOf));
  const differences = [...migrated].flatMap(([name, { ever, always }]) => [
    ...[...ever].filter((key) => !today.get(name)?.ever.has(key)).map((key) => `${name}.${key} is left over`),
    ...(today.get(name)?.always ?? []).filter((key) => !always.includes(key)).map((key) => `${name}.${key} is missing`),
  ]);
  expect(differences).toEqual([]);
});
