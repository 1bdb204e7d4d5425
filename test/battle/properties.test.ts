import fc from 'fast-check';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { handStrike } from '../../src/battle/combat/hand-strike';
import { apply } from '../../src/battle/core/apply';
import { viewOf } from '../../src/battle/core/view';
import { possibleLandings } from '../../src/battle/engines/scatter-odds';
import { shotAt } from '../../src/battle/engines/shot';
import { chanceToFell, meanPerAttack, outcomeChances } from '../../src/rules/rolls/attack';
import { playGame } from '../../src/simulation/simulate';
import { anyLevel } from '../support/any-level';
import { enumerate, expectClose, find } from '../support/enumerate';
import { violationsIn } from '../support/invariants';
import { LEVELS, trial } from '../support/shipped';
import { foot, piece, range, TestBattle } from '../support/test-battle';

test('a soldier’s previewed odds equal the enumerated outcomes', { tags: 'long' }, () => {
  const scene = fc.record({
    drawing: fc.constantFrom('F?', 'F?F', 'P.?', 'PF?', 'A......?', 'X..1?', 'X...F?'),
    foe: fc.constantFrom('f', 'a', 'k'),
    hp: fc.integer({ min: 1, max: 8 }),
    prone: fc.boolean(),
  });
  fc.assert(
    fc.property(scene, ({ drawing, foe, hp, prone }) => {
      const field = new TestBattle(drawing.replace('?', foe)).arrange((state) =>
        Object.assign(state.pieces.at(-1), { hp, prone }),
      );
      const target = piece(field.state.pieces.length - 1);
      const { attack, soak } = handStrike(field.view(), field.get(0), target);
      const found = enumerate(field.state, { type: 'attack', piece: 0, target, full: false }, (events) => ({
        [find(events, 'attack').result.outcome]: 1,
        damage: find(events, 'harmed')?.dealt ?? 0,
        kill: find(events, 'slain') ? 1 : 0,
      }));
      expectClose(found, {
        ...outcomeChances(attack),
        damage: meanPerAttack(attack, soak, (dealt) => dealt),
        kill: chanceToFell(attack, soak, hp),
      });
    }),
    { seed: 1, numRuns: 16 },
  );
});

