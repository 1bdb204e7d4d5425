import { expect, test } from 'vitest';
import { newSoldier } from '../../src/battle/new-pieces';
import { sees } from '../../src/battle/sight/sight';
import { viewOf } from '../../src/battle/sight/view';
import { watchedSquares } from '../../src/battle/sight/watched';
import { reliefOf, squareAt } from '../../src/grid/relief';
import { Field, faces, range, square } from '../support/field';
import { firstRound, LEVELS } from '../support/shipped';

const enemiesSeen = (field, side = 'attacker') =>
  field
    .view(side)
    .pieces.filter((piece) => piece.side !== side)
    .map(({ x }) => x);

test('soldiers are seen within 24 squares, and 4 more for each cube of height', () => {
  const drawing = (start) => `${start}${'.'.repeat(23)}ff......ff`;
  const from = (start) =>
    enemiesSeen(new Field(drawing(start), { fog: true, attackers: [{ type: 'archer', at: [0, 0] }] }));
  expect([from('.'), from('2')]).toEqual([[24], [24, 25, 32]]);
});

test('engines are seen at any distance', () => {
  const field = new Field(range(60, 2, 59), {
    fog: true,
    attackers: [{ type: 'archer', at: [0, 0] }],
    defenders: [{ type: 'ram-large', at: [50, 0] }],
  });
  expect([enemiesSeen(field), enemiesSeen(field, 'defender')]).toEqual([[50], []]);
});

test('a view holds no dice and nothing of what the enemy sees', () => {
  const view = new Field('F3f', { fog: true }).view();
  expect(JSON.stringify(view)).not.toMatch(/dice|sighted|revealed|nextId|"side":"defender"/);
});

test('a move stops on sighting an enemy, and can then go on', () => {
  const field = new Field('F.......\n33333.33\n.....a..', { fog: true });
  field.do(field.move(0, 7, 0));
  expect([field.get(0).x, field.events('halted')[0].cause, enemiesSeen(field)]).toEqual([4, 'sighted', [5]]);
  expect(field.do(field.move(0, 7, 0)).get(0).x).toBe(7);
});

test('an engine that is stopped by a sighting keeps the rest of its move', () => {
  const field = new Field(`${'.'.repeat(27)}a\n${'.'.repeat(28)}`, {
    fog: true,
    attackers: [{ type: 'ram-large', at: [0, 0] }],
  });
  expect(field.do(field.move(0, 6, 0)).get(0).x).toBe(2);
  expect(field.why(field.move(0, 7, 0))).toBe('That is too far.');
  expect(field.do(field.move(0, 6, 0)).get(0).x).toBe(6);
});

test('a move onto a hidden enemy is not refused', () => {
  const field = new Field('F.T.a.', { fog: true });
  expect(field.do(field.move(0, 4, 0)).get(0).x).toBe(2);
});

test('the enemy is told only of the steps that it sees', () => {
  const field = new Field('F.......\n33333.33\n.....a..', { fog: true });
  field.do(field.move(0, 3, 0));
  expect(field.events('moved', 'defender')).toEqual([]);
  field.do(field.move(0, 5, 0));
  expect(field.events('moved', 'defender')).toMatchObject([{ piece: { x: 4 }, path: [] }]);
});

const blind = () =>
  new Field(range(30, 4, 15), {
    fog: true,
    attackers: [{ type: 'catapult-light', at: [0, 0] }],
    defenders: [{ type: 'knight', at: [20, 1] }],
  });

test('firing gives an engine away for a round', () => {
  const field = blind().layOn(0, square(22, 1));
  expect(enemiesSeen(field, 'defender')).toEqual([]);
  field.shoot(0, square(22, 1), 15, faces(4, 4));
  expect([enemiesSeen(field.endTurn(), 'defender'), enemiesSeen(field.endTurn(), 'defender')]).toEqual([[0], []]);
});

test('a blind shot tells its own side nothing of what it hit', () => {
  const field = blind().shoot(0, square(20, 1), 15, faces(4, 10), 2);
  expect([
    field.events('harmed', 'attacker').length,
    field.events('save', 'attacker').length,
    field.events('harmed', 'defender').length,
  ]).toEqual([0, 0, 1]);
});

test.each(Object.keys(LEVELS))('on %s, no square shown as watched could hide a soldier', (name) => {
  const state = firstRound(LEVELS[name]);
  const relief = reliefOf(state.board);
  for (const [side, enemy] of [
    ['attacker', 'defender'],
    ['defender', 'attacker'],
  ]) {
    const watched = [...watchedSquares(viewOf(state, side)).entries()].filter(([, seen]) => seen);
    const spies = watched.map(([index]) =>
      newSoldier(-1, enemy, 'archer', { ...squareAt(relief, index), z: relief.floor[index] }),
    );
    expect(watched.length).toBeGreaterThan(300);
    expect(
      spies.filter((spy) => !state.pieces.some((one) => one.side !== spy.side && sees(relief, one, one, spy, spy))),
    ).toEqual([]);
  }
});
