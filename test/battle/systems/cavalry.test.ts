import { describe, expect, test } from 'vitest';
import { actionPlanAt } from '../../../src/battle/actions/action-table';
import { chargeAt } from '../../../src/battle/combat/charge';
import { defencesOf } from '../../../src/battle/combat/defences';
import { handStrike } from '../../../src/battle/combat/hand-strike';
import { savingThrowOf } from '../../../src/battle/combat/saving-throws';
import { leaderOf } from '../../../src/battle/combat/victim';
import { apply } from '../../../src/battle/core/apply';
import { menOnSide } from '../../../src/battle/core/pieces';
import { bannerModifiers } from '../../../src/battle/systems/cavalry/attack-modifiers';
import { gallopAt } from '../../../src/battle/systems/cavalry/galloping';
import { massedChargeAt } from '../../../src/battle/systems/cavalry/massed-charge';
import { lineTo } from '../../../src/grid/square';
import { bannerBonus, chargeMultiple } from '../../../src/rules/cavalry';
import { cmbOf, cmdOf } from '../../../src/rules/combat/manoeuvres';
import { sumModifiers } from '../../../src/rules/rolls/check';
import { SOLDIERS } from '../../../src/rules/soldiers/soldiers';
import { at, meadow, named, piece, square, strip, withoutSurrender } from '../../support/test-battle';

const horseOf = (id) => ({ kind: 'mount', id });
const open = (attackers, defenders, more) => withoutSurrender(meadow(60, 20), { attackers, defenders, ...more });
const riding = (base, changes) => ({ types: { rider: { base, riding: changes } } });
const checkFor = (field, id, action, target) => actionPlanAt(field.view(), field.get(id), action, target).check;
const far = at('footman', 59, 19);

test('a horse has the figures of the bestiary', () => {
  const { horse } = SOLDIERS;
  const { armorClass } = defencesOf(open([at('horse', 0, 0), at('footman', 3, 3)], [far]).state, {
    kind: 'soldier',
    soldier: open([at('horse', 0, 0), at('footman', 3, 3)], [far]).get(0),
  });
  expect([horse.size, horse.speed, sumModifiers(armorClass), horse.hp]).toEqual(['large', 50, 11, 15]);
  expect([horse.fortitude, horse.reflex, horse.will, sumModifiers(cmbOf(horse)), sumModifiers(cmdOf(horse))]).toEqual([
    6, 5, 1, 5, 17,
  ]);
});

test('a lance doubles, Spirited Charge triples it, and a banner rises at levels 10, 15 and 20', () => {
  expect([chargeMultiple(true, false), chargeMultiple(false, true), chargeMultiple(true, true)]).toEqual([2, 2, 3]);
  expect([5, 9, 10, 15, 20].map((level) => Object.values(bannerBonus(level)))).toEqual([
    [2, 1],
    [2, 1],
    [3, 2],
    [4, 3],
    [5, 4],
  ]);
});

