import { expect, test } from 'vitest';
import { scatterDice, scatterLanding, scatterPattern } from '../../src/grid/scatter';
import { distance } from '../../src/grid/square';

test.each([
  [[10, 40], [10, 10], 1, 3, [10, 13]],
  [[10, 40], [10, 10], 3, 2, [8, 10]],
  [[10, 40], [10, 10], 5, 2, [10, 8]],
  [[10, 40], [10, 10], 8, 2, [12, 12]],
  [[0, 10], [40, 10], 2, 6, [34, 4]],
  [[0, 0], [20, 20], 4, 3, [23, 20]],
  [[0, 0], [25, 10], 1, 4, [21, 10]],
  [[0, 0], [24, 10], 1, 4, [20, 6]],
])('from %j at %j, a d8 of %i and %i squares lands on %j', ([x, y], target, d8, squares, landing) => {
  expect(scatterLanding({ x, y, span: 1 }, { x: target[0], y: target[1] }, d8, squares)).toEqual({
    x: landing[0],
    y: landing[1],
  });
});

test('the pattern of misses adds up to one', () => {
  const pattern = scatterPattern({ x: 0, y: 0, span: 2 }, { x: 50, y: 9 }, scatterDice(2));
  expect(pattern).toHaveLength(8 * 7);
  expect(pattern.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1, 12);
});

test('diagonals count 5, 10, 5', () => {
  expect([1, 2, 3, 4].map((steps) => distance({ x: 0, y: 0 }, { x: steps, y: steps }))).toEqual([1, 3, 4, 6]);
});
