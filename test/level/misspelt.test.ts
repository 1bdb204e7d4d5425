import { expect, test } from 'vitest';
import { readLevel } from '../../src/level/read-level';

const LEVEL = JSON.stringify({
  format: 1,
  name: 'Test',
  map: ['..W...', '..W...'],
  legend: { W: { wall: 'wood' } },
  types: { hero: { base: 'knight' } },
  buildings: [{ id: 'hall', at: [4, 0], size: 'large' }],
  attacker: { pieces: [{ type: 'hero', at: [0, 0] }] },
  defender: { pieces: [] },
  objective: { type: 'capture', target: 'hall' },
  rounds: 9,
});

test.each([
  'format',
  'name',
  'map',
  'legend',
  'types',
  'base',
  'buildings',
  'attacker',
  'pieces',
  'objective',
  'target',
  'rounds',
])('a slip in the key "%s" is one problem', (key) => {
  const typed = key.slice(0, -1);
  const { problems } = readLevel(LEVEL.replace(`"${key}"`, `"${typed}"`));
  expect(problems.map(({ message }) => message)).toEqual([`Unknown key "${typed}". Did you mean "${key}"?`]);
});

test.each([
  ['"rounds"', '"turns"', 'Unknown key "turns". Did you mean "rounds"?'],
  ['"knight"', '"knight","Hit Points":40', 'Unknown key "Hit Points". Did you mean "hp"?'],
  ['"knight"', '"knight","strength":17', '"strength" is a modifier, of 15 at most. For a score of 17, write 3.'],
  [
    '[0,0]',
    '[1,3]',
    'The hero at [1, 3] is off the map. Keep it between [0, 0] and [5, 1]. The column comes first, then the row.',
  ],
])('a habit from other games is named: %s written as %s', (right, wrong, advice) => {
  expect(readLevel(LEVEL.replace(right, wrong)).problems.map(({ message }) => message)).toEqual([advice]);
});