describe('shooting from the saddle', () => {
  const ride = (feats, squares) => {
    const field = open(
      [at('rider', 0, 0)],
      [at('footman', Math.min(20, squares), 8)],
      riding('horse-archer', { feats }),
    );
    return gallopAt(field.view(), field.get(0), lineTo(field.get(0), { x: squares, y: 0 }), piece(1));
  };
  const penalty = ({ shots }) =>
    sumModifiers(shots[0].strike.attack.check.modifiers.filter(({ topic }) => topic === 'mounted-shooting'));

  test('is at 0, −4 and −8 by pace, halved by Mounted Archery, and from halfway', () => {
    expect([10, 20, 40].map((squares) => penalty(ride([], squares)))).toEqual([0, -4, -8]);
    expect([10, 20, 40].map((squares) => penalty(ride(['mounted-archery'], squares)))).toEqual([0, -2, -4]);
    expect([20, 40].map((squares) => ride([], squares).shots.map(({ after }) => after))).toEqual([
      [10, 10],
      [20, 20],
    ]);
  });

  test('Shot on the Run looses each arrow from its own square, even when halfway has no shot', () => {
    const shots = (feats) => {
      const field = open([at('rider', 0, 0)], [at('footman', 42, 0)], riding('horse-archer', { feats }));
      return gallopAt(field.view(), field.get(0), lineTo(field.get(0), { x: 20, y: 0 }), piece(1));
    };
    expect(shots([]).refused).toMatch(/^From halfway/);
    expect(shots(['shot-on-the-run']).shots.map(({ after }) => after)).toEqual([17, 18]);
  });

  test('he rides, shoots and rides on', () => {
    const field = open([at('horse-archer', 0, 0)], [at('knight', 10, 8)]);
    field.do({ type: 'gallop', piece: 0, path: lineTo(field.get(0), { x: 20, y: 0 }), target: piece(1) }, 19, 5, 2);
    expect([field.get(0).x, field.get(0).actions, field.dealt]).toEqual([20, 0, [5]]);
  });

  test('he loads with a move action of his own, once in a turn and not with a full attack', () => {
    const dragoon = (charges) => {
      const field = open([at('dragoon', 0, 0, { gun: { type: 'revolver' } })], [at('knight', 10, 18)], {
        types: { dragoon: { base: 'horse-archer', 'base-attack': 6 } },
        guns: 'everywhere',
      });
      return field.set(0, { gun: { ...field.get(0).gun, charges } });
    };
    const [load, volley] = [
      { type: 'reload', piece: 0, barrels: 1 },
      { type: 'attack', piece: 0, target: piece(1), full: true },
    ];
    const field = dragoon(2).walk(0, 10, 0).do(load);
    expect(field.why(volley)).toMatch(/no time for all his attacks/);
    expect(field.attack(0, piece(1), 2).why(load)).toBe('He has no actions left this turn.');
    expect(field.nextRound().walk(0, 30, 0).do(load).get(0).gun.charges).toBe(3);
    expect(dragoon(2).walk(0, 10, 0).do(volley, 2, 2).why(load)).toBe('He has no actions left this turn.');
  });

  test('a full attack leaves his horse a move', () => {
    const field = open([at('horse-archer', 0, 0)], [at('knight', 10, 8)]);
    field.do({ type: 'attack', piece: 0, target: piece(1), full: true }, 2, 2).walk(0, 10, 0);
    expect(field.why(field.move(0, 11, 0))).toBe('He has no movement left this turn.');
  });
});

describe('an untrained mount', () => {
  /** The rider's Ride is +7, and a melee is some squares from him. It is the defender's turn. */
  const near = (squares) =>
    open([at('rider', 20, 5), at('footman', 21 + squares, 5)], [at('footman', 22 + squares, 5), at('archer', 30, 15)], {
      ...riding('lancer', { horse: 'horse' }),
      first: 'defender',
    });

  test('needs no check with the melee 20 ft away', () => {
    expect(near(4).endTurn().get(0).actions).toBe(2);
  });

  test('at 15 ft, a total of 20 keeps the standard action, and 19 loses the turn', () => {
    expect(near(3).endTurn(13).get(0).actions).toBe(1);
    const field = near(3).endTurn(12);
    expect(field.why(field.move(0, 19, 5))).toBeDefined();
    expect(field.why({ type: 'ready', piece: 0 })).toBe('He has no actions left this turn.');
  });

  test('or it flees at its speed, and he then has his standard action', () => {
    const field = near(3).endTurn(12).work(0, 'bolt', piece(0));
    expect(20 - field.get(0).x).toBeGreaterThanOrEqual(7);
    expect([field.why({ type: 'ready', piece: 0 }), field.why(field.move(0, 1, 1))]).toEqual([
      undefined,
      expect.any(String),
    ]);
  });

  test('takes fright at being shot at, and will not fight', () => {
    const field = near(9).attack(3, piece(0), 2).endTurn(20);
    expect([field.get(0).actions, field.whyNot(0, 'kick', piece(2))]).toEqual([
      1,
      'His horse is not trained to fight.',
    ]);
  });
});

