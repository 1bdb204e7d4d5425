import { expect, test } from 'vitest';
import { readLevel } from '../../src/level/read-level';

const zone = (x1, y1, x2, y2) => [
  [x1, y1],
  [x2, y2],
];

function read(attacker, defender = { muster: { gold: 500, zone: zone(5, 0, 7, 1) } }) {
  const map = ['~....#..', '~....#..'];
  return readLevel(
    JSON.stringify({ format: 1, name: 'Test', map, attacker, defender, objective: { type: 'rout' }, rounds: 5 }),
  );
}

test('a muster stands in for pieces, and its corners come in either order', () => {
  const { level } = read({ muster: { gold: '900', hours: 2, zone: zone(3, 0, 1, 1), offers: ['Archer'] } });
  expect(level.muster).toEqual({
    attacker: { gold: 900, hours: 2, zone: { left: 1, top: 0, right: 3, bottom: 1 }, offers: ['archer'] },
    defender: { gold: 500, hours: 0, zone: { left: 5, top: 0, right: 7, bottom: 1 }, offers: null },
  });
});

test.each([
  [{ zone: zone(1, 0, 3, 2) }, /attacker’s zone reaches \[3, 2\], which is off the map/],
  [{ zone: zone(0, 0, 0, 1) }, /is all water/],
  [{ zone: zone(1, 0, 5, 1) }, /defender’s zone overlaps the attacker’s at \[5, 0\]/],
  [{ zone: [1, 0, 3, 1] }, /"zone" must be two corners/],
  [{ zone: undefined }, /"zone" is missing/],
  [{ gold: -1 }, /"gold" must be at least 0/],
  [{ gold: 10 }, /no pieces, and cannot hire a soldier/],
  [{ offers: ['footmen'] }, /Unknown type "footmen".*footman/],
  [{ hour: 3 }, /Unknown key "hour".*hours/],
])('%j is explained', (change, message) => {
  const { problems } = read({ muster: { gold: 900, zone: zone(1, 0, 3, 1), ...change } });
  expect([...new Set(problems.map((problem) => problem.message))]).toEqual([expect.stringMatching(message)]);
});

test('a side needs pieces or a muster, and keeps out of the enemy’s zone', () => {
  expect(read({}).problems[0].message).toMatch(/"pieces" is missing/);
  expect(read({ pieces: [{ type: 'footman', at: [6, 1] }] }).problems[0].message).toMatch(
    /holds the attacker’s piece at \[6, 1\]/,
  );
});