test('a stone’s previewed odds and landings equal the enumerated outcomes', { tags: 'long' }, () => {
  const scene = fc.record({
    wallAt: fc.integer({ min: 12, max: 45 }),
    y: fc.nat(11),
    misses: fc.nat(3),
    mishap: fc.boolean(),
  });
  fc.assert(
    fc.property(scene, ({ wallAt, y, misses, mishap }) => {
      const target = foot(wallAt, y);
      const field = new TestBattle(range(wallAt + 9, 12, wallAt), {
        attackers: [{ type: 'catapult-light', at: [0, 2] }],
      });
      field.arrange((state) =>
        Object.assign(state.pieces[0], {
          mishap,
          aim: { target, left: 0, ranging: { misses, spotter: 'crew', hit: false } },
        }),
      );
      const shot = shotAt(field.view(), field.get(0), target);
      // The damage dice are fixed, since only where the stone lands is being counted.
      const counted = (state, command, dice) =>
        apply(state, command, { roll: (sides) => (sides === 6 ? 1 : dice.roll(sides)) });
      const found = enumerate(
        field.state,
        { type: 'fire', piece: 0, target },
        (events) => {
          const { result, lands, scatter } = find(events, 'attack');
          const at = scatter ? `${Math.floor(lands.x)},${Math.floor(lands.y)}` : `${target.x},${target.y}`;
          return { [result.outcome]: 1, [at]: result.outcome === 'mishap' || scatter?.lost ? 0 : 1 };
        },
        counted,
      );
      const landings = possibleLandings(field.view(), field.get(0), shot).map(({ at, chance }) => [
        `${at.x},${at.y}`,
        chance,
      ]);
      expectClose(found, { ...outcomeChances(shot.attack), ...Object.fromEntries(landings) });
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('one seed gives one battle, and another gives another', { tags: 'long' }, () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('easy', 'normal', 'random'), (seed, ai) => {
      const [first, again, other] = [seed, seed, seed + 1].map(
        (each) => playGame(LEVELS.outpost, trial(ai, ai, each)).state,
      );
      expect(again).toEqual(first);
      expect(other).not.toEqual(first);
    }),
    { seed: 1, numRuns: 6 },
  );
});

function statesOf(level, players) {
  const states = [];
  playGame(level, { ...players, onCommand: (_, { state }) => states.push(state) });
  return states;
}

test('a refused command changes nothing, and is refused whatever is hidden', () => {
  const states = statesOf(LEVELS.defence, trial('normal', 'normal')).map((state) => freeze(state, true));
  const place = { x: fc.integer({ min: -1, max: 49 }), y: fc.integer({ min: -1, max: 31 }) };
  const command = fc.record({
    type: fc.constantFrom(
      'move',
      'attack',
      'charge',
      'ready',
      'reload',
      'stand',
      'work-gate',
      'join',
      'abandon',
      'load',
      'aim',
      'fire',
      'ram',
    ),
    piece: fc.nat(45),
    target: fc.oneof(
      fc.record({
        kind: fc.constant('square'),
        ...place,
        course: fc.option(fc.integer({ min: -1, max: 4 }), { nil: undefined }),
      }),
      fc.record({ kind: fc.constantFrom('piece', 'crew'), id: fc.nat(45) }),
    ),
    path: fc.array(fc.record({ ...place, z: fc.nat(4) }), { maxLength: 2 }),
    gait: fc.constantFrom('walk', 'run', 'step', 'withdraw'),
    full: fc.boolean(),
    gate: fc.nat(1),
    engine: fc.nat(45),
    blow: fc.constantFrom('batter', 'break'),
  });
  fc.assert(
    fc.property(fc.constantFrom(...states), command, (state, attempt) => {
      // The state is frozen, so any write to it would throw.
      const outcome = apply(state, attempt);
      const withoutHidden = { ...state, pieces: viewOf(state, state.active).pieces };
      expect(apply(withoutHidden, attempt).refused).toBe(outcome.refused);
      if (outcome.refused) expect([['refused'], ['refused', 'prompt']]).toContainEqual(Object.keys(outcome));
      else expect(violationsIn(outcome.state)).toEqual([]);
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test.each(Object.keys(LEVELS))('no play on %s leads to an impossible state', { tags: 'long' }, (name) => {
  for (const [seed, players] of [
    ['random', 'random'],
    ['normal', 'random'],
    ['random', 'hard'],
    ['hard', 'easy'],
  ].entries()) {
    expect(statesOf(LEVELS[name], trial(...players, seed)).flatMap(violationsIn)).toEqual([]);
  }
});

test('on any level, no AI is refused and no state is impossible', { tags: 'long' }, () => {
  const ai = fc.constantFrom('easy', 'normal', 'hard', 'random');
  fc.assert(
    fc.property(fc.nat(), ai, ai, (seed, attacker, defender) => {
      const faults = [];
      // A question can stop a man in mid-stride, on a friend's square. His state is judged once it is answered.
      const onCommand = (_, { state }) => faults.push(...(state.asking ? [] : violationsIn(state)));
      expect([playGame(anyLevel(seed), { ...trial(attacker, defender, seed), onCommand }).refused, faults]).toEqual([
        0,
        [],
      ]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a state is plain JSON, and plays on the same after a round trip', () => {
  const state = statesOf(LEVELS.siege, trial('normal', 'normal')).at(-40);
  const copy = JSON.parse(JSON.stringify(state));
  expect(copy).toEqual(state);
  expect(apply(copy, { type: 'end-turn' })).toEqual(apply(state, { type: 'end-turn' }));
});
