import { expect, test } from 'vitest';
import { parseLevel } from '../../src/level/read-level';
import { groundHeight } from '../../src/render/diorama/land';
import { drawnTerrainAt } from '../../src/render/tiles/surroundings';
import { draftOf } from '../support/editor';

test('a hill at the edge steps down beyond it, and hills further in leave no trace there', () => {
  const { board } = parseLevel(draftOf('h...hh..hh', { legend: { h: { ground: 2 } } })).layout.builder;
  expect([0, -1, -2, -3, -4, -5, -6].map((x) => groundHeight(board, x, 0))).toEqual([2, 2, 1, 1, 0, 0, 0]);
});

/** The terrain just past the south edge, as `~` for water. */
function pastTheSouth(drawing) {
  const { board } = parseLevel(draftOf(drawing)).layout.builder;
  return board.rows[0].map((_, x) => (drawnTerrainAt(board, x, board.height) === 'moat' ? '~' : '.')).join('');
}

test('a stream flows on past the edge, and a moat that lies along the edge does not', () => {
  expect(
    pastTheSouth(`
      .~~...~~......~~
      .~~...~~......~~
      .~~...~~......~~
      .~~...~~~~~~~~~~
      .~~~..~~~~~~~~~~`),
  ).toBe('.~~~............');
});

test('a river flows on where it crosses such a moat', () => {
  expect(
    pastTheSouth(`
      ~~~~~~.........~
      ~~~~~~.........~
      ~~~~~~.........~
      ~~~~~~~~~~~~~~~~`),
  ).toBe('~~~~~~..........');
});

test('a moat or a pond that does not cross the board ends at its edge', () => {
  expect(
    pastTheSouth(`
      ................
      .~~........~~~~~
      .~~........~~~~~
      .~~......~~~~~~~
      .~~......~~~~~~~`),
  ).toBe('................');
});
