import { describe, expect, test } from 'vitest';
import { advise } from '../../src/ai/decide';
import { gunWeapon } from '../../src/rules/firearms/guns';
import { LONGSWORD } from '../../src/rules/soldiers/weapons';
import { bout, ChampionBattle, duel, hero, mage } from '../support/champion-battle';
import { at, meadow } from '../support/test-battle';

const advice = (field) => advise(field.view(), field.get(0)).command;
const missiles = { spells: { 'magic-missile': 2 } };

describe('a mage who cannot step clear', () => {
  const cornered = (casting, figures) =>
    new ChampionBattle([mage(0, 0, { ...missiles, ...casting }, figures)], [at('knight', 1, 0)], {
      drawing: '....',
    }).set(1, { hp: 6 });

  test('casts openly when he would seldom keep the spell warily, and is hard to hit', () => {
    const field = cornered({ concentration: 2 }, { armor: 20, strength: -4 });
    expect(advice(field).action).toBe('cast-openly');
    expect(advice(field.do(advice(field))).action).toBe('magic-missile');
  });

  test('casts warily when that cannot fail, and changes back to do so', () => {
    const field = cornered({ concentration: 30 }, { armor: 0 });
    expect(advice(field).action).toBe('magic-missile');
    expect(advice(field.self(0, 'cast-openly')).action).toBe('cast-openly');
  });
});

describe('a mounted mage who has ridden up', () => {
  const riddenUp = (concentration, foeAt) => {
    const rider = mage(10, 2, { ...missiles, concentration }, { speed: 50 }, 'jouster');
    return new ChampionBattle([rider], [at('knight', foeAt, 2)], { drawing: meadow(40, 6) })
      .set(1, { hp: 9 })
      .walk(0, 19, 2);
  };

  test('rides on, casts, and rides out of the reach of a blade', () => {
    const field = riddenUp(30, 24);
    expect(advice(field).action).toBe('ride-on');
    expect(advice(field.do(advice(field))).action).toBe('magic-missile');
    field.do(advice(field), 1, 1, 1, 1);
    expect(field.do(advice(field)).get(0).x).toBeLessThan(18);
  });

  test.each([
    ['the ride would spoil the spell', -5, 24],
    ['no blade can reach him', 30, 34],
  ])('stands to cast if %s', (_, concentration, foeAt) => {
    expect(advice(riddenUp(concentration, foeAt)).action).toBe('magic-missile');
  });
});

describe('a gunman in a duel of blades', () => {
  const gunman = (hp) =>
    hero(
      2,
      2,
      { hp, strength: -3, sidearm: LONGSWORD, baseAttack: 1, weapon: gunWeapon('pepperbox-pistol') },
      {},
      'pistol-duellist',
    );
  const [foe, terms] = [hero(5, 2, { armor: 12 }), { weapons: ['melee'], until: 'death' }];

  test('breaks the terms when he has no hope, and then fights on for the crowd', () => {
    const field = bout(gunman(8), foe, {}, terms);
    expect(advice(field).action).toBe('break-terms');
    expect(advice(field.do(advice(field)))).toMatchObject({ type: 'attack' });
  });

  test('keeps to them while he has a chance, or with no crowd to please', () => {
    const fields = [bout(gunman(900), foe, {}, terms), duel(gunman(8), foe, terms)];
    expect(fields.map((field) => advice(field).action)).toEqual([undefined, undefined]);
  });
});
