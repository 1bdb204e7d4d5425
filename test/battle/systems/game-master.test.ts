import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../../src/battle/core/apply';
import { joinTypedRolls } from '../../../src/battle/core/typed-dice';
import { withGameMaster } from '../../../src/battle/systems/game-master/gm-commands';
import { ENGINE_TYPES } from '../../../src/rules/engines/engines';
import { SOLDIER_TYPES } from '../../../src/rules/soldiers/soldiers';
import { narrateEvents } from '../../../src/text/log/narrate';
import { describeRollReason } from '../../../src/text/log/roll-reasons';
import { parseTypedDice } from '../../../src/ui/game-master/dice-entry';
import { anyBattle } from '../../support/any-level';
import { violationsIn } from '../../support/invariants';
import { randomPlay } from '../../support/random-play';
import { crew, foot, piece, range, TestBattle } from '../../support/test-battle';

const tableOf = (...setting) =>
  new TestBattle(...setting).arrange((state) => Object.assign(state, withGameMaster(state)));
const gmChange = (kind, rest) => ({ type: 'game-master', change: { kind, ...rest } });
const spot = (x, y, z = 0) => ({ x, y, z });
const blow = { type: 'attack', piece: 0, target: piece(1), full: false };

test('nobody but a game master can change the battle, or bring dice', () => {
  const field = new TestBattle('Fk');
  expect([field.why(gmChange('remove', { piece: 1 })), field.why({ ...blow, typed: { faces: [20] } })]).toEqual(
    Array(2).fill('Only a game master can do that.'),
  );
});

test('a command asks for its dice one roll at a time, and with all of them leaves the game’s own untouched', () => {
  const { state } = tableOf('Fk');
  const withFaces = (...faces) => apply(state, { ...blow, typed: { faces } });
  expect(
    [withFaces(), withFaces(20), withFaces(20, 19), withFaces(21)].map(({ refused, what }) => [
      refused,
      what && describeRollReason(what),
    ]),
  ).toEqual([
    ['Roll 1d20.', 'to hit the knight'],
    ['Roll 1d20.', 'to confirm the critical hit'],
    ['Roll 2d8.', 'for the longsword'],
    ['A d20 cannot show 21.', undefined],
  ]);
  expect(withFaces(20, 19).soFar.map(({ event }) => event.type)).toEqual(['attack']);
  const { state: after, events: emitted } = withFaces(20, 19, 3, 5);
  expect(emitted.map(({ event }) => event.type)).toEqual(['attack', 'damage', 'harmed', 'typed']);
  expect([emitted[1].event.roll.faces, after.dice]).toEqual([[3, 5], state.dice]);
});

test('any roll of any command can be typed, and gives what the same dice would have', { tags: 'long' }, () => {
  const asked = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    for (const { before, command } of randomPlay(withGameMaster(anyBattle(seed)), seed)) {
      const faces = [];
      const rolled = apply(before, command, {
        roll: (sides) => faces[faces.push(1 + ((seed * 7 + faces.length * 5 + before.round) % sides)) - 1],
      });
      if (faces.length === 0) continue;
      asked.add(apply(before, { ...command, typed: { faces: faces.slice(0, -1) } }).dice.sides);
      const typed = apply(before, { ...command, typed: { faces } });
      expect([typed.state.pieces, typed.events.slice(0, -1)]).toEqual([rolled.state.pieces, rolled.events]);
      expect(apply(before, { ...command, typed: { faces: [], thenRoll: true } }).events).toEqual(
        apply(before, command).events,
      );
    }
  }
  expect([...asked]).toEqual(expect.arrayContaining([4, 6, 8, 20, 100]));
});

test('a typed total is logged as a total, and typed dice as dice', () => {
  const logOf = (text) => {
    const typed = joinTypedRolls([{ faces: [20] }, { faces: [19] }, parseTypedDice(text, { count: 2, sides: 8 })]);
    const { events } = apply(tableOf('Fk').state, { ...blow, typed });
    return JSON.stringify(narrateEvents([events[1].event], 'all'));
  };
  expect(logOf('9')).toContain('The dice come to 9. ');
  expect(logOf('1 8')).toContain('The dice show 1, 8. ');
});

