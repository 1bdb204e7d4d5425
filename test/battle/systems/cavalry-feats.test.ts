import { describe, expect, test } from 'vitest';
import { chargeAt } from '../../../src/battle/combat/charge';
import { defencesOf } from '../../../src/battle/combat/defences';
import { wouldBeFollowed } from '../../../src/battle/combat/feats/step-up';
import { handStrike } from '../../../src/battle/combat/hand-strike';
import { savingThrowOf } from '../../../src/battle/combat/saving-throws';
import { moveBudget } from '../../../src/battle/movement/move';
import { reachableNodes, routeAlong, routeCost } from '../../../src/battle/movement/routes';
import { weaveCheck } from '../../../src/battle/movement/weaving';
import { lineTo } from '../../../src/grid/square';
import { successChance, sumModifiers } from '../../../src/rules/rolls/check';
import { at, meadow, named, piece, square, strip, withoutSurrender } from '../../support/test-battle';

const MISS = 1;
const far = at('footman', 39, 11);
const withFeats = (base, feats, attackers, defenders, { map = meadow(40, 12), riding, ...more } = {}) =>
  withoutSurrender(map, { attackers, defenders, types: { rider: { base, riding: { feats, ...riding } } }, ...more });
const open = (attackers, defenders, more) => withFeats('lancer', [], attackers, defenders, more);
const place = (field, id) => [field.get(id).x, field.get(id).y];
const straight = (field, id, x, y, gait) => ({ type: 'move', piece: id, path: lineTo(field.get(id), { x, y }), gait });

describe('Ride in place of the horse’s skills', () => {
  const between = () => open([at('lancer', 10, 5)], [at('footman', 12, 5), at('footman', 12, 6)]);

  test('a weave is against CMD 16, and then 18, and only a failure draws the blow', () => {
    const field = between();
    expect([0, 1].map((passed) => sumModifiers(weaveCheck(field.get(0), field.get(1), passed).against))).toEqual([
      16, 18,
    ]);
    field.do(straight(field, 0, 7, 5, 'weave'), 9, 10, MISS);
    expect(field.events('check').map(({ roll }) => roll.success)).toEqual([true, false]);
    expect(field.events('attack').map(({ by }) => by.id)).toEqual([2]);
  });

  test('it is at half speed, and only for a rider', () => {
    const field = open([at('lancer', 0, 0), at('footman', 0, 5)], [far]);
    expect(field.why(straight(field, 0, 11, 0, 'weave'))).toBe('That is too far.');
    expect(field.do(straight(field, 0, 5, 0, 'weave')).get(0).actions).toBe(1);
    expect(field.why(straight(field, 1, 1, 5, 'weave'))).toBe('He is not mounted.');
  });

  test('a low wall is climbed at DC 15; a failure gets nowhere, and by 5 throws him', () => {
    const wall = (row) => open([at('lancer', 0, 2)], [at('footman', 9, 5)], { map: strip(row, 6) });
    expect(place(wall('..1.......').work(0, 'climb', square(2, 2), 8), 0)).toEqual([3, 2]);
    expect(wall('..1.......').work(0, 'climb', square(2, 2), 4).get(0)).toMatchObject({ x: 0, prone: false });
    expect(wall('..1.......').work(0, 'climb', square(2, 2), 3, 20).get(0).prone).toBe(true);
    expect(wall('..11......').whyNot(0, 'climb', square(2, 2))).toContain('5 ft thick');
    expect(wall('..2.......').whyNot(0, 'climb', square(2, 2))).toContain('one block high');
  });
});

test('after his horse’s double move he has one blow, and neither a second nor a shot', () => {
  const field = open([at('lancer', 0, 0), at('horse-archer', 0, 5)], [at('knight', 21, 0)]);
  field.walk(0, 18, 0).attack(0, piece(2), MISS);
  expect(field.get(0).actions).toBe(0);
  const again = (id) => field.why({ type: 'attack', piece: id, target: piece(2), full: false });
  expect(again(0)).toContain('no actions');
  field.walk(1, 15, 5);
  expect(again(1)).toContain('no actions');
});

