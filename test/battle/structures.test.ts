import { describe, expect, test } from 'vitest';
import { defencesOf } from '../../src/battle/combat/defences';
import { gateOpening } from '../../src/grid/board';
import { sumModifiers } from '../../src/rules/rolls/check';
import { faces, foot, named, range, square, TestBattle } from '../support/test-battle';

const gunner = [{ type: 'catapult-light', at: [0, 3] }];
const far = [
  { type: 'knight', at: [0, 0] },
  { type: 'knight', at: [1, 0] },
];
const siege = (drawing, more = {}) =>
  new TestBattle(drawing, { attackers: gunner, ...more, defenders: [...(more.defenders ?? []), ...far] });
const hit = (field, target, damage, ...more) => field.shoot(0, target, 15, faces(4, damage), ...more);
const withStack = (field, x, y, cubes) =>
  field.arrange((state) => Object.assign(state.board.rows[y][x].wall, { cubes }));

describe('walls', () => {
  test('hardness halves once a cube is broken, and only an empty stack is a breach', () => {
    const field = siege(range(24, 8, 20, '1'));
    const after = [8, 20, 19, 14, 16].map((damage) => [
      hit(field, foot(20, 3), damage).cubes(20, 3)[0],
      field.state.breachedIn !== null,
    ]);
    expect(after).toEqual([
      [45, false],
      [33, false],
      [22, false],
      [12, false],
      [undefined, true],
    ]);
    expect(field.state.board.rows[3][20].terrain).toBe('rubble');
  });

  test('a man on a dropping stack saves to keep his feet', () => {
    const standing = (save) => {
      const field = withStack(
        siege(range(24, 8, 20), { defenders: [{ type: 'archer', at: [20, 3] }] }),
        20,
        3,
        [5, 45, 45],
      );
      return hit(field, foot(20, 3), 12, save).get(1);
    };
    expect([standing(13), standing(12)]).toMatchObject([
      { z: 2, prone: false, hp: 8 },
      { z: 2, prone: true, hp: 8 },
    ]);
  });

  test('a fall of 10 ft hurts', () => {
    const field = withStack(
      siege(range(24, 8, 20), { defenders: [{ type: 'archer', at: [20, 3] }] }),
      20,
      3,
      [5, 3, 45],
    );
    expect(hit(field, foot(20, 3), 12, 5).get(1)).toMatchObject({ z: 1, prone: true, hp: 3 });
  });

  test('a breach goes through the whole thickness, and rubble fills the moat', () => {
    const field = siege(range(26, 8, 19, '~11'));
    hit(withStack(field, 20, 3, [1]), foot(20, 3), 12);
    expect([
      field.state.breachedIn,
      field.state.board.rows[3][19].terrain,
      field.state.board.rows[2][19].terrain,
    ]).toEqual([null, 'rubble', 'moat']);
    expect(hit(withStack(field, 21, 3, [1]), foot(21, 3), 12).events('breach')).toHaveLength(1);
  });

  test('knocking off a corner is no breach', () => {
    const field = siege(
      ['.', '.', '.', '1', '1', '1'].map((end, y) => `${'.'.repeat(20)}${end}${y === 3 ? '111' : '...'}`).join('\n'),
    );
    expect(hit(withStack(field, 20, 3, [1]), foot(20, 3), 12).state.breachedIn).toBeNull();
  });

  test('an engine on a tower topples when less than half of it is carried', () => {
    const field = siege(range(26, 8, 20, '22'), { defenders: [{ type: 'ballista-light', at: [20, 3] }] });
    expect(field.get(1).z).toBe(2);
    for (const y of [3, 4]) hit(withStack(field, 20, y, [1, 1]), foot(20, y), 12);
    expect(field.get(1)).toMatchObject({ z: 2, hp: 50 });
    expect(hit(withStack(field, 21, 3, [1, 45]), foot(21, 3), 12).events('toppled')).toHaveLength(1);
    expect(field.get(1)).toBeUndefined();
  });
});

describe('gates', () => {
  test('are breached at half their hit points, leaving an opening one size smaller', () => {
    const field = siege(range(24, 8, 20), { gates: [{ at: [20, 3] }] });
    const gate = () => field.state.board.gates[0];
    expect([hit(field, foot(20, 3), 20) && gate().hp, gateOpening(gate()).length]).toEqual([45, 0]);
    expect([hit(field, foot(20, 3), 20) && gate().hp, gateOpening(gate()).length]).toEqual([30, 1]);
    expect(defencesOf(field.state, { kind: 'gate', index: 0 }).hardness).toBe(2);
  });

  const gatehouse = (size) =>
    new TestBattle('F.3...\n..3f..\n..3f..\n..3f..\n..3...\n..3...', {
      gates: [{ at: [2, 1], size }],
      first: 'defender',
    });
  const work = (id) => ({ type: 'work-gate', piece: id, gate: 0 });

  test('three men open a large one in a round, and it cannot shut on someone', () => {
    const field = gatehouse('large').do(work(1)).do(work(2));
    expect(field.state.board.gates[0].open).toBe(false);
    expect(field.do(work(3)).state.board.gates[0].open).toBe(true);
    field.endTurn();
    expect(field.do(field.move(0, 2, 1, 'walk', 0)).get(0)).toMatchObject({ x: 2, z: 0 });
    expect(field.endTurn().why(work(2))).toBe('Someone is standing in the gateway.');
  });

  test('a larger one takes a minute, however many help', () => {
    const field = gatehouse('huge');
    for (let round = 1; round < 10; round++) {
      expect(field.do(work(1)).why(work(2))).toMatch(/no further this round/);
      field.nextRound();
    }
    expect(field.state.board.gates[0].open).toBe(false);
    expect(field.do(work(1)).state.board.gates[0].open).toBe(true);
  });

  test('cannot be worked from outside', () => {
    const field = gatehouse('large').endTurn();
    expect(
      field
        .do(field.move(0, 1, 1))
        .nextRound()
        .why(work(0)),
    ).toMatch(/from just inside/);
  });
});

