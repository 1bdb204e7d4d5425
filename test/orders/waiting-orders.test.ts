import { expect, test } from 'vitest';
import { stallsOf } from '../../src/orders/stalls';
import { arrange, eventsIn, matchOn } from '../support/match';
import { at, foot, levelFrom, piece, range } from '../support/test-battle';

const find = (match, id) => match.view.pieces.find((other) => other.id === id);
const march = (x, y) => ({ kind: 'march', to: { x, y, z: 0 } });
const CORRIDOR = ['3'.repeat(40), '.'.repeat(40), '.'.repeat(40), '3'.repeat(40)].join('\n');
const inCorridor = (...attackers) => matchOn(levelFrom(CORRIDOR, { attackers, defenders: [at('crewman', 39, 0)] }));

/** Ends some turns, and gives all that the player was stopped for. */
async function notices(match, rounds) {
  const texts = [];
  for (let round = 0; round < rounds; round++) {
    for (let notice = match.endTurn(); notice; notice = match.endTurn()) texts.push(notice.text ?? notice.stall);
    await match.playOpponent();
  }
  return texts;
}

test('a catapult behind marching rams waits for them without a word, and arrives', async () => {
  const match = inCorridor(at('catapult-light', 0, 1), at('ram-large', 2, 1), at('ram-large', 4, 1));
  match.order([0], march(8, 1));
  match.order([1], march(30, 1));
  match.order([2], march(34, 1));
  expect((await notices(match, 5)).filter((text) => /in-way/.test(text))).toEqual([]);
  expect(find(match, 0).x).toBe(8);
});

test('behind a friend who stands still, it says so once, and goes on when he has gone', async () => {
  const match = inCorridor(at('catapult-light', 0, 1), at('ram-large', 2, 1));
  expect(match.order([0], march(6, 1))).toEqual({ stall: 'friend-in-way', piece: 0 });
  expect([await notices(match, 2), match.orders.has(0)]).toEqual([[], true]);
  expect([...stallsOf(match.view, match.orders)]).toEqual([[0, 'friend-in-way']]);
  match.order([1], march(20, 1));
  await notices(match, 4);
  expect(find(match, 0).x).toBe(6);
});

test('a march is over for one who is as near as his company leaves room for', async () => {
  const match = inCorridor(at('ram-large', 0, 1), at('ram-large', 2, 1), at('ram-large', 4, 1));
  match.order([0, 1, 2], march(20, 1));
  expect((await notices(match, 5)).filter((text) => /in-way/.test(text))).toEqual([]);
  expect(match.orders.size).toBe(0);
});

test('an engine that spends its turn in arriving does not halt End turn, but stops Fast-forward', async () => {
  const match = inCorridor(at('ram-large', 0, 1));
  match.order([0], march(10, 1));
  const [halts, alerts] = [[], []];
  while (match.orders.has(0)) {
    halts.push(...(await notices(match, 1)));
    alerts.push(...match.needsPlayer().flatMap(({ text }) => text ?? []));
  }
  expect([find(match, 0).x, halts, alerts]).toEqual([10, [], ['Large ram: The march is over.']]);
});

test('a bombardment outlasts the smoke that hides its mark', async () => {
  const match = matchOn(
    levelFrom(range(24, 8, 16), { attackers: [at('ballista-light', 0, 2)], defenders: [at('knight', 23, 7)] }),
  );
  arrange(match, ({ board }) => board.hazards.push({ kind: 'smoke', x: 8, y: 3, z: 0, radius: 4, until: 4 }));
  const order = { kind: 'bombard', target: foot(16, 3), until: 'gone', risky: false };
  expect(match.order([0], order).stall).toBe('smoke');
  expect(await notices(match, 2)).toEqual([]);
  await notices(match, 2);
  expect(eventsIn(match).some(({ type }) => type === 'attack')).toBe(true);
});

test('a man whose place at a job is taken waits for it', async () => {
  const lane = ['3333333333', '..........', '3333333333'].join('\n');
  const match = matchOn(
    levelFrom(lane, {
      attackers: [at('footman', 0, 1), at('footman', 8, 1), at('footman', 9, 1)],
      defenders: [at('crewman', 0, 0)],
    }),
  );
  arrange(match, ({ pieces }) => Object.assign(pieces[2], { burning: true, hp: 500 }));
  match.order([0], { kind: 'action', action: 'douse', target: piece(2) });
  expect(match.orders.get(0)).toMatchObject({ action: 'douse' });
});
