import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevel } from '../../src/level/read-level';

test('the example in the manual is a sound level', () => {
  const [, example] = readFileSync('docs/levels.md', 'utf8').split(/```(?:json)?/);
  expect(readLevel(example).level.name).toBe('The Ford');
});
