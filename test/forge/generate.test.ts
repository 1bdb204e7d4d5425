import { describe, expect, test } from 'vitest';
import { checkLevel } from '../../src/forge/check';
import { CASTLE_KINDS, generateLevel, kindFor, LARGEST_SEED, SKIRMISH_SIZES } from '../../src/forge/generate/generate';
import { playGame } from '../../src/forge/simulate';
import { trial } from '../support/shipped';

const VARIETIES = SKIRMISH_SIZES.flatMap((size) => CASTLE_KINDS.map((kind) => ({ size, kind })));
const upTo = (count) => Array.from({ length: count }, (_, number) => number);
const fileOf = (commission) => JSON.parse(generateLevel(commission));

describe('a seed', () => {
  test.each(VARIETIES)('gives the same $size $kind every time, and another seed does not', (variety) => {
    const [first, other, again] = [7, 8, 7].map((seed) => generateLevel({ seed, ...variety }));
    expect(again).toBe(first);
    expect(JSON.parse(other).map).not.toEqual(JSON.parse(first).map);
  });

  test('chooses the kind if none is asked for, and the briefing says how to make the level again', () => {
    expect(new Set(upTo(30).map(kindFor))).toEqual(new Set(CASTLE_KINDS));
    const text = generateLevel({ seed: LARGEST_SEED, size: 'outpost' });
    const [, seed, size, kind] = text.match(/\(Skirmish (\d+): (\w+), (\w+)\.\)/);
    expect(generateLevel({ seed: Number(seed), size, kind })).toBe(text);
  });
});

test.each(CASTLE_KINDS)('a larger %s has more ground', (kind) => {
  const [outpost, siege, grand] = SKIRMISH_SIZES.map((size) => fileOf({ seed: 1, size, kind }).map.join('').length);
  expect(siege).toBeGreaterThan(outpost);
  expect(grand).toBeGreaterThan(siege);
});

test('men who come by barge get onto the quay', () => {
  const seed = upTo(30).find((seed) => generateLevel({ seed, size: 'outpost', kind: 'river' }).includes('"barge"'));
  const { level } = checkLevel(generateLevel({ seed, size: 'outpost', kind: 'river' }));
  const riders = new Set();
  let landed = false;
  const onCommand = (_, { state }) => {
    for (const { id, kind, aboard, x, y } of state.pieces) {
      if (kind === 'soldier' && aboard) riders.add(id);
      else landed ||= riders.has(id) && level.board.rows[y][x].wall?.cubes.length === 1;
    }
  };
  playGame(level, { ...trial('normal', 'normal'), onCommand });
  expect(landed).toBe(true);
});

describe('300 generated levels all validate and finish', () => {
  // Of each kind. Most are outposts, which are the quickest to play.
  const LEVELS = { outpost: 67, siege: 5, grand: 3 };

  test.each(VARIETIES)('$size $kind', ({ size, kind }) => {
    for (const seed of upTo(LEVELS[size])) {
      const { level, problems } = checkLevel(generateLevel({ seed, size, kind }));
      expect(problems, `seed ${seed}`).toEqual([]);
      const { state, refused } = playGame(level, { ...trial('normal', 'normal'), seed });
      expect(refused, `seed ${seed}`).toBe(0);
      expect(state.round, `seed ${seed}`).toBeLessThanOrEqual(level.rounds);
      expect(state.result.winner, `seed ${seed}`).toMatch(/^(attacker|defender)$/);
    }
  });
});
