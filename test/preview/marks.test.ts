import { describe, expect, test } from 'vitest';
import { shotAt } from '../../src/battle/engines/shot';
import { floorSpot, terrainOf } from '../../src/grid/terrain-grid';
import { marksAt, NO_MARKS, rangeOfFirstEngine } from '../../src/preview';
import { rectsOverlap } from '../../src/render/camera/camera';
import { layOutLabels } from '../../src/render/overlay/label-layout';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { meanHitsAbove } from '../../src/rules/rolls/mean-hits';
import { describeClick, describeReadyShot, inspectCard } from '../../src/text';
import { at, foot, meadow, range, square, strip, TestBattle } from '../support/test-battle';

function kindsOn(field, x, y, piece) {
  const view = field.view();
  const marks = { ...NO_MARKS, range: rangeOfFirstEngine(view, [field.get(0)]) };
  const found = marksAt(view, marks, { spot: floorSpot(terrainOf(view.board), { x, y }), piece });
  return Object.fromEntries(found.map(({ kind, amount = true }) => [kind, amount]));
}

const factsOf = ({ facts }) => Object.fromEntries(facts.map(({ name, value }) => [name, value]));

describe('an engine’s range', () => {
  test('agrees with the shot on every square, for one that lobs', () => {
    const rows = range(70, 9, 40).split('\n');
    rows[2] = `${'.'.repeat(20)}2..hh${'.'.repeat(45)}`;
    const field = new TestBattle(rows.join('\n'), {
      attackers: [at('catapult-light', 1, 3)],
      defenders: [at('footman', 69, 8)],
    });
    const view = field.view();
    for (let y = 0; y < 9; y++)
      for (let x = 3; x < 70; x++) {
        if (view.board.rows[y][x].wall) continue;
        const [shot, kinds] = [shotAt(view, field.get(0), square(x, y)), kindsOn(field, x, y)];
        const cost = (id) => Math.abs(shot.attack?.check.modifiers.find((one) => one.id === id)?.value ?? 0) * 5;
        const shown = ['far-band', 'unseen-ground'].map((kind) => Math.round((kinds[kind] ?? 0) * 100));
        expect([x, y, 'too-close' in kinds, ...shown]).toEqual([
          x,
          y,
          !!shot.refused,
          cost('range'),
          cost('no-line-of-sight'),
        ]);
      }
    expect([kindsOn(field, 8, 4), kindsOn(field, 65, 4)]).toMatchObject([{ 'too-close': 10 }, { 'far-band': 0.2 }]);
  });

  test('has dead ground behind a wall, and none on its face, for one that shoots straight', () => {
    const field = new TestBattle(range(20, 4, 10), {
      attackers: [at('ballista-light', 0, 1)],
      defenders: [at('footman', 19, 3)],
    });
    expect([9, 10, 11].map((x) => 'dead-ground' in kindsOn(field, x, 1))).toEqual([false, false, true]);
  });

  test('ends with a jet of fire', () => {
    const field = new TestBattle(meadow(20, 4), {
      attackers: [at('firedrake', 0, 0)],
      defenders: [at('footman', 19, 3)],
    });
    expect([14, 15].map((x) => kindsOn(field, x, 1)['too-far'])).toEqual([undefined, 12]);
  });
});

test('a piece’s marks, and an aim, are found where they are drawn', () => {
  const field = new TestBattle(range(30, 4, 20), {
    attackers: [at('catapult-light', 0, 1)],
    defenders: [at('footman', 25, 3)],
  });
  field.layOn(0, foot(20, 1)).set(1, { hp: 3, readied: true, shaken: 1 });
  expect(kindsOn(field, 25, 3, 1)).toMatchObject({ shaken: true, readied: true, health: true, defender: true });
  expect([1, 2].map((y) => 'own-aim' in kindsOn(field, 20, y))).toEqual([true, false]);
});