test.each([
  ['14', 1, 20, [14]],
  [' 3, 5 +2 ', 3, 6, [3, 5, 2]],
  ['14', 4, 6, [3, 3, 4, 4]],
  ['００', 1, 100, [100]],
  ['21', 1, 20, /from 1 to 20/],
  ['3 7', 2, 6, /total from 2 to 12/],
  ['3 4', 3, 6, /each die of the 3d6/],
  ['1e1', 1, 20, /from 1 to 20/],
])('"%s" for %dd%d', (text, count, sides, meant) => {
  expect(parseTypedDice(text, { count, sides })).toEqual(
    Array.isArray(meant) ? expect.objectContaining({ faces: meant }) : { refused: expect.stringMatching(meant) },
  );
});

test('hit points can be set on a man, one of a crew and a cube, and at 0 the rules take over', () => {
  const field = tableOf(range(26, 8, 20, '2'), {
    attackers: [{ type: 'catapult-light', at: [0, 2] }],
    defenders: [{ type: 'knight', at: [20, 3] }],
  });
  field.do(gmChange('hp', { target: piece(1), hp: 7 })).do(gmChange('hp', { target: crew(0), place: 0, hp: 1 }));
  expect([field.get(1).hp, field.get(0).crew.map(({ hp }) => hp)]).toEqual([7, [1, 10]]);
  expect(field.why(gmChange('hp', { target: piece(1), hp: 31 }))).toBe('Give a whole number from 0 to 30.');
  field.do(gmChange('hp', { target: foot(20, 3), hp: 0 }), 1);
  expect(field.get(1)).toMatchObject({ z: 1, prone: true });
});

test('pieces are added, moved and removed for either side, and nobody surrenders over it', () => {
  const field = tableOf(range(26, 8, 20), {
    attackers: [{ type: 'tower-large', at: [0, 2] }],
    defenders: [{ type: 'knight', at: [24, 3] }],
  });
  field.do(gmChange('add', { type: 'archer', side: 'attacker', at: spot(0, 2) }));
  field.do(gmChange('move', { piece: 0, to: spot(10, 4) }));
  expect(field.get(2)).toMatchObject({ x: 10, y: 4, aboard: { id: 0 }, actions: 2 });
  expect(field.why(gmChange('add', { type: 'ogre', side: 'defender', at: spot(9, 4) }))).toMatch(/tower is in the way/);
  field
    .do(gmChange('add', { type: 'footman', side: 'attacker', at: spot(20, 1, 9) }))
    .do(gmChange('remove', { piece: 0 }));
  expect([field.state.pieces.map(({ type }) => type), field.state.mustered, field.state.result]).toEqual([
    ['knight', 'footman'],
    { attacker: 1, defender: 1 },
    null,
  ]);
});

test('no run of changes leads to an impossible state, or to one that cannot be played on', { tags: 'long' }, () => {
  const near = fc.integer({ min: -2, max: 2 });
  const wish = fc.record({
    kind: fc.constantFrom('hp', 'hp', 'add', 'move', 'move', 'remove'),
    type: fc.constantFrom(...SOLDIER_TYPES, ...ENGINE_TYPES),
    side: fc.constantFrom('attacker', 'defender'),
    part: fc.constantFrom('square', 'square', 'piece', 'crew', 'sail'),
    who: fc.nat(),
    by: fc.oneof(fc.tuple(near, near), fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -9, max: 9 }))),
    z: fc.nat(5),
    hp: fc.constantFrom(0, 0, 1, 9, 45, 60),
  });
  let obeyed = 0;
  fc.assert(
    fc.property(fc.nat(), fc.array(wish, { minLength: 40, maxLength: 40 }), (seed, wishes) => {
      const steps = [...randomPlay(withGameMaster(anyBattle(seed)), seed)];
      let state = steps[steps.length >> 1].before;
      for (const { kind, type, side, part, who, by, z, hp } of wishes) {
        if (state.result || state.pieces.length === 0) break;
        const [subject, mark] = [who, who >> 8].map((number) => state.pieces[number % state.pieces.length]);
        const at = spot(mark.x + by[0], mark.y + by[1], z);
        const target =
          part === 'square' ? { kind: part, x: at.x, y: at.y, course: z % 2 } : { kind: part, id: subject.id };
        const outcome = apply(state, gmChange(kind, { type, side, at, to: at, piece: subject.id, target, hp }));
        if (outcome.refused) continue;
        obeyed++;
        state = outcome.state;
        expect(violationsIn(state)).toEqual([]);
      }
      for (const { outcome } of randomPlay(state, seed))
        expect([outcome.refused, violationsIn(outcome.state)]).toEqual([undefined, []]);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(obeyed).toBeGreaterThan(600);
});