describe('the massed charge', () => {
  const foes = [2, 4, 6, 10].map((y) => at('knight', 20, y));
  const order = { type: 'massed-charge', piece: 0, with: [1, 2, 3], target: piece(6) };
  const squadron = (second = 'lancer') =>
    withoutSurrender([meadow(30, 9), strip(`${'%'.repeat(19)}${'.'.repeat(11)}`, 1), meadow(30, 3)].join('\n'), {
      attackers: [at('lancer', 2, 2), at(second, 2, 4), at('lancer', 2, 6), at('lancer', 2, 10)],
      defenders: foes,
    });
  const planned = (field, blow) => massedChargeAt(field.view(), field.state.pieces.slice(0, 4), { ...order, blow });
  const attackOf = (charge, id) => charge.lanes.find(({ rider }) => rider.id === id).strike.attack;

  test('of four lancers, one ends 10 ft from the rest: three count, at DC 13 and +12', () => {
    const charge = planned(squadron());
    expect([charge.massed.toSorted(), charge.fearDc, charge.lanes.length]).toEqual([[0, 1, 2], 13, 4]);
    expect(named(attackOf(charge, 0).check.modifiers)).toEqual({
      'Base attack': 3,
      Strength: 3,
      Charge: 2,
      'Higher ground, mounted': 1,
      'Massed charge of 3': 3,
    });
    expect(sumModifiers(attackOf(charge, 3).check.modifiers)).toBe(9);
  });

  test('all ride, then the enemy saves, then all strike: dice of 5 and 4 deal 21', () => {
    const field = squadron().do(order, [12, 13, 13], [10, 5, 4], 1, 1, 1);
    const kinds = field.emitted.filter(({ audience }) => audience !== 'defender').map(({ event }) => event.type);
    expect(kinds.slice(0, 7)).toEqual(['moved', 'moved', 'moved', 'moved', 'massed', 'save', 'shaken']);
    expect(field.dealt).toEqual([21]);
    expect([4, 5].map((id) => [field.get(id).shaken, field.get(id).flatFooted])).toEqual([
      [1, true],
      [undefined, undefined],
    ]);
  });

  test('one who is shaken strikes at −2 for his next turn only', () => {
    const field = squadron().do(order, [12, 13, 13], 1, 1, 1, 1).endTurn();
    const modifiers = () => named(handStrike(field.state, { ...field.get(4), x: 19 }, piece(0)).attack.check.modifiers);
    expect([modifiers().Shaken, field.get(4).flatFooted]).toEqual([-2, false]);
    field.endTurn();
    expect(modifiers().Shaken).toBeUndefined();
  });

  test('a banner adds +1 to a charge, and +2 when its bearer is in the mass', () => {
    const field = squadron('banner-knight').set(1, { x: 8 });
    expect(
      named(chargeAt(field.view(), { ...field.get(0), x: 10 }, piece(4)).strike.attack.check.modifiers).Banner,
    ).toBe(1);
    expect(named(attackOf(planned(field), 0).check.modifiers)['Banner, doubled']).toBe(2);
  });

  test('the banner stays doubled for all who are near it, until its bearer’s next turn', () => {
    const field = open([at('lancer', 2, 2), at('banner-knight', 2, 4), at('footman', 12, 8)], [at('knight', 20, 3)]);
    field.arrange((state) =>
      Object.assign(state, apply(state, { ...order, with: [1], target: piece(3) }, { roll: () => 2 }).state),
    );
    const bonuses = () =>
      ['charge', 'fear'].map((roll) => sumModifiers(bannerModifiers(field.state, leaderOf(field.get(2)), roll)));
    expect(bonuses()).toEqual([2, 4]);
    expect([field.endTurn() && bonuses(), field.endTurn() && bonuses()]).toEqual([
      [2, 4],
      [1, 2],
    ]);
  });

  test('the enemy’s banner steadies him', () => {
    const field = open([at('lancer', 2, 2), at('lancer', 2, 4)], [at('footman', 20, 3), at('banner-knight', 30, 3)]);
    const { fearSaves: daunted } = massedChargeAt(field.view(), field.state.pieces.slice(0, 2), { target: piece(2) });
    expect(named(daunted[0].save.modifiers)).toEqual({ Will: 0, Banner: 2 });
  });

  test('its bonus goes on an overrun, and it needs two riders with a lane', () => {
    expect(named(planned(squadron(), 'overrun').lanes[0].check.modifiers)).toMatchObject({
      Charge: 2,
      'Massed charge of 3': 3,
    });
    expect(squadron().why({ ...order, with: [] })).toMatch(/^A massed charge needs 2 riders/);
  });
});

