import { describe, expect, test } from 'vitest';
import { handStrike } from '../../../src/battle/combat/hand-strike';
import { actionsLeft } from '../../../src/battle/engines/crew';
import { shotAt } from '../../../src/battle/engines/shot';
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

const TARGET = foot(24, 2);
const crewed = (type, crew, more = {}, friends = []) =>
  withoutSurrender(range(28, 8, 24), { attackers: [at(type, 0, 2, { crew, ...more }), ...friends] });
const modifiersOf = (field) => named(shotAt(field.view(), field.get(0), TARGET).attack.check.modifiers);
const join = (piece, engine) => ({ type: 'join', piece, engine });

describe('a crew', () => {
  test.each([
    [['goblin'], 1],
    [['goblin', 'goblin', 'goblin', 'goblin'], 2],
    [['ogre'], 4],
    [['giant'], 6],
    [['siege-engineer', 'crewman', 'crewman'], 3],
    [['master-engineer', 'crewman', 'crewman'], 6],
    [['crewman', 'master-engineer', 'crewman'], 3],
  ])('of %j has %i actions on a standard catapult', (crew, actions) => {
    expect(actionsLeft(crewed('catapult-standard', crew).get(0))).toBe(actions);
  });

  test.each([
    [4, 1],
    [3, 2],
  ])('of %i aims a heavy catapult in %i rounds', (crew, rounds) => {
    expect(crewed('catapult-heavy', crew).layOn(0, TARGET).state.round - 1).toBe(rounds);
  });

  test.each([
    ['footman', 'cannon', -4],
    ['gunner', 'cannon', undefined],
    ['gunner', 'bombard-light', undefined],
    ['gunner', 'catapult-light', -4],
    ['crewman', 'cannon', undefined],
    ['siege-engineer', 'ballista-light', undefined],
  ])('led by a %s takes on a %s a penalty of %s for want of proficiency', (leader, type, penalty) => {
    expect(modifiersOf(crewed(type, [leader]))['Not proficient']).toBe(penalty);
  });

  test.each([
    ['goblin', -6],
    ['ogre', -2],
    ['giant', undefined],
  ])('of one %s takes %s for the size of a heavy ballista', (leader, penalty) => {
    expect(modifiersOf(crewed('ballista-heavy', [leader]))['Engine too large']).toBe(penalty);
  });

  test.each(['siege-engineer', 'master-engineer'])(
    'led by a %s only misses on a 1, and its bomb does not go off',
    (leader) => {
      const field = crewed('catapult-light', [leader], { loaded: 'bomb' }).shoot(0, TARGET, 1, 1, 4, faces(6, 6));
      expect([field.get(0).mishap, field.events('attack')[0].scatter.d8]).toEqual([false, 1]);
    },
  );

  test('chooses its leader for nothing, before it begins its turn', () => {
    const field = crewed('catapult-light', ['footman', 'engineer']).do({ type: 'lead', piece: 0, place: 1 });
    expect([modifiersOf(field), actionsLeft(field.get(0))]).toEqual([{ 'Base attack': 2, Engineering: 7 }, 2]);
    field.do({ type: 'aim', piece: 0, target: TARGET });
    expect(field.why({ type: 'lead', piece: 0, place: 1 })).toMatch(/before the crew begins/);
  });

  test('gains no actions from a master who joins it in mid-turn, and cannot leave with him', () => {
    const field = crewed('catapult-light', 2, { loaded: false }, [at('master-engineer', 2, 2)]);
    field.do({ type: 'load', piece: 0 }).do(join(1, 0));
    expect([actionsLeft(field.get(0)), field.why({ type: 'abandon', piece: 0 })]).toEqual([
      0,
      expect.stringMatching(/whole turn/),
    ]);
    expect(actionsLeft(field.nextRound().get(0))).toBe(6);
  });

  test('does not take in the man whom the battle is fought over', () => {
    const field = withoutSurrender('F.....\n......', {
      defenders: [at('knight', 3, 0, { id: 'lord' }), at('ballista-light', 4, 0)],
      objective: { type: 'destroy', target: 'lord' },
    });
    expect(field.endTurn().why(join(1, 2))).toMatch(/fought over him/);
  });
});

describe('capture', () => {
  const raid = (defenders, row = '..........') =>
    withoutSurrender(strip(row, 6), { attackers: [at('footman', 2, 2)], defenders });

  test('takes an empty engine, which works for its new side from the next turn', () => {
    expect(raid([at('ballista-light', 3, 2)]).why(join(0, 1))).toMatch(/driven off first/);
    const field = raid([at('ballista-light', 3, 2, { crew: 0 }), at('knight', 9, 2)]).do(join(0, 1));
    expect([field.get(1).side, actionsLeft(field.get(1))]).toEqual(['attacker', 0]);
    expect(field.nextRound().shoot(1, piece(2), 2).events('attack')).toHaveLength(1);
  });

  test('takes what a carrier holds too, and its ramp, once nobody is left in it', () => {
    const tower = [at('tower-large', 3, 2), at('ballista-light', 3, 2, { crew: 0 })];
    expect(
      raid([...tower, at('archer', 3, 2)])
        .set(1, { crew: [] })
        .why(join(0, 1)),
    ).toMatch(/driven off first/);
    const field = raid(tower, '.....3....').endTurn().work(1, 'raise', square(5, 2)).set(1, { crew: [] }).endTurn();
    expect([field.do(join(0, 1)).get(2).side, field.works[0].side]).toEqual(['attacker', 'attacker']);
  });
});

