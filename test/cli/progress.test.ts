import { expect, test } from 'vitest';
import { withProgress } from '../../src/cli/progress';

test('a terminal is shown the games played, and the line is wiped even if they fail', async () => {
  const written = [];
  const play = async (show) => {
    show(3);
    throw new Error('stopped');
  };
  await expect(withProgress(8, play, { isTTY: true, write: (text) => written.push(text) })).rejects.toThrow('stopped');
  expect(written).toEqual(['0 of 8 games', expect.stringMatching(/3 of 8 games, about .* left$/), '\r\x1b[K']);
});