test('a pistol is fired at the gallop, at −4 on a double move, and a rider cannot lie down', () => {
  const field = open([at('lancer', 0, 0, { gun: { type: 'snaplock-pistol' } })], [at('knight', 9, 5)], {
    guns: 'commonplace',
  });
  expect(field.why({ type: 'gun-action', piece: 0, action: 'lie-down' })).toContain('no ground');
  field.do({ type: 'gallop', piece: 0, path: lineTo(field.get(0), { x: 16, y: 0 }), target: piece(1) }, 15, 6);
  expect(named(field.events('attack')[0].result.roll.check.modifiers)['Mount at a double move']).toBe(-4);
  expect([field.dealt, field.get(0).gun.charges, field.get(0).x]).toEqual([[6], 0, 16]);
});

describe('movement feats', () => {
  test('Spring Attack rides in, strikes and rides out, and its target has no blow at him', () => {
    const field = withFeats('banner-knight', ['spring-attack'], [at('rider', 0, 0)], [at('knight', 6, 0)]);
    const spring = (...xs) => ({ type: 'gallop', piece: 0, path: xs.map((x) => ({ x, y: 0 })), target: piece(1) });
    expect(field.why(spring(1, 2, 3, 4, 3, 2, 1, 0, 1, 2, 1))).toContain('single move');
    field.do(spring(1, 2, 3, 4, 3, 2, 1), 15, 4);
    expect([field.dealt, field.get(0).x]).toEqual([[7], 1]);
  });

  test('Wind Stance is 20% against shots, and Lightning Stance 50% against all, each after its move', () => {
    const missed = (feats, squares, riding, kind = 'piece') => {
      const foes = [at('archer', 20, 9), at('footman', squares + 2, 0)];
      const field = withFeats('lancer', feats, [at('rider', 0, 0)], foes, { riding }).walk(0, squares, 0);
      return [1, 2].map((id) => handStrike(field.state, field.get(id), { kind, id: 0 }).attack.missChance);
    };
    expect([1, 2].map((squares) => missed(['wind-stance'], squares))).toEqual([
      [0, 0],
      [20, 0],
    ]);
    expect([10, 11].map((squares) => missed(['lightning-stance'], squares))).toEqual([
      [0, 0],
      [50, 50],
    ]);
    // With too few ranks to share it, he keeps it for himself.
    expect(['piece', 'mount'].map((kind) => missed(['wind-stance'], 2, { ranks: 3 }, kind)[0])).toEqual([20, 0]);
  });

  test('Nimble Moves eases one step, Acrobatic Steps four, and Light Step all', () => {
    const rough = (feats) =>
      withFeats('lancer', feats, [at('rider', 0, 0)], [at('footman', 15, 0)], { map: strip('..%%%%%.........', 2) });
    const ride = (feats) => {
      const field = rough(feats);
      const route = routeAlong(field.state, field.get(0), lineTo(field.get(0), { x: 8, y: 0 }));
      return [routeCost(route), reachableNodes(field.state, field.get(0), routeCost(route)).cost[8], route.difficult];
    };
    expect([[], ['nimble-moves'], ['acrobatic-steps'], ['light-step']].map(ride)).toEqual([
      [28, 28, true],
      [26, 26, true],
      [20, 20, true],
      [16, 16, false],
    ]);
    expect(rough(['light-step']).why({ type: 'charge', piece: 0, target: piece(1) })).toBeUndefined();
  });

  test('Charge Through overruns a man in the lane, and a failure ends the charge', () => {
    const lane = (feats) =>
      withFeats('lancer', feats, [at('rider', 0, 0)], [at('archer', 5, 0), at('knight', 12, 0)], {
        map: meadow(16, 2),
      });
    const [plain, field] = [lane([]), lane(['charge-through'])];
    expect(chargeAt(plain.state, plain.get(0), piece(2)).refused).toContain('clear lane');
    const charge = { type: 'charge', piece: 0, target: piece(2) };
    field.do(charge, 6, 15, 4, 4);
    expect([field.get(0).x, field.dealt]).toEqual([9, [14]]);
    expect(lane(['charge-through']).do(charge, 2).get(0).x).toBe(3);
  });

  test('a patrol rides at one who moves near, for an attack of opportunity', () => {
    const field = withFeats('banner-knight', ['combat-patrol'], [at('rider', 4, 4)], [at('knight', 7, 1)]);
    field.work(0, 'patrol', piece(0)).endTurn().walk(1, 7, 5, 15, 4);
    expect(field.events('attack')).toMatchObject([{ occasion: 'opportunity', by: { id: 0 } }]);
    expect([field.get(0).x, place(field, 1), field.dealt]).toEqual([5, [7, 5], [7]]);
  });

  test('Step Up follows a 5-ft step out of his next turn, and Following Step for nothing', () => {
    const after = (feats) => {
      const field = withFeats('banner-knight', feats, [at('rider', 4, 4)], [at('archer', 6, 4)]).endTurn();
      expect(wouldBeFollowed(field.view(), field.get(1), { x: 7, y: 4, z: 0 })).toBe(feats.length > 0);
      field.do(straight(field, 1, 7, 4, 'step')).endTurn();
      return [
        field.get(0).x,
        moveBudget(field.get(0), 'walk', 1),
        !field.why(straight(field, 0, field.get(0).x, 5, 'step')),
      ];
    };
    expect([[], ['step-up'], ['following-step']].map(after)).toEqual([
      [4, 21, true],
      [5, 19, false],
      [5, 21, true],
    ]);
  });

  test('Sidestep takes him from between two, once, when a blow misses', () => {
    const missed = (feats) =>
      withFeats('lancer', feats, [at('rider', 4, 4)], [at('footman', 3, 4), at('footman', 6, 6)])
        .endTurn()
        .attack(1, piece(0), MISS);
    expect([place(missed([]), 0), place(missed(['sidestep']), 0)]).toEqual([
      [4, 4],
      [4, 3],
    ]);
    expect([['sidestep'], ['improved-sidestep']].map((feats) => missed(feats).endTurn().get(0).feats?.stepped)).toEqual(
      ['cut', null],
    );
  });

  test('Improved Lightning Reflexes gives a second try at the first Reflex save that he fails', () => {
    const field = withFeats(
      'lancer',
      ['improved-lightning-reflexes'],
      [at('footman', 0, 0), at('rider', 3, 2)],
      [at('footman', 9, 4)],
    );
    const save = () => savingThrowOf({ kind: 'soldier', soldier: field.get(1) }, 'reflex', 16);
    expect(successChance(save())).toBe(0.75);
    field.set(1, { burning: true }).endTurn().endTurn(2, 15);
    expect(field.events('save').map(({ roll }) => roll.success)).toEqual([false, true]);
    expect(successChance(save())).toBe(0.5);
  });
});