describe('a repair', () => {
  test('takes two whole turns and a DC 20 Craft check, and can be tried again', () => {
    const field = crewed('catapult-light', 2).set(0, { mishap: true, hp: 3 });
    field.work(0, 'repair', piece(0)).nextRound().work(0, 'repair', piece(0), 12);
    expect(field.get(0)).toMatchObject({ mishap: true, hp: 3 });
    field.nextRound().work(0, 'repair', piece(0)).nextRound().work(0, 'repair', piece(0), 13);
    expect(field.get(0)).toMatchObject({ mishap: false, hp: 26 });
    expect(field.nextRound().whyNot(0, 'repair', piece(0))).toBe('It needs no repair.');
  });
});

describe('a sapper', () => {
  const beside = (type = 'sapper') =>
    withoutSurrender(meadow(12, 4), {
      attackers: [at(type, 2, 0), at('knight', 11, 3)],
      defenders: [at('ballista-light', 3, 0)],
    });
  const fire = { type: 'fire', piece: 2, target: piece(1) };

  test('disables an engine in 2d4 rounds with a DC 20 check, until it is repaired', () => {
    const tried = (die) =>
      beside().work(0, 'disable', piece(2), 1, 1).nextRound().work(0, 'disable', piece(2), die).endTurn();
    expect([tried(9).why(fire), tried(10).why(fire)]).toEqual([undefined, expect.stringMatching(/disabled/)]);
    const field = tried(10).work(2, 'repair', piece(2)).nextRound().work(2, 'repair', piece(2), 20);
    expect(field.nextRound().why(fire)).toBeUndefined();
  });

  test('loses his work if he moves, and no other man can do it', () => {
    expect(beside().work(0, 'disable', piece(2), 1, 1).nextRound().walk(0, 2, 1).get(0).progress).toBeNull();
    expect(beside('footman').whyNot(0, 'disable', piece(2))).toMatch(/Only a sapper/);
  });

  test('sabotages an engine unknown to its owner, and it fails 1d4 minutes after it is used', () => {
    const field = beside().work(0, 'sabotage', piece(2), 1, 1).nextRound().work(0, 'sabotage', piece(2), 10, 1);
    expect([field.events('check', 'defender'), 'sabotage' in field.view('defender')]).toEqual([[], false]);
    const used = field.endTurn().nextRound().do(fire, 2).state.round;
    while (!field.get(2).disabled) field.nextRound();
    expect(field.state.round - used).toBe(10);
  });

  test('digs at the foot of a wall from under a gallery, as many at once as it is wide', () => {
    const gallery = (x, crew) => withoutSurrender(range(8, 6, 4), { attackers: [at('gallery-large', x, 2, { crew })] });
    const three = Array(3).fill('sapper');
    expect(gallery(2, three).work(0, 'dig', square(4, 2), faces(3, 10), faces(3, 15)).cubes(4, 2)).toEqual([
      30, 45, 45,
    ]);
    expect(
      [gallery(1, three), gallery(2, 3), gallery(2, three).set(0, { disabled: true })].map((field) =>
        field.whyNot(0, 'dig', square(4, 2)),
      ),
    ).toEqual([/against its foot/, /needs a sapper/, /disabled/].map((reason) => expect.stringMatching(reason)));
  });
});

describe('a creature’s size', () => {
  test.each([
    ['goblin', 1, 1],
    ['ogre', 2, 2],
    ['giant', 3, 3],
    ['titan', 4, 4],
    ['colossus', 6, 6],
  ])('a %s is %i squares across, and reaches %i', (type, span, reach) => {
    const defenders = [at('knight', span - 1 + reach, 0), at('knight', span + reach, 0)];
    const field = withoutSurrender(meadow(14, 6), { attackers: [at(type, 0, 0)], defenders });
    expect([1, 2].map((id) => handStrike(field.view(), field.get(0), piece(id)).refused)).toEqual([
      undefined,
      'That is out of his reach.',
    ]);
  });

  test('an ogre strikes at one who closes through his reach', () => {
    const field = withoutSurrender(meadow(8, 3), { attackers: [at('footman', 0, 0)], defenders: [at('ogre', 5, 0)] });
    expect(field.walk(0, 4, 0, 2).events('attack')).toMatchObject([{ occasion: 'opportunity' }]);
  });

  test('an ogre squeezes through a broken gate at -4 to attack and AC, and a giant cannot', () => {
    const gateway = (type) =>
      withoutSurrender(range(10, 7, 4), {
        attackers: [at(type, 0, 2)],
        defenders: [at('knight', 6, 2)],
        gates: [{ at: [4, 2] }],
      }).arrange(({ board }) => Object.assign(board.gates[0], { forced: true }));
    const field = gateway('ogre').walk(0, 4, 2);
    expect(named(handStrike(field.view(), field.get(0), piece(1)).attack.check.modifiers).Squeezing).toBe(-4);
    expect(named(handStrike(field.state, field.get(1), piece(0)).attack.check.against).Squeezing).toBe(-4);
    expect(gateway('giant').move(0, 7, 4).path).toEqual([]);
  });

  test('an ogre works a gate from whichever side is its inside', () => {
    const field = withoutSurrender(range(10, 7, 4), {
      attackers: [at('footman', 9, 0)],
      defenders: [at('ogre', 2, 2)],
      gates: [{ at: [4, 2] }],
    });
    expect(field.endTurn().why({ type: 'work-gate', piece: 1, gate: 0 })).toBeUndefined();
  });
});