describe('the odds of fire', () => {
  const palisade = (...attackers) =>
    new TestBattle(strip(`${'.'.repeat(14)}W...`, 4), {
      legend: { W: { wall: 'wood', height: 1 } },
      attackers,
      defenders: [at('footman', 17, 3)],
    });

  test('Fire has the odds of the shot that is aimed, once it can be fired', () => {
    const field = palisade(at('catapult-light', 0, 1));
    expect(describeReadyShot(field.view(), field.get(0))).toBeNull();
    const view = field.layOn(0, foot(14, 1)).view();
    const { card } = describeClick(
      { view, pick: { spot: { x: 14, y: 1, z: 1 }, course: 0 }, mode: 'auto', variant: 0 },
      [field.get(0)],
    );
    const shot = describeReadyShot(view, field.get(0));
    expect([shot.figure, shot.card.figures]).toEqual([card.figures[0].value, card.figures]);
  });

  test('a jet sets alight the wood that it leaves standing', () => {
    const field = palisade(at('firedrake', 4, 0));
    const pointer = { view: field.view(), pick: { spot: { x: 14, y: 1, z: 1 }, course: 0 }, mode: 'auto', variant: 0 };
    // 6d6 less hardness 5 leaves a block of 30 standing unless it shows 35 or 36.
    expect(Object.entries(factsOf(describeClick(pointer, [field.get(0)]).card))).toContainEqual([
      expect.stringContaining('catches fire'),
      '100% of hits',
    ]);
  });

  test('a burning wall spreads only to what can catch', () => {
    const burning = (...ys) =>
      palisade(at('footman', 0, 0)).arrange(({ board }) =>
        board.hazards.push(...ys.map((y) => ({ kind: 'fire', x: 14, y }))),
      );
    const factsAt = (field) => factsOf(inspectCard(field.view(), { spot: { x: 14, y: 0, z: 1 }, course: 0 }));
    expect(factsAt(burning(0))).toMatchObject({ Spreads: '25% a round', 'Burnt through in': 'about 9 rounds' });
    expect(factsAt(burning(0, 1)).Spreads).toBe('no: nothing to catch');
  });

  test('a burning man’s chance is that of his save', () => {
    const field = palisade(at('footman', 0, 0)).set(0, { burning: true, hp: 4 });
    const facts = factsOf(inspectCard(field.view(), { spot: { x: 0, y: 0, z: 0 }, piece: 0 }));
    const needed = 21 - Number.parseInt(facts['Fire goes out'], 10) / 5;
    expect(facts['Fells him next round']).toBe(`${Math.round(((needed - 1) * 5) / 2)}%`);
    const [saved, burnt] = [0, 1].map(() =>
      palisade(at('footman', 0, 0))
        .set(0, { burning: true })
        .endTurn(),
    );
    expect([saved.endTurn(needed).get(0).burning, burnt.endTurn(needed - 1, 1).get(0).burning]).toEqual([false, true]);
  });
});

test.each([
  [
    [
      [1, 0.25],
      [3, 0.25],
    ],
  ],
  [
    [
      [40, 0.5],
      [42, 0.5],
    ],
  ],
  [[[7, 1]]],
])('leaping over hit points gives the mean hits that counting them does, for %j', (pairs) => {
  const outcomes = pairs.map(([dealt, chance]) => ({ dealt, chance }));
  const start = Float64Array.from({ length: 42 }, (_, hp) => hp % 5);
  const counted = meanHitsAbove(meanHitsAbove(start, outcomes, 10_000), outcomes, 10_001);
  for (const [place, mean] of meanHitsAbove(start, outcomes, 20_001).entries())
    expect(mean).toBeCloseTo(counted[place], 7);
});

test('labels cover no piece and no other label, and stay put where there is room', () => {
  const dice = new SeededDice(seedDice(1));
  const anywhere = () => ({ x: dice.roll(400), y: dice.roll(300) });
  const pieces = Array.from({ length: 80 }, anywhere).map(({ x, y }) => ({
    left: x,
    top: y,
    right: x + 16,
    bottom: y + 24,
  }));
  const labels = [...Array.from({ length: 25 }, anywhere), { x: 700, y: 500 }].map((point) => ({
    at: point,
    width: 50,
    height: 14,
    leeway: 320,
  }));
  const { placed } = layOutLabels(labels, pieces, { left: 0, top: 0, right: 800, bottom: 600 });
  expect(placed).toHaveLength(26);
  expect(
    placed.filter((one) => [...pieces, ...placed].some((other) => other !== one && rectsOverlap(one, other))),
  ).toEqual([]);
  expect(placed.at(-1)).toMatchObject({ left: 675, top: 493 });
});
