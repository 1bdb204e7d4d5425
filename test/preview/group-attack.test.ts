import { expect, test } from 'vitest';
import { describeClick } from '../../src/text/cards/describe-click';
import { at, meadow, TestBattle } from '../support/test-battle';

/** Points at the last piece, with the first few selected. */
function pointing(field, count) {
  const { pieces } = field.state;
  const { id, x, y, z } = pieces.at(-1);
  const pointer = { view: field.view(), pick: { spot: { x, y, z }, piece: id }, mode: 'auto', variant: 0 };
  return describeClick(pointer, pieces.slice(0, count));
}

const men = (type, x, rows) => rows.map((y) => at(type, x, y));
const figures = ({ card }) => card.figures.map(({ value }) => Number.parseFloat(value));

test('a volley has the odds of all its shots', () => {
  const field = new TestBattle(meadow(12, 4), {
    attackers: men('archer', 0, [0, 1, 2, 3]),
    defenders: [at('footman', 10, 1)],
  });
  const click = pointing(field.set(4, { hp: 1 }), 4);
  const [hit, , kill] = figures(click);
  expect(click.card.lead).toMatch(/^8 shots, for about \d+ damage in all\. Kills /);
  expect(kill).toBeCloseTo(100 * (1 - (1 - hit / 100) ** 8), 0);
});

test('those who can close in this turn are counted, and those too far off are not', () => {
  const attackers = [...men('knight', 20, [1, 2]), at('knight', 0, 1)];
  const { card } = pointing(new TestBattle(meadow(26, 4), { attackers, defenders: [at('knight', 23, 1)] }), 3);
  expect([card.lead.slice(0, 9), card.notes[0]]).toEqual(['2 attacks', '2 soldiers can attack this turn.']);
});

test('no more are counted than have room to strike', () => {
  const field = new TestBattle(meadow(8, 1), {
    attackers: [at('footman', 2, 0), at('footman', 3, 0)],
    defenders: [at('knight', 7, 0)],
  });
  expect(pointing(field, 2).card.notes[0]).toBe('1 soldier can attack this turn.');
});

test('a group that cannot attack is told why', () => {
  const field = new TestBattle(meadow(3, 1), {
    attackers: [at('footman', 0, 0), at('footman', 1, 0)],
    defenders: [at('knight', 2, 0)],
  });
  field.set(1, { actions: 0, standardUsed: true });
  expect(pointing(field, 2).prompt).toBe('They cannot get at that this turn: others are in the way.');
  field.set(0, { actions: 0, standardUsed: true });
  expect(pointing(field, 2).prompt).toBe('They cannot attack again until next turn.');
});
