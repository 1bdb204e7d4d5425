import { describe, expect, test } from 'vitest';
import { LONGSWORD } from '../../../src/rules/soldiers/weapons';
import { ChampionBattle, duel, hero, mage } from '../../support/champion-battle';
import { at, faces, meadow, piece, square } from '../../support/test-battle';

/** A battle that is no duel. A footman out of the way keeps each side from surrendering. */
const fray = (attackers, defenders, rest) =>
  new ChampionBattle([attackers].flat(), [...[defenders].flat(), at('footman', 29, 11)], {
    drawing: meadow(30, 12),
    ...rest,
  });

describe('rage', () => {
  const berserker = hero(1, 1, { weapon: { ...LONGSWORD, twoHanded: true } }, { rage: 2 });
  const raging = () => fray(berserker, hero(2, 1)).self(0, 'rage');

  test('is free, and gives +2 to hit, +3 damage with two hands and -2 AC', () => {
    const field = raging().fullAttack(0, piece(1), 6, 1, 2);
    expect([field.rolls('attack')[0], field.dealt, field.ac(0)]).toEqual([[16, 16, true], [7], 14]);
  });

  test('gives hit points that are lost first', () => {
    const field = raging().endTurn().fullAttack(1, piece(0), 10, 8, 15, 3);
    expect(field.get(0)).toMatchObject({ hp: 27, effects: { rage: { hp: 0 } } });
  });

  test('lasts its rounds and leaves him fatigued, with no second rage and no charge', () => {
    const field = raging().nextRound();
    expect(field.get(0).effects.rage).not.toBeNull();
    field.nextRound();
    expect([field.ac(0), field.whyNot(0, 'rage', piece(0))]).toEqual([15, 'He has had his rage.']);
    expect(field.set(1, { x: 6 }).why({ type: 'charge', piece: 0, target: piece(1) })).toBe(
      'He cannot charge as he is.',
    );
    expect(field.endTurn().whyNot(1, 'rage', piece(1))).toBe('He does not rage.');
  });
});

describe('a feint', () => {
  const feinting = (feats, theirs) => fray(hero(1, 1, {}, { bluff: 8, precision: 5, feats }), hero(2, 1, {}, theirs));

  test('is Bluff against 10, base attack and Wisdom, or against Sense Motive if that is better', () => {
    expect(feinting([], { wisdom: 1 }).work(0, 'feint', piece(1), 8).rolls('check')).toEqual([[16, 17, false]]);
    expect(feinting([], { senseMotive: 9 }).work(0, 'feint', piece(1), 11).rolls('check')).toEqual([[19, 19, true]]);
  });

  test('takes the standard action, and opens his guard to one blow of the next turn', () => {
    const field = feinting([]).work(0, 'feint', piece(1), 8);
    expect(field.get(0).standardUsed).toBe(true);
    field.nextRound().fullAttack(0, piece(1), 7, 1, 13, 1);
    expect([field.rolls('attack').map(([, ac]) => ac), field.dealt]).toEqual([
      [15, 16],
      [8, 3],
    ]);
  });

  test('is wasted if he waits longer', () => {
    const field = feinting([]).work(0, 'feint', piece(1), 8).nextRound().nextRound();
    expect(field.attack(0, piece(1), 7).rolls('attack')).toEqual([[15, 16, false]]);
  });

  test('is a move action if improved, and a critical hit does not multiply the precision', () => {
    const field = feinting(['improved-feint']).work(0, 'feint', piece(1), 8);
    expect(field.attack(0, piece(1), 19, 7, 1, 1).dealt).toEqual([2 + 4 + 5]);
  });
});

describe('nonlethal damage', () => {
  const merciful = (foe) => fray(hero(1, 1), foe).self(0, 'mercy');

  test('is at -4, and is counted apart from hit points', () => {
    const field = merciful(hero(2, 1)).attack(0, piece(1), 12, 4);
    expect([field.rolls('attack'), field.get(1).hp, field.get(1).effects.nonlethalDamage]).toEqual([
      [[16, 16, true]],
      30,
      6,
    ]);
    expect(field.nextRound().self(0, 'mercy').attack(0, piece(1), 8, 4).get(1).hp).toBe(24);
  });

  test('staggers a man when it equals his hit points, and knocks him out when it is more', () => {
    const struck = (die) =>
      merciful(at('footman', 2, 1))
        .set(1, { hp: 6 })
        .attack(0, piece(1), 18, die);
    expect(struck(4).endTurn().get(1).actions).toBe(1);
    expect(struck(5).events('slain')).toMatchObject([{ fate: 'senseless' }]);
  });
});