describe('dirty tricks', () => {
  const tricked = (action) =>
    open([at('footman', 4, 4)], [at('footman', 5, 4)])
      .work(0, action, piece(1), MISS, 16)
      .endTurn();
  const figures = (field) => {
    const { check, damage, missChance } = handStrike(field.state, field.get(1), piece(0)).attack;
    const { armorClass } = defencesOf(field.state, { kind: 'soldier', soldier: field.get(1) });
    return [
      sumModifiers(check.modifiers),
      sumModifiers(damage.modifiers),
      missChance,
      sumModifiers(armorClass),
      moveBudget(field.get(1), 'walk', 1) >> 1,
    ];
  };

  test('each costs what it should of his attack, damage, hits, AC and speed', () => {
    expect(['blind', 'entangle', 'sicken', 'dazzle'].map((action) => figures(tricked(action)))).toEqual([
      [6, 3, 50, 14, 3],
      [4, 3, 0, 15, 3],
      [4, 1, 0, 17, 6],
      [5, 3, 0, 17, 6],
    ]);
  });

  test('one lasts a round and another for 5 to spare, unless a move action ends it', () => {
    const field = tricked('entangle');
    expect(field.why(straight(field, 1, 9, 4, 'run'))).toContain('cannot run');
    expect([field.nextRound().get(1).tricks, field.nextRound().get(1).tricks]).toEqual([{ entangled: 1 }, {}]);
    const quick = tricked('blind').work(1, 'recover', piece(1));
    expect([figures(quick), quick.get(1).actions]).toEqual([[6, 3, 0, 17, 6], 1]);
  });
});
