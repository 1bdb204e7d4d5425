import { describe, expect, test } from 'vitest';
import { shotAt } from '../../../src/battle/engines/shot';
import { classicRangePenalty, classicTargetModifiers } from '../../../src/rules/engines/classic-rules';
import { sumModifiers } from '../../../src/rules/rolls/check';
import {
  at,
  faces,
  foot,
  meadow,
  named,
  piece,
  range,
  square,
  strip,
  withoutSurrender,
} from '../../support/test-battle';

const classic = (engine, defenders, drawing = meadow(30, 21), more = {}) =>
  withoutSurrender(drawing, { attackers: [engine], defenders, rules: 'classic', ...more });
const shotOf = (field, target) => shotAt(field.view(), field.get(0), target);
const modifiersOf = (field, target) => named(shotOf(field, target).attack.check.modifiers);
const ballista = (more) => at('ballista-light', 0, 10, more);
const cannon = (more) => at('cannon', 0, 10, more);
const AREA = square(20, 10);

test('the tables for movement, size and range', () => {
  const worth = (quarry) =>
    sumModifiers(classicTargetModifiers({ moved: 1, largestSide: 5, shotAt: false, ...quarry }));
  expect([0, 3, 4, 11, 12].map((moved) => worth({ moved }))).toEqual([3, 0, -3, -3, -6]);
  expect([30, 35, 90, 95, 270, 275].map((largestSide) => worth({ largestSide }))).toEqual([0, 2, 2, 4, 4, 6]);
  expect([1, 2, 3, 4, 5].map(classicRangePenalty)).toEqual([0, -2, -5, -6, -8]);
});

describe('a light ballista', () => {
  test('shoots at touch AC, less for range and for how far the target moved', () => {
    const field = classic(ballista(), [at('archer', 47, 10)], meadow(50, 12), { first: 'defender' });
    const { check } = shotOf(field.walk(1, 41, 10).endTurn(), piece(1)).attack;
    expect([named(check.modifiers), sumModifiers(check.against)]).toEqual([
      { 'Base attack': 2, Dexterity: 1, 'Range 200 ft': -2, 'Target moved 30 ft': -3 },
      12,
    ]);
    expect(field.set(0, { fittings: { masterwork: true } }).shoot(0, piece(1), 13, faces(3, 9)).dealt).toEqual([9]);
  });

  test('gains 4 from its second shot at one who stands still, and no more', () => {
    const field = classic(ballista(), [at('giant', 20, 10)]);
    const bonuses = [1, 2, 3].map(() => {
      const bonus = sumModifiers(shotOf(field, piece(1)).attack.check.modifiers);
      field.shoot(0, piece(1), 10, faces(3, 3), 20);
      return bonus;
    });
    expect(bonuses).toEqual([6, 10, 10]);
  });

  test.each([
    [true, 7, true],
    [true, 8, false],
    ['ballista-shot', 12, true],
    ['ballista-shot', 13, false],
  ])('loaded with %s knocks down a knight whose Fortitude die is %i: %s', (loaded, die, prone) => {
    expect(
      classic(ballista({ loaded }), [at('knight', 20, 10)])
        .shoot(0, piece(1), 10, faces(3, 9), die)
        .get(1).prone,
    ).toBe(prone);
  });

  test('scatters 2d4 on a miss, into one square and the next, where a save negates it', () => {
    const file = () =>
      classic(
        ballista({ loaded: 'flaming-bolt' }),
        [20, 23, 24, 25].map((x) => at('knight', x, 10)),
      );
    const missed = (save) => file().shoot(0, piece(1), 2, 5, 1, 2, 11, faces(3, 9), 20, ...save).dealt;
    expect([missed([12]), missed([11, faces(3, 9)])]).toEqual([[10], [10, 9]]);
  });

  test('is hindered by trees as concealment, and by stone as cover', () => {
    const inTrees = shotOf(
      classic(ballista(), [at('knight', 9, 10)], strip('.........q', 12), { legend: { q: { terrain: 'trees' } } }),
      piece(1),
    ).attack;
    const onWall = shotOf(classic(ballista(), [at('knight', 9, 10)], range(11, 12, 9)), piece(1)).attack;
    expect([inTrees, onWall].map(({ missChance, check }) => [missChance, sumModifiers(check.against)])).toEqual([
      [20, 11],
      [0, 15],
    ]);
  });
});

describe('a cannon', () => {
  test('cannot pick out a man, but can a giant, an engine or an area', () => {
    const field = classic(cannon(), [at('ogre', 20, 2), at('giant', 20, 6), at('ram-large', 20, 14)]);
    expect([piece(1), piece(2), piece(3), AREA].map((target) => shotOf(field, target).refused)).toEqual([
      expect.stringMatching(/cannot pick out/),
      undefined,
      undefined,
      undefined,
    ]);
    expect(sumModifiers(shotOf(field, AREA).attack.check.against)).toBe(10);
  });

  test('at an area strays 1d3 on a hit, and 2d4 on a miss', () => {
    const landing = (...rolls) =>
      classic(cannon(), [])
        .shoot(0, AREA, ...rolls)
        .events('attack')[0].lands;
    expect([landing(10, 5, 2), landing(2, 1, 3, 4)]).toMatchObject([
      { x: 22.5, y: 10.5 },
      { x: 13.5, y: 10.5 },
    ]);
  });

  test.each([
    ['fails his save against a 9', [14, 9], 35],
    ['fails against a 10, and saves against death', [14, 10, 4], 30],
    ['fails against a 10, and does not', [14, 10, 3], undefined],
    ['saves, and is grazed', [15, 3], 77],
  ])('wounds a giant by the landing who %s', (_, rolls, hp) => {
    expect(
      classic(cannon(), [at('giant', 23, 10)])
        .shoot(0, AREA, 10, 5, 2, rolls)
        .get(1)?.hp,
    ).toBe(hp);
  });

  test('is critical only on a direct hit', () => {
    const field = classic(cannon(), [at('knight', 22, 10), at('knight', 23, 10)]);
    expect(field.shoot(0, AREA, 20, 20, 5, 2, 1, [1, 1, 1, 1], 20, 1, 1).dealt).toEqual([20, 5]);
  });

  test('deals its own dice to a wall, and counts the size of a whole building', () => {
    expect(classic(cannon(), [], range(24, 12, 20)).shoot(0, foot(20, 10), 10, faces(6, 20)).dealt).toEqual([12]);
    const buildings = [
      { id: 'hall', at: [10, 8], size: 'colossal' },
      { at: [16, 8], joins: 'hall' },
    ];
    expect(modifiersOf(classic(cannon(), [], undefined, { buildings }), foot(10, 10))['Target 40 ft long']).toBe(2);
  });

  test('with chain shot that misses a sail does not double on what it hits instead', () => {
    const field = classic(
      cannon({ loaded: 'chain-shot' }),
      [at('barge', 10, 8), at('giant', 5, 11)],
      strip('..........~~~~', 14),
    );
    const sail = { kind: 'sail', id: 1 };
    expect(field.layOn(0, sail).set(1, { moved: 12 }).shoot(0, sail, 2, 8, 1, 2, 1, 2, 20).dealt).toEqual([10]);
  });
});

test('under the standard rules a miss hits nothing, and bare ground is no target', () => {
  const field = classic(cannon(), [at('knight', 20, 10), at('knight', 21, 10)], undefined, { rules: 'standard' });
  expect([field.shoot(0, piece(1), 2).dealt, shotOf(field, square(15, 10)).refused]).toEqual([
    [],
    'There is nothing there to shoot.',
  ]);
});