describe('spells', () => {
  const facing = (x = 8) => fray(mage(1, 1), hero(x, 1));

  test('magic missile cannot miss, takes the standard action and runs out', () => {
    const field = facing().work(0, 'magic-missile', piece(1), 1, 2, 3);
    expect([field.dealt, field.whyNot(0, 'magic-missile', piece(1))]).toEqual([
      [9],
      'He has already attacked or worked this turn.',
    ]);
    field.nextRound().work(0, 'magic-missile', piece(1), 1, 1, 1).nextRound();
    expect(field.whyNot(0, 'magic-missile', piece(1))).toBe('He has no magic missile left.');
  });

  test('scorching ray is a touch attack for 4d6, out to 40 ft', () => {
    const field = facing(9).work(0, 'scorching-ray', piece(1), 4, faces(4, 14));
    expect([field.rolls('attack'), field.dealt]).toEqual([[[11, 11, true]], [14]]);
    expect(facing(10).whyNot(0, 'scorching-ray', piece(1))).toBe('Too far: it reaches 40 ft.');
  });

  test('fireball burns friend and foe within 20 ft, and a save halves it', () => {
    const field = fray([mage(1, 1), hero(10, 1)], [hero(18, 1), hero(19, 1)]);
    field.work(0, 'fireball', square(14, 1), faces(6, 21), 14, 15);
    expect([1, 2, 3].map((id) => field.get(id).hp)).toEqual([9, 20, 30]);
  });

  test('in a duel, a fireball has to catch a foe', () => {
    expect(duel(mage(1, 1), hero(14, 1)).whyNot(0, 'fireball', square(7, 9))).toBe(
      'In a duel, it has to catch his foe.',
    );
  });

  test('hold person leaves a man helpless, and each new save takes his turn', () => {
    expect(facing().work(0, 'hold-person', piece(1), 15).ac(1)).toBe(16);
    const field = fray([mage(1, 1), hero(7, 1)], hero(8, 1)).work(0, 'hold-person', piece(2), 14);
    expect(field.attack(1, piece(2), 2, 1).rolls('attack')).toEqual([[14, 10, true]]);
    expect(field.walk(1, 4, 1).events('attack')).toEqual([]);
    expect(field.endTurn(14).why(field.move(2, 9, 1, 'step'))).toBeDefined();
    expect(field.endTurn().endTurn(15).get(2)).toMatchObject({ actions: 0, effects: { held: null } });
  });

  test('a hold ends after a round for each caster level', () => {
    const field = fray(mage(1, 1, { level: 2 }), hero(8, 1)).work(0, 'hold-person', piece(1), 2);
    field.endTurn(2).endTurn().endTurn(2).nextRound();
    expect(field.get(1)).toMatchObject({ actions: 2, effects: { held: null } });
  });

  test('dispel magic frees a friend at DC 11 and the holder’s level', () => {
    const held = () =>
      fray(mage(1, 1, { level: 8 }), [hero(8, 1), mage(9, 1)])
        .work(0, 'hold-person', piece(1), 2)
        .endTurn(2);
    expect(held().work(2, 'dispel-magic', piece(1), 12).get(1).effects.held).not.toBeNull();
    expect(held().work(2, 'dispel-magic', piece(1), 13).get(1).effects.held).toBeNull();
    expect(held().whyNot(2, 'dispel-magic', piece(2))).toBe('There is no spell on him.');
  });

  test('cure wounds heals 2d8 and his level by touch, and as much nonlethal damage', () => {
    const field = () => fray([mage(1, 1), hero(2, 1)], hero(9, 1));
    const cured = (hp) =>
      field()
        .set(1, { hp, effects: { nonlethalDamage: 14 } })
        .work(0, 'cure-wounds', piece(1), 2, 3)
        .get(1);
    expect([cured(15), cured(25)]).toMatchObject([{ hp: 26, effects: { nonlethalDamage: 3 } }, { hp: 30 }]);
    expect(field().whyNot(0, 'cure-wounds', piece(1))).toBe('He is not hurt.');
    expect(field().set(1, { hp: 5, x: 3 }).whyNot(0, 'cure-wounds', piece(1))).toMatch(/^Too far/);
  });

  test('make whole mends an engine by 5d6 at most, and undoes a mishap', () => {
    const field = fray([mage(1, 1), at('ballista-light', 3, 1)], hero(20, 1));
    expect(field.whyNot(0, 'make-whole', piece(1))).toBe('It needs no mending.');
    field.set(1, { hp: 10, mishap: true }).work(0, 'make-whole', piece(1), faces(5, 20));
    expect(field.get(1)).toMatchObject({ hp: 30, mishap: false });
  });

  test('fog cloud blocks sight, and gust of wind clears it', () => {
    const field = facing(14).work(0, 'fog-cloud', square(9, 1), 2).nextRound();
    expect(field.whyNot(0, 'magic-missile', piece(1))).toBe('He cannot see it.');
    expect(field.work(0, 'gust-of-wind', square(4, 1)).hazards).toEqual([]);
    expect(field.nextRound().whyNot(0, 'magic-missile', piece(1))).toBeUndefined();
  });

  test('beside an enemy he casts on the defensive, and a failure loses the spell', () => {
    const field = facing(2).work(0, 'hold-person', piece(1), 10);
    expect([field.rolls('check'), field.events('cast')]).toEqual([[[20, 21, false]], []]);
    expect(field.get(0).champion.spellsUsed).toEqual({ 'hold-person': 1 });
  });
});

