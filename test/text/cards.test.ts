import { expect, test } from 'vitest';
import { shotAt } from '../../src/battle/engines/shot';
import { followOrder } from '../../src/orders/follow-order';
import { strikeOdds } from '../../src/preview/odds';
import { describeClick } from '../../src/text/cards/describe-click';
import { inspectCard } from '../../src/text/cards/inspect-card';
import { oddsCard } from '../../src/text/cards/odds-card';
import { narrateEvents } from '../../src/text/log/narrate';
import { promptOn } from '../../src/util/prompts';
import { at, faces, foot, range, square, strip, TestBattle } from '../support/test-battle';

/** One engine before a palisade two cubes high, with a knight on top of it. */
const palisade = (type, loaded = true) =>
  new TestBattle(range(20, 9, 16, '='), { attackers: [at(type, 0, 3, { loaded })], defenders: [at('knight', 16, 4)] });

function cardOnFoot(field) {
  const pick = { spot: { x: 16, y: 4, z: 2 }, course: 0 };
  return describeClick({ view: field.view(), pick, mode: 'auto', variant: 0 }, [field.get(0)]).card;
}

test('alchemist’s fire needs fewer hits than a stone of the same dice, since it meets no hardness', () => {
  const [stone, fire] = [true, 'alchemists-fire'].map((shot) => cardOnFoot(palisade('catapult-light', shot)));
  expect(stone.figures.map(({ value }) => value)).toEqual(['75%', '9.0', '3.5']);
  // 4d6 reaches 30 in two rolls 38% of the time, and in three 98%.
  expect(fire.figures.map(({ value }) => value)).toEqual(['75%', '14.0', '2.6']);
});

test.each([
  ['ballista-gate-breaker', true],
  ['catapult-light', 'bomb'],
])('the card of a %s is about the cube that is pointed at, whatever else is caught', (type, shot) => {
  expect(cardOnFoot(palisade(type, shot)).title).toBe('Wood wall, bottom block');
});

test('grass under snow is called snow', () => {
  const titleIn = (weather) =>
    inspectCard(new TestBattle(strip('A..f', 1), { weather }).view(), { spot: { x: 1, y: 0, z: 0 } }).title;
  expect(['rain', 'snow'].map(titleIn)).toEqual(['Grass', 'Snow']);
});

test('cubes that one blast treats alike share a line of the log', () => {
  const field = palisade('catapult-light', 'alchemists-fire').shoot(0, foot(16, 1), 15, faces(4, 12));
  const lines = narrateEvents(
    field.emitted.map(({ event }) => event),
    'attacker',
  ).map(({ text }) => text);
  expect(lines.slice(-2)).toEqual(['The wood wall takes 12, leaving 18 hp. (×3)', 'The wood wall catches fire. (×3)']);
});

test('a springal goes on shooting at men who have stepped aside, until they are out of its burst', () => {
  const order = { kind: 'bombard', target: square(16, 4), until: 'vacated', risky: false };
  const next = (y) => {
    const field = palisade('springal-arrow').set(1, { y });
    return followOrder(field.view(), field.get(0), order);
  };
  expect(next(6)).toMatchObject({ type: 'aim' });
  expect(next(8)).toHaveProperty('stop');
});

test('a gallery with too few men to push it says so, and does not blame the ground', () => {
  const field = new TestBattle(range(20, 9, 16), { attackers: [at('gallery-large', 0, 3, { crew: ['sapper'] })] });
  const pick = { spot: { x: 16, y: 4, z: 3 }, course: 0 };
  expect(describeClick({ view: field.view(), pick, mode: 'auto', variant: 0 }, [field.get(0)]).prompt).toMatch(
    /^It needs a crew of 3 to move/,
  );
});

test('a cannon that has misfired holds its fire, unless it was ordered to shoot as it is', () => {
  const field = palisade('cannon').layOn(0, foot(16, 1)).set(0, { mishap: true });
  const order = { kind: 'bombard', target: foot(16, 1), until: 'gone', risky: false };
  expect(followOrder(field.view(), field.get(0), order).stop).toMatch(/may blow up/);
  expect(followOrder(field.view(), field.get(0), { ...order, broken: true }).type).toBe('fire');
});

test.each([
  ['a corner', 16, 1, /choose a thin, straight stretch/],
  ['a thick wall', 16, 6, /a way in takes 2 stacks in a row/],
  ['a thin wall', 16, 3, /^$/],
])('the card of %s says what a way in would take', (_, x, y, note) => {
  const walls = ['......', '======', '=.....', '=.....', '=.....', '==....', '==....', '==....'];
  const field = new TestBattle(walls.map((row) => '.'.repeat(16) + row).join('\n'), {
    attackers: [at('catapult-light', 0, 3)],
    defenders: [at('knight', 20, 4)],
  });
  const pick = { spot: { x, y, z: 2 }, course: 0 };
  const { card } = describeClick({ view: field.view(), pick, mode: 'auto', variant: 0 }, [field.get(0)]);
  expect(card.notes.filter((each) => promptOn('mouse', each).includes('way in')).join()).toMatch(note);
});

test('chain shot’s card puts its double damage down to the sail', () => {
  const field = new TestBattle(strip('..........~~~~', 6), {
    attackers: [at('cannon', 0, 1, { loaded: 'chain-shot' })],
    defenders: [at('barge', 10, 0)],
  });
  const card = oddsCard(
    field.view(),
    strikeOdds(field.view(), shotAt(field.view(), field.get(0), { kind: 'sail', id: 1 })),
  );
  expect(card.rows).toContainEqual({ name: 'Damage, ×2 to a sail', value: '12d6' });
});
