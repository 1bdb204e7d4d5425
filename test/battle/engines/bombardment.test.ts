import { describe, expect, test } from 'vitest';
import { shotAt } from '../../../src/battle/engines/shot';
import { sumModifiers } from '../../../src/rules/rolls/check';
import { crew, faces, foot, named, piece, range, square, TestBattle } from '../../support/test-battle';

const battery = (type, wallAt, more = {}, engine = {}) =>
  new TestBattle(range(wallAt + 8, 12, wallAt), {
    ...more,
    attackers: [{ type, at: [0, 4], ...engine }, ...(more.attackers ?? [])],
  });
const bonusOn = (field, target) => sumModifiers(shotAt(field.view(), field.get(0), target).attack.check.modifiers);
const fire = (target) => ({ type: 'fire', piece: 0, target });

describe('a crew’s turn', () => {
  test('an engine cannot fire in the turn it aims, or twice in a round', () => {
    const field = battery('trebuchet-standard', 34, {}, { crew: 8 });
    const target = foot(34, 5);
    expect(field.why(fire(target))).toBe('It is not aimed there.');
    field.do({ type: 'aim', piece: 0, target });
    expect(field.why(fire(target))).toBe('An engine cannot fire in the turn it aims.');
    field.nextRound().do(fire(target), 11, faces(6, 6)).do({ type: 'load', piece: 0 });
    expect(field.get(0).loadLeft).toBe(0);
    expect(field.why(fire(target))).toBe('It has fired this round.');
  });

  test('two men load a light catapult over two turns', () => {
    const field = battery('catapult-light', 20).shoot(0, foot(20, 5), 10, faces(4, 4));
    expect(field.do({ type: 'load', piece: 0 }).get(0).loadLeft).toBe(2);
    expect(field.why({ type: 'load', piece: 0 })).toMatch(/no actions left/);
    expect(field.nextRound().do({ type: 'load', piece: 0 }).get(0).loadLeft).toBe(0);
  });

  test('three men need two rounds to aim a heavy catapult', () => {
    const field = battery('catapult-heavy', 30, {}, { crew: 3 });
    const aim = { type: 'aim', piece: 0, target: foot(30, 5) };
    expect(field.do(aim).events('aimed')[0].left).toBe(3);
    expect(field.nextRound().do(aim).events('aimed')[0].left).toBe(0);
  });

  test('moving takes the whole of a full crew, and loses the aim', () => {
    const field = battery('catapult-light', 20).layOn(0, foot(20, 5));
    expect(field.why(field.move(0, 3, 4))).toBe('That is too far.');
    expect(field.do(field.move(0, 2, 4)).get(0)).toMatchObject({ x: 2, aim: null });
    expect(field.why({ type: 'aim', piece: 0, target: foot(20, 5) })).toMatch(/no actions left/);
    const short = battery('catapult-light', 20, {}, { crew: 1 });
    expect(short.why(short.move(0, 1, 4))).toBe('That takes a crew of 2.');
  });

  test('the minimum range runs from the engine’s nearest square', () => {
    const field = battery('catapult-light', 20);
    expect(field.why({ type: 'aim', piece: 0, target: square(10, 4) })).toMatch(/45 ft is inside the minimum/);
    expect(field.why({ type: 'aim', piece: 0, target: square(11, 4) })).toBeUndefined();
  });

  test('shot runs out', () => {
    const field = battery('catapult-light', 20, {}, { ammo: 1 }).shoot(0, foot(20, 5), 10, faces(4, 4));
    expect(field.why({ type: 'load', piece: 0 })).toBe('It is out of ammunition.');
  });
});

describe('finding the range', () => {
  test('misses add 2 each, a hit adds 10, and a new square starts again', () => {
    const field = battery('trebuchet-heavy', 45, {}, { crew: ['siege-engineer', 'crewman', 'crewman', 'crewman'] });
    const target = foot(45, 5);
    const totalOf = (...rolls) => {
      const { roll } = field.shoot(0, target, ...rolls, faces(8, 8)).events('attack')[0].result;
      return [roll.die + sumModifiers(roll.check.modifiers), roll.success];
    };
    expect([totalOf(9, 1, 4), totalOf(11, 1, 4), totalOf(10), totalOf(4)]).toEqual([
      [20, false],
      [24, false],
      [25, true],
      [25, true],
    ]);
    expect([bonusOn(field, { ...target, course: 1 }), bonusOn(field, foot(45, 6))]).toEqual([21, 11]);
  });

  test('a blind shot takes -6, and learns only from an observer', () => {
    const blind = (attackers) => {
      const field = battery('catapult-light', 20, { attackers }).shoot(0, square(24, 5), 2, 5, 1, faces(4, 4));
      return named(shotAt(field.view(), field.get(0), square(24, 5)).attack.check.modifiers);
    };
    expect(blind([])).toEqual({ 'Base attack': 2, Engineering: 7, 'No line of sight': -6 });
    expect(blind([{ type: 'archer', at: [20, 0] }])).toMatchObject({ '1 miss, reported by an observer': 1 });
  });

  test('a stray stone hits the top of a wall, and one off the map is lost', () => {
    const field = battery('catapult-light', 20).shoot(0, foot(20, 1), 2, 7, 3, faces(4, 18));
    expect(field.cubes(20, 4)).toEqual([45, 45, 35]);
    expect(field.shoot(0, foot(20, 1), 2, 3, 4).events('attack')[0].scatter.lost).toBe(true);
  });

  test('only an exposed cube can be picked', () => {
    const field = new TestBattle(range(30, 8, 20, '33'), { attackers: [{ type: 'catapult-light', at: [0, 3] }] });
    expect(field.why({ type: 'aim', piece: 0, target: foot(21, 3) })).toBe('That block is not exposed from this side.');
  });
});