describe('rider and mount', () => {
  test('a braced pike deals double to the horse, which falls, and a failed Ride check costs 1d6', () => {
    const field = open([at('lancer', 2, 2)], [at('pikeman', 15, 2)], { first: 'defender' });
    field
      .do({ type: 'ready', piece: 1 })
      .endTurn()
      .do({ type: 'charge', piece: 0, target: piece(1) }, 15, 5, 5, 7, 4);
    expect(field.dealt).toEqual([16, 4]);
    expect(field.get(0)).toMatchObject({
      type: 'footman',
      hp: 12,
      prone: true,
      cavalry: { mountedKind: 'lancer' },
      custom: { speed: 20 },
    });
    expect([field.get(0).mount, field.state.pieces.length]).toEqual([undefined, 2]);
  });

  test('a trained horse strikes with its rider at the end of a charge, unless a lance keeps it off', () => {
    const weapons = (type) =>
      open([at(type, 2, 2)], [at('knight', 15, 2)])
        .do({ type: 'charge', piece: 0, target: piece(1) }, type === 'lancer' ? [1] : [1, 1])
        .events('attack')
        .map(({ weapon }) => weapon);
    expect([weapons('banner-knight'), weapons('lancer')]).toEqual([['longsword', 'hoof'], ['lance']]);
  });

  test('higher ground counts against a man, and not against an ogre or a rider', () => {
    const edge = (type) => {
      const field = open([at('banner-knight', 2, 2)], [at(type, 4, 2)]);
      return named(handStrike(field.state, field.get(0), piece(1)).attack.check.modifiers)['Higher ground, mounted'];
    };
    expect(['footman', 'ogre', 'lancer'].map(edge)).toEqual([1, undefined, undefined]);
  });

  test('its hooves need a Ride check of 10 for him to act too, and it can aid him instead', () => {
    const melee = () => open([at('lancer', 2, 2)], [at('knight', 4, 2)]);
    const kicked = (ride) => melee().work(0, 'kick', piece(1), ride, 1, 1);
    expect([3, 2].map((ride) => kicked(ride).get(0).standardUsed)).toEqual([false, true]);
    expect(kicked(3).whyNot(0, 'kick', piece(1))).toBe('His horse has had its action.');
    const field = melee().work(0, 'rear', piece(1), 3, 7);
    expect(named(handStrike(field.state, field.get(0), piece(1)).attack.check.modifiers).Aided).toBe(2);
    expect(field.attack(0, piece(1), 1).get(1).distracted).toBe(false);
  });

  test('they make one Reflex save, the better of the two, against a blast that hurts both', () => {
    const field = open([at('springal-arrow', 0, 0)], [at('lancer', 30, 2)]);
    expect(sumModifiers(savingThrowOf({ kind: 'soldier', soldier: field.get(1) }, 'reflex', 15).modifiers)).toBe(5);
    field.shoot(0, square(30, 2), 19, [1, 1, 1], 2);
    expect([field.events('save').length, field.dealt]).toEqual([1, [3, 3]]);
  });

  test('Mobility is shared only by a rider with 4 ranks', () => {
    const mobility = (ranks) => {
      const field = open([at('rider', 2, 2)], [at('footman', 4, 2)], riding('horse-archer', { ranks }));
      return named(field.walk(0, 0, 2, 1).events('attack')[0].result.roll.check.against).Mobility;
    };
    expect([mobility(4), mobility(3)]).toEqual([4, undefined]);
  });

  test('a dropped rider is carried off 75% of the time in a military saddle, and otherwise leaves a loose horse', () => {
    const rolling = (die) =>
      open([at('footman', 4, 2)], [at('lancer', 2, 2), far])
        .set(1, { hp: 1 })
        .attack(0, piece(1), 15, 1, die);
    expect(rolling(75).state.pieces.map(({ type }) => type)).toEqual(['footman', 'footman']);
    const field = rolling(76);
    expect([field.get(3).type, menOnSide(field.state, 'defender')]).toEqual(['warhorse', 1]);
    field.endTurn();
    expect(field.why({ type: 'ready', piece: 3 })).toBe('A loose horse takes no orders.');
    expect(Math.abs(field.get(3).x - 4) + Math.abs(field.get(3).y - 2)).toBeGreaterThan(8);
  });

  test('he dismounts and mounts again as a move action, or for nothing at DC 20, and each keeps its wounds', () => {
    const field = open([at('lancer', 2, 2)], [far]).set(0, {
      hp: 9,
      mount: { type: 'warhorse', hp: 7, saddle: 'riding' },
    });
    field.work(0, 'dismount', square(4, 2), 13);
    expect([field.get(0).actions, field.get(0).x, field.get(2).hp]).toEqual([2, 4, 7]);
    field.work(0, 'mount', piece(2), 12);
    expect(field.get(0)).toMatchObject({ type: 'lancer', actions: 1, x: 2, hp: 9, mount: { hp: 7, saddle: 'riding' } });
    expect([field.get(0).custom, field.get(2)]).toEqual([undefined, undefined]);
  });

  test('he leaps a brook at DC 15, and is thrown if he fails', () => {
    const brook = () =>
      withoutSurrender(strip('....~~......', 6), {
        attackers: [at('lancer', 0, 2)],
        defenders: [at('footman', 11, 5)],
      });
    expect(sumModifiers(checkFor(brook().set(0, { x: 2 }), 0, 'leap', square(4, 2)).against)).toBe(20);
    expect(brook().walk(0, 2, 2).work(0, 'leap', square(4, 2), 8).get(0).x).toBe(6);
    const thrown = brook().walk(0, 2, 2).work(0, 'leap', square(4, 2), 7, 20);
    expect([thrown.get(0).prone, thrown.get(0).x < 4, thrown.get(2).type]).toEqual([true, true, 'warhorse']);
  });

  test('no horse joins a crew', () => {
    const field = open([at('lancer', 2, 2), at('catapult-light', 4, 2, { crew: 1 })], [far]);
    expect(field.why({ type: 'join', piece: 0, engine: 1 })).toBe('He must dismount first.');
  });
});

