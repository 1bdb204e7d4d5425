import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasLine } from '../../src/battle/sight/sight';
import { fieldOfView } from '../../src/grid/field-of-view';
import { inSight } from '../../src/grid/ray';
import { reliefOf } from '../../src/grid/relief';
import { levelFrom, rowsOf } from '../support/field';
import { LEVELS } from '../support/shipped';

const spotsInSight = (relief, a, b) => inSight(relief, a.x, a.y, a.z, b.x, b.y, b.z);

const standing = (relief, x, y) => ({ x, y, z: relief.floor[y * relief.width + x] });

/** The drawing, with a ? on each square that cannot be seen from the one given. */
function seenFrom(drawing, x, y, options = {}, isSeen = (relief, from, to) => spotsInSight(relief, from, to)) {
  const relief = reliefOf(levelFrom(drawing, { attackers: [{ type: 'archer', at: [x, y] }], ...options }).board);
  const from = standing(relief, x, y);
  return rowsOf(drawing).map((row, down) =>
    row.replace(/./g, (symbol, across) => (isSeen(relief, from, standing(relief, across, down)) ? symbol : '?')),
  );
}

test('a wall hides the ground behind it, but not its own top or a taller tower', () => {
  expect(seenFrom('......2..5.', 0, 0)).toEqual(['......2??5?']);
});

test('a man sees over one cube, and into the edge of a wood', () => {
  expect(seenFrom('..1...TT..', 0, 0)).toEqual(['..1...T???']);
});

test('from a height there is dead ground behind a lower wall', () => {
  expect(seenFrom('4...3.......', 0, 0)).toEqual(['4...3??.....']);
});

test('a man on a wall’s edge sees all along its foot, and one in the rank behind does not', () => {
  const wall = '.33\n.33\n.33\n.33\n.33\n.33';
  expect(
    seenFrom(wall, 1, 0)
      .map((row) => row[0])
      .join(''),
  ).toBe('......');
  expect(seenFrom('......33', 7, 0)).toEqual(['.....?33']);
});

test('no line slips between two blocks that meet at a corner', () => {
  expect(seenFrom('.3\n3.', 0, 0)).toEqual(['.3', '3?']);
});

test('the inside of a building is seen only through its door', () => {
  const options = { buildings: [{ at: [3, 0], size: 'huge', door: 'west' }] };
  const [north, middle] = seenFrom('.......1\n........\n........', 0, 1, options);
  expect([north.slice(3, 5), middle.slice(0, 7)]).toEqual(['??', '......?']);
});

test('a field of view is cast for the height of the eye', () => {
  const inField = (relief, from, { x, y }) => fieldOfView(relief, from, 24).includes(y * relief.width + x);
  expect(seenFrom('...2...4..', 0, 0, {}, inField)).toEqual(['...2??????']);
  expect(seenFrom('2..2...4..', 0, 0, {}, inField)).toEqual(['2..2...4??']);
});

test('a line of fire is symmetric, on any ground and for any footprints', () => {
  const ground = fc.array(fc.stringMatching(/^[.....1235Th]{10}$/), { minLength: 10, maxLength: 10 });
  const box = fc.record({ x: fc.nat(7), y: fc.nat(7), span: fc.integer({ min: 1, max: 3 }) });
  fc.assert(
    fc.property(ground, fc.array(fc.tuple(box, box), { minLength: 40, maxLength: 40 }), (rows, pairs) => {
      const relief = reliefOf(levelFrom([...rows, 'F3........'].join('\n')).board);
      for (const [a, b] of pairs) {
        const [from, to] = [standing(relief, a.x, a.y), standing(relief, b.x, b.y)];
        expect(hasLine(relief, from, a.span, to, b.span)).toBe(hasLine(relief, to, b.span, from, a.span));
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('and among gates and buildings', () => {
  const relief = reliefOf(LEVELS.defence.board);
  const spot = fc.tuple(fc.nat(22), fc.integer({ min: 5, max: 24 })).map(([x, y]) => standing(relief, x, y));
  fc.assert(
    fc.property(spot, spot, (a, b) => spotsInSight(relief, a, b) === spotsInSight(relief, b, a)),
    { seed: 1, numRuns: 20_000 },
  );
});