describe('rams', () => {
  const ramming = (x, type = 'ram-large', material = 'wood') =>
    new TestBattle(range(14, 7, 10), {
      gates: [{ at: [10, 2], material }],
      attackers: [
        { type, at: [x, 2], ...(type === 'ram-large' && { crew: ['footman', ...Array(4).fill('crewman')] }) },
      ],
      defenders: [{ type: 'knight', at: [13, 6] }],
    });
  const ram = (blow) => ({ type: 'ram', piece: 0, target: foot(10, 2), blow });

  test('a charge carries the ram to the gate, with the whole crew’s Strength behind it', () => {
    const field = ramming(3).do(ram('batter'), 5, faces(2, 7));
    expect(sumModifiers(field.events('attack')[0].result.roll.check.modifiers) + 5).toBe(8);
    expect([field.get(0).x, field.state.board.gates[0].hp]).toEqual([8, 47]);
  });

  test('a critical triples dice and Strength', () => {
    const field = ramming(3).do(ram('batter'), 20, 10, faces(6, 21));
    expect([field.state.board.gates[0].hp, field.events('breach').length]).toEqual([11, 1]);
  });

  test('with no run-up, attack and damage take -4', () => {
    const field = ramming(8).do(ram('batter'), 10, faces(2, 7));
    expect(named(field.events('attack')[0].result.roll.check.modifiers)).toMatchObject({ 'No run-up': -4 });
    expect(field.state.board.gates[0].hp).toBe(51);
  });

  test('a charge needs 10 ft, and at most a double move', () => {
    expect([7, 1].map((x) => ramming(x).why(ram('batter')))).toEqual(
      Array(2).fill(expect.stringMatching(/run of 10 to 30 ft/)),
    );
  });

  test('a break check breaches a gate at full hit points', () => {
    expect(ramming(3, 'ram-huge').do(ram('break'), 12).state.breachedIn).toBeNull();
    expect(ramming(3, 'ram-huge').do(ram('break'), 13).state.board.gates[0]).toMatchObject({ hp: 60, forced: true });
  });
});

describe('buildings', () => {
  const hall = { id: 'hall', at: [20, 2], size: 'huge', door: 'east' };

  test('joined ones add their hit points, and share a floor', () => {
    const field = siege(range(30, 8, 29), {
      buildings: [
        { ...hall, door: 'west' },
        { at: [23, 2], size: 'huge', joins: 'hall' },
      ],
    });
    expect(defencesOf(field.state, { kind: 'building', index: 0 })).toMatchObject({
      maxHp: 540,
      armorClass: [{ value: 0 }],
    });
    expect(hit(field, square(24, 3), 15).state.board.buildings[0].hp).toBe(530);
  });

  test('are entered by the door until they are broken at half hit points', () => {
    const steps = (hp) => {
      const field = siege(range(30, 8, 29), { buildings: [hall], attackers: [{ type: 'footman', at: [19, 3] }] });
      return field.arrange((state) => Object.assign(state.board.buildings[0], { hp })).move(0, 20, 3).path.length;
    };
    expect([steps(136) > 8, steps(135)]).toEqual([true, 1]);
  });

  test('a flimsy Huge wooden one has 135 hit points, and is whole at 68 and broken at 67', () => {
    const shed = { at: [20, 2], size: 'huge', material: 'wood', flimsy: true };
    const at = (hp) => {
      const { state } = siege(range(30, 8, 29), { buildings: [shed] }).arrange(({ board }) =>
        Object.assign(board.buildings[0], { hp }),
      );
      const { maxHp, broken, hardness } = defencesOf(state, { kind: 'building', index: 0 });
      return [maxHp, broken, hardness];
    };
    expect([at(68), at(67)]).toEqual([
      [135, false, 5],
      [135, true, 2],
    ]);
  });

  test('a collapse buries those inside whatever they roll, and those beside it who fail', () => {
    const defenders = [
      [21, 3],
      [23, 3],
      [23, 4],
    ].map((at) => ({ type: 'knight', at }));
    const field = siege(range(30, 8, 29), { buildings: [hall], defenders }).arrange((state) =>
      Object.assign(state.board.buildings[0], { hp: 1 }),
    );
    hit(field, square(21, 3), 12, 12, faces(8, 28), 12, 11, faces(3, 9));
    expect(field.events('harmed').map(({ dealt }) => dealt)).toEqual([10, 14, 9]);
    expect([1, 2, 3].map((id) => field.get(id)?.hp)).toEqual([undefined, 30, undefined]);
    expect(field.state.board.rows[3][21].terrain).toBe('rubble');
  });
});