describe('manoeuvres', () => {
  // A footman has CMB +5 and CMD 16, and an archer has no blow to provoke.
  const pair = () => open([at('footman', 5, 5)], [at('archer', 6, 5)]);
  const against = (field, action) => sumModifiers(checkFor(field, 0, action, piece(1)).against);

  test('a bull rush and a drag move him 5 ft, and 5 more for each 5 to spare', () => {
    expect(against(pair(), 'bull-rush')).toBe(13);
    expect([7, 8, 13].map((die) => pair().work(0, 'bull-rush', piece(1), die).get(1).x)).toEqual([6, 7, 8]);
    expect(
      pair()
        .work(0, 'drag', piece(1), 13)
        .state.pieces.map(({ x }) => x),
    ).toEqual([3, 4]);
  });

  test('an overrun passes through, and by 5 knocks him down', () => {
    const rolling = (die) => pair().work(0, 'overrun', piece(1), die);
    expect([8, 13].map((die) => [rolling(die).get(0).x, rolling(die).get(1).prone])).toEqual([
      [7, false],
      [7, true],
    ]);
  });

  test('a trip fells him, or by a miss of 10 the one who tried, and it provokes', () => {
    expect(pair().work(0, 'trip', piece(1), 8).get(1).prone).toBe(true);
    const field = open([at('footman', 5, 5)], [at('knight', 6, 5)]).work(0, 'trip', piece(1), 1, 5);
    expect([field.events('attack')[0].occasion, field.get(0).prone]).toEqual(['opportunity', true]);
  });

  test('a dirty trick shakes him for a round, and one more for each 5', () => {
    expect([8, 13].map((die) => pair().work(0, 'dirty-trick', piece(1), die).get(1).shaken)).toEqual([1, 2]);
  });

  test('a man is driven off a wall', () => {
    const field = withoutSurrender('.22..\n.22..', {
      attackers: [at('footman', 1, 0)],
      defenders: [at('archer', 2, 0)],
    });
    expect(field.work(0, 'bull-rush', piece(1), 8, 3).get(1)).toMatchObject({ x: 3, z: 0, hp: 5, prone: true });
  });

  test('rider and mount share the better CMD, with four legs against a trip', () => {
    const mounted = (changes) => open([at('footman', 5, 5)], [at('rider', 6, 5)], riding('lancer', changes));
    expect([against(mounted({}), 'trip'), against(mounted({ horse: 'horse' }), 'trip')]).toEqual([21, 16]);
  });

  test('to pull a rider down is against his own CMD or 10 + Ride, and his saddle', () => {
    const mounted = (changes) => open([at('footman', 5, 5)], [at('rider', 6, 5)], riding('lancer', changes));
    const seats = [
      { saddle: 'none', ride: 2 },
      { saddle: 'riding', ride: 7 },
      { saddle: 'military', ride: 7 },
    ];
    expect(seats.map((seat) => against(mounted(seat), 'drag'))).toEqual([16, 19, 21]);
    const field = mounted({}).work(0, 'dirty-trick', piece(1), 16, 20);
    expect([field.get(1).prone, field.get(1).mount, field.get(2).type]).toEqual([true, undefined, 'warhorse']);
  });
});

test('the horse is a target of its own', () => {
  const field = open([at('archer', 0, 0)], [at('lancer', 10, 0)]);
  const ac = (target) => sumModifiers(handStrike(field.state, field.get(0), target).attack.check.against);
  expect([ac(piece(1)), ac(horseOf(1))]).toEqual([18, 15]);
  expect(field.attack(0, horseOf(1), 15, 6).get(1)).toMatchObject({ hp: 16, mount: { hp: 9 } });
});
