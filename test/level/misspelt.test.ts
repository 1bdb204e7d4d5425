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