describe('a readied counterspell', () => {
  const watching = (spells) =>
    fray(mage(1, 1, { spells }), [mage(8, 1), mage(8, 3)])
      .self(0, 'ready-counter')
      .endTurn();
  const dart = (field, id, ...rolls) => field.work(id, 'magic-missile', piece(0), ...rolls);

  test('with the same spell cannot fail once he has named it, and is used once', () => {
    const field = dart(watching({ 'magic-missile': 2 }), 1, 6);
    expect(field.events('countered')).toMatchObject([{ by: 'magic-missile' }]);
    expect(dart(field, 2, 1, 1, 1).dealt).toEqual([6]);
  });

  test('falls back on dispel magic, which has to be rolled for', () => {
    const field = () => watching({ 'magic-missile': 1, 'dispel-magic': 1 });
    expect(dart(field(), 1, 5, 11).events('countered')).toMatchObject([{ by: 'dispel-magic' }]);
    expect(dart(field(), 1, 5, 10, 1, 1, 1).dealt).toEqual([6]);
  });

  test('lapses as his next turn begins', () => {
    expect(dart(watching({ 'magic-missile': 2 }).nextRound(), 1, 1, 1, 1).dealt).toEqual([6]);
  });

  test('that fails leaves a duellist his duelling counter', () => {
    const field = duel(mage(1, 1, { spells: { 'dispel-magic': 2 } }), mage(8, 1))
      .self(0, 'ready-counter')
      .endTurn();
    expect(dart(field, 1, 2, 20).offers).toEqual(['counter dispel-magic']);
  });
});

describe('casting from the saddle', () => {
  const ridden = (x, gait) => {
    const field = fray(mage(0, 1, { concentration: 5 }, { speed: 50 }, 'mounted-mage'), hero(28, 1));
    return field.do(field.move(0, x, 1, gait));
  };
  const dart = (field, ...rolls) => field.work(0, 'magic-missile', piece(1), ...rolls);

  test('needs no check after a single move', () => expect(dart(ridden(10), 1, 1, 1).dealt).toEqual([6]));

  test('in the middle of a ride takes a check, and he then rides on', () => {
    const field = dart(ridden(5).self(0, 'ride-on'), 6, 1, 1, 1);
    expect(field.rolls('check')).toEqual([[11, 11, true]]);
    expect([21, 20].map((x) => field.why(field.move(0, x, 1)))).toEqual(['That is too far.', undefined]);
  });

  test('is too late once a double move is over, or a run half over', () => {
    expect(ridden(20).whyNot(0, 'magic-missile', piece(1))).toBe('His horse has used the whole turn.');
    expect(ridden(21, 'run').whyNot(0, 'magic-missile', piece(1))).toMatch(/^At a run he must cast before/);
  });

  test('is DC 10 and the spell’s level in a double move, and DC 15 at a run', () => {
    expect(dart(ridden(18), 6, 1, 1, 1).rolls('check')).toEqual([[11, 11, true]]);
    const field = dart(ridden(20, 'run'), 10);
    expect([field.rolls('check'), field.dealt]).toEqual([[[15, 16, false]], []]);
    expect(field.whyNot(0, 'magic-missile', piece(1))).toBeDefined();
  });

  test('a mage on foot cannot cast after a double move', () => {
    const field = fray(mage(0, 1), hero(28, 1)).walk(0, 10, 1);
    expect(field.whyNot(0, 'magic-missile', piece(1))).toBe('He has no actions left this turn.');
  });

  test('getting down gives him no spells back', () => {
    const field = dart(ridden(10), 1, 1, 1).nextRound();
    expect(field.work(0, 'dismount', square(9, 1), 20).get(0).champion.spellsUsed).toEqual({ 'magic-missile': 1 });
  });
});

test('a mage who casts openly provokes, and needs a check only if he is wounded', () => {
  const cast = (...rolls) =>
    fray(mage(1, 1), hero(2, 1))
      .self(0, 'cast-openly')
      .work(0, 'magic-missile', piece(1), ...rolls);
  expect(cast(2, 1, 1, 1).dealt).toEqual([6]);
  const wounded = cast(10, 5, 7);
  expect([wounded.dealt, wounded.rolls('check'), wounded.get(0).champion.spellsUsed]).toEqual([
    [7],
    [[17, 18, false]],
    { 'magic-missile': 1 },
  ]);
});
