import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Manuscript } from '../../src/editor/manuscript';
import { NAMED_LEVELS } from '../../src/level/named';
import { Library } from '../../src/play/levels/library';
import { packed, unpacked } from '../../src/play/levels/link';
import { Author } from '../support/editor';

const UNTIDY = `// By me
{ "Rounds": "9", "format": 1, "name": "Ford", /* the name */
  "map": ["..#..", // the north
     // the south
     "..#.."],
  "attacker": {"pieces": [
    // goes first
    {"type": "archer", "at": [0,0]},
    {"type": "knight", /* the hero */ "at": [0,1]}, // on foot
  ]}, "defender": {"pieces": []}, "objective": {"type": "breach"},
}`.replaceAll('\n', '\r\n');

test('an export is tidy, and comments stay with their lines through an edit', () => {
  const author = new Author(UNTIDY)
    .with('erase')
    .drag([0, 0])
    .with('ground', { terrain: 'road', width: 1 })
    .drag([4, 1]);
  expect(author.manuscript.tidy).toBe(`// By me
{
  "format": 1,
  "name": "Ford", /* the name */
  "map": [
    "..#..", // the north
    // the south
    "..#.,"
  ],
  "attacker": {
    "pieces": [
      /* the hero */
      { "type": "knight", "at": [0, 1] } // on foot
    ]
  },
  "defender": {
    "pieces": []
  },
  "objective": { "type": "breach" },
  "rounds": "9"
}
`);
});

test.each([UNTIDY.replace('"format": 1', '"format": 1, "Format": 2'), UNTIDY.slice(0, -9), '[]'])(
  'a text that writing out would lose some of is left alone by the tools and the export: %#',
  (text) => {
    const author = new Author(text).with('walls').drag([0, 0], [1, 1]);
    author.manuscript.revise((json) => Object.assign(json, { rounds: 3 }));
    expect(author.manuscript.tidy).toBe(text.replaceAll('\r', ''));
  },
);

test('a problem leads to its square and its line', () => {
  const { bench, manuscript } = new Author(UNTIDY.replace('[0,1]', '[0,0]'));
  bench.goTo(bench.problems.value[0]);
  expect([bench.pointed.value, bench.selection.value.things[0].name]).toEqual([{ x: 0, y: 0 }, 'knight']);
  expect(manuscript.text.value.slice(bench.caret.value.from)).toMatch(/^\[0,0\]\}, \/\/ on foot/);
  bench.followCaret(manuscript.text.value.indexOf('#.."]'));
  expect(bench.pointed.value).toEqual({ x: 2, y: 1 });
});

test('a draft is stored even while it is not JSON, and two tabs never write over each other', async () => {
  const library = new Library();
  const kept = await library.adopt('first');
  expect((await library.adopt('first')).id).toBe(kept.id);
  const tabs = ['{ "one', '{ "two'].map((text) => {
    const manuscript = new Manuscript(library, kept.text, kept);
    manuscript.write(text);
    return manuscript;
  });
  await Promise.all(tabs.map(({ settled }) => settled));
  const stored = await Promise.all(tabs.map(async (tab) => (await library.find(tab.kept.value.id)).text));
  expect(stored).toEqual(['{ "one', '{ "two']);
});

describe('a link', () => {
  const text = NAMED_LEVELS.get('siege');

  test('holds a level whole, even when mail has wrapped it', async () => {
    const code = await packed(text);
    expect(code).toMatch(/^[\w-]{500,1800}$/);
    expect(await unpacked(`${code.slice(0, 70)}%0A%20${code.slice(70)}.`)).toBe(text);
  });

  test('that is cut short or unpacks past the limit is refused', async () => {
    const bomb = deflateSync(Buffer.alloc(100e6, ' ')).toString('base64url');
    const refusals = await Promise.all([(await packed(text)).slice(0, -9), '%', bomb].map(unpacked));
    expect(refusals.map(({ refused }) => refused)).toEqual([
      expect.stringMatching(/cut short/),
      expect.stringMatching(/damaged/),
      expect.stringMatching(/5 MB/),
    ]);
  });
});