describe('criticals and mishaps', () => {
  const expert = { crew: ['siege-engineer', 'crewman', 'crewman'] };

  test('a 20 that is confirmed rolls the dice twice, and hardness comes off once', () => {
    expect(
      battery('catapult-standard', 25, {}, expert).shoot(0, foot(25, 5), 20, 9, faces(12, 42)).cubes(25, 5)[0],
    ).toBe(11);
    expect(
      battery('catapult-standard', 25, {}, expert).shoot(0, foot(25, 5), 20, 8, faces(6, 21)).cubes(25, 5)[0],
    ).toBe(32);
  });

  test('a ballista threatens on 19, even against a gate', () => {
    const field = battery('ballista-light', 10, { gates: [{ at: [10, 4] }] }).do(
      fire(foot(10, 4)),
      19,
      10,
      faces(6, 27),
    );
    expect(field.state.board.gates[0].hp).toBe(38);
    expect(field.events('breach')).toEqual([]);
  });

  test('a 1 breaks the engine: -2 to hit and to damage, and half speed', () => {
    const field = battery('catapult-light', 20).shoot(0, foot(20, 5), 1);
    expect([field.get(0).mishap, field.get(0).loadLeft, bonusOn(field, foot(20, 5))]).toEqual([true, 3, 7]);
    expect(field.shoot(0, foot(20, 5), 8, faces(4, 14)).events('damage')[0].roll.total).toBe(12);
    expect(field.nextRound().why(field.move(0, 2, 4))).toBe('That is too far.');
  });
});

describe('stones among men', () => {
  const knights = (...places) => places.map((at) => ({ type: 'knight', at }));

  test('a trebuchet deals half damage within its splash, with no save', () => {
    const field = battery('trebuchet-standard', 50, { defenders: knights([35, 5], [37, 5], [38, 5]) });
    field.shoot(0, square(35, 5), 15, faces(6, 23), 2);
    expect([1, 2, 3].map((id) => 30 - field.get(id).hp)).toEqual([23, 11, 0]);
  });

  test('the man in the square saves for half', () => {
    const field = battery('catapult-light', 30, { defenders: knights([20, 5]) }).shoot(
      0,
      square(20, 5),
      15,
      faces(4, 15),
      12,
    );
    expect(field.get(1).hp).toBe(23);
  });

  test('splash cracks the neighbouring stacks, and does not pass through the wall', () => {
    const field = battery('trebuchet-standard', 35, { defenders: knights([34, 6], [36, 5]) }).shoot(
      0,
      foot(35, 5),
      15,
      faces(6, 24),
    );
    expect([field.cubes(35, 5)[0], field.cubes(35, 7)[0], field.cubes(35, 8)[0]]).toEqual([29, 41, 45]);
    expect([field.get(1).hp, field.get(2).hp]).toEqual([18, 30]);
  });

  test('a stone on an engine strikes it and the last of its crew', () => {
    const field = battery('catapult-light', 30, {
      defenders: [{ type: 'catapult-light', at: [20, 5] }, ...knights([25, 0])],
    });
    field.shoot(0, square(20, 5), 15, faces(4, 15), 2);
    expect(field.get(1)).toMatchObject({ hp: 40, crew: [{ type: 'engineer', hp: 10 }] });
  });

  test('the crew of a wrecked engine fight on', () => {
    const field = battery('ballista-light', 30, { defenders: [{ type: 'ram-large', at: [10, 4] }] });
    field.arrange((state) => Object.assign(state.pieces[1], { hp: 3 })).do(fire(piece(1)), 10, faces(3, 9));
    expect(field.state.pieces.map(({ type }) => type)).toEqual([
      'ballista-light',
      'engineer',
      ...Array(4).fill('crewman'),
    ]);
  });
});

describe('direct fire', () => {
  test('is an attack roll against AC, and a crew has cover', () => {
    const field = battery('ballista-light', 40, { defenders: [{ type: 'ram-large', at: [30, 4] }] });
    const [atRam, atCrew] = [piece(1), crew(1)].map(
      (target) => shotAt(field.view(), field.get(0), target).attack.check,
    );
    expect(named(atRam.modifiers)).toEqual({ 'Base attack': 2, Dexterity: 1, 'Range 145 ft': -2 });
    expect([sumModifiers(atRam.against), sumModifiers(atCrew.against)]).toEqual([4, 17]);
  });

  test('is at -4 into melee', () => {
    const field = battery('ballista-light', 20, {
      attackers: [{ type: 'footman', at: [12, 3] }],
      defenders: [{ type: 'footman', at: [12, 4] }],
    });
    expect(bonusOn(field, piece(2))).toBe(-1);
  });

  test('needs a line of fire', () => {
    expect(battery('ballista-light', 10, { defenders: [{ type: 'footman', at: [12, 4] }] }).why(fire(piece(1)))).toBe(
      'It has no line of fire.',
    );
  });

  test('aim follows a target while it stays in sight', () => {
    const field = new TestBattle('............\n............\n............\n......3.....\n......3.f...\n.......f....', {
      attackers: [{ type: 'ballista-heavy', at: [0, 3] }],
      fog: true,
    });
    field.do({ type: 'aim', piece: 0, target: piece(2) }).endTurn();
    expect(
      field
        .do(field.move(2, 6, 5))
        .endTurn()
        .get(0).aim.target,
    ).toEqual(piece(2));
    field.endTurn();
    expect(
      field
        .do(field.move(2, 7, 3))
        .endTurn()
        .get(0).aim,
    ).toBeNull();
  });
});
