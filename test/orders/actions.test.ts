import { expect, test } from 'vitest';
import { idleCrews } from '../../src/orders/idle-crews';
import { arrange, matchOn } from '../support/match';
import { levelFrom, piece, range, square } from '../support/test-battle';

const actionOrder = (name, target, rest) => ({ kind: 'action', action: name, target, ...rest });
const at = (type, x, y, rest) => ({ type, at: [x, y], ...rest });
const find = (match, id) => match.view.pieces.find((other) => other.id === id);

/** Ends turns until the orders bring news, or some rounds have gone by. */
async function play(match, rounds = 8) {
  for (let round = 0; round < rounds; round++) {
    const notice = match.endTurn();
    if (notice) return notice.text;
    await match.playOpponent();
  }
  return null;
}

const siege = (...attackers) => levelFrom(range(24, 8, 16), { attackers, defenders: [at('knight', 23, 7)] });

test('a ladder is carried up and raised, and the turn stays open for the stormers', async () => {
  const match = matchOn(siege(at('ladder-large', 0, 2), at('footman', 12, 6)));
  match.order([0], actionOrder('raise', square(16, 3)));
  expect(await play(match)).toMatch(/way onto the wall/);
  match.order([1], { kind: 'march', to: { x: 16, y: 0, z: 3 } });
  await play(match, 2);
  expect(find(match, 1)).toMatchObject({ x: 16, y: 0, z: 3 });
});

test('a ladder that is too short says so', () => {
  const match = matchOn(
    levelFrom(range(24, 8, 16, '5'), { attackers: [at('ladder-large', 0, 2)], defenders: [at('knight', 23, 7)] }),
  );
  expect(match.order([0], actionOrder('raise', square(16, 3))).text).toBe(
    'Large ladder: It is {20 ft} long, and the wall is {25 ft} high.',
  );
});

test('a rider who is sent to the wall stays aboard until the ramp is down', async () => {
  const match = matchOn(siege(at('tower-large', 2, 2), at('footman', 2, 2)));
  match.order([1], { kind: 'storm', to: { x: 16, y: 7, z: 3 } });
  match.order([0], actionOrder('raise', square(16, 3)));
  await play(match, 2);
  expect([find(match, 1).aboard?.id, match.view.board.works]).toEqual([0, []]);
  await play(match, 3);
  expect(idleCrews(match.view, match.orders)).toEqual([]);
  expect(find(match, 1)).toMatchObject({ aboard: null, x: 16, y: 7, z: 3 });
});

test('a gallery needs no order of its own while its ram has one', () => {
  const match = matchOn(siege(at('gallery-large', 2, 2), at('ram-large', 2, 2)));
  expect(idleCrews(match.view, match.orders).map(({ type }) => type)).toEqual(['ram-large']);
  match.order([1], { kind: 'ram', target: { ...square(16, 3), course: 0 }, until: 'gone', blow: null });
  expect([find(match, 0).x, idleCrews(match.view, match.orders)]).toEqual([8, []]);
});

test('sappers dig on through a thick wall', async () => {
  const drawing = Array.from({ length: 6 }, () => '......11....').join('\n');
  const match = matchOn(
    levelFrom(drawing, {
      attackers: [at('gallery-large', 0, 2, { crew: ['sapper', 'sapper', 'sapper'] })],
      defenders: [at('knight', 11, 5)],
    }),
  );
  match.order([0], actionOrder('dig', square(6, 2)));
  await play(match, 25);
  expect(match.view.breachedIn).not.toBeNull();
});

test('a man sent through the postern does not come straight back', async () => {
  const options = {
    attackers: [at('knight', 0, 0)],
    defenders: [at('footman', 20, 4)],
    posterns: [{ at: [16, 4] }],
    first: 'defender',
  };
  const match = matchOn(levelFrom(range(24, 8, 16), options), { side: 'defender' });
  match.order([1], actionOrder('postern', square(16, 4), { once: true }));
  await play(match, 2);
  expect([find(match, 1).x, match.orders.size]).toEqual([15, 0]);
});

test('neither a change of shot nor a repair cancels a bombardment', async () => {
  const match = matchOn(
    siege(at('catapult-light', 0, 2, { shot: { 'smoke-shot': 1 }, crew: ['master-engineer', 'crewman'] })),
  );
  match.order([0], { kind: 'bombard', target: square(16, 3), until: 'gone', risky: false });
  expect(match.command([{ type: 'load', piece: 0, munition: 'smoke-shot' }])).toBeNull();
  expect(match.orders.get(0).kind).toBe('bombard');
  match.order([0], actionOrder('repair', piece(0)));
  expect(match.orders.get(0).kind).toBe('bombard');
});

test('a repair order ends when the engine is whole', () => {
  const match = matchOn(siege(at('catapult-light', 0, 2)));
  expect(match.order([0], actionOrder('repair', piece(0))).text).toBe('Light catapult: It is ready for use again.');
});

const moated = (attackers, defenders) =>
  levelFrom(Array.from({ length: 8 }, (_, y) => `............~~~~3${y === 7 ? '/' : '.'}......`).join('\n'), {
    attackers,
    defenders,
  });

test('riders fight along a corvus that is blocked, and never climb down to wait', async () => {
  const guards = [0, 1, 2, 3, 4, 5].map((y) => at('archer', 16, y));
  const match = matchOn(
    moated([at('tower-large', 8, 2), at('corvus', 8, 2), at('knight', 8, 2), at('knight', 5, 2)], guards),
  );
  match.order([2, 3], { kind: 'storm', to: { x: 22, y: 2, z: 0 } });
  match.order([1], actionOrder('raise', square(16, 2)));
  await play(match, 1);
  expect([2, 3].map((id) => find(match, id)).every(({ aboard, x }) => aboard || x >= 16)).toBe(true);
  await play(match, 6);
  expect(Math.min(find(match, 2).x, find(match, 3).x)).toBeGreaterThanOrEqual(16);
});

test('men told to storm follow a ladder over a narrow bridge, and both crews join them', async () => {
  const match = matchOn(
    moated([at('bridge-large', 8, 2), at('ladder-large', 4, 2), at('footman', 0, 0)], [at('knight', 23, 0)]),
  );
  match.order([2], { kind: 'storm', to: { x: 20, y: 6, z: 0 } });
  match.order([0], actionOrder('raise', square(12, 2)));
  await play(match, 4);
  expect(match.order([1], actionOrder('raise', square(16, 2)))).toBeNull();
  await play(match, 9);
  const men = match.view.pieces.filter(({ side }) => side === 'attacker');
  expect(men.map(({ x }) => x > 16)).toEqual(Array(7).fill(true));
});

test('two ladders that are sent to one place go up side by side', async () => {
  const match = matchOn(siege(at('ladder-large', 4, 1), at('ladder-large', 0, 4)));
  for (const id of [0, 1]) match.order([id], actionOrder('raise', square(16, 3)));
  for (let pause = 0; pause < 3; pause++) await play(match, 3);
  expect(match.view.board.works.map(({ kind }) => kind)).toEqual(['ladder', 'ladder']);
});

test('a rider who is waiting to storm takes over a corvus that has no crew', async () => {
  const riders = [at('corvus', 8, 2, { crew: 0 }), at('knight', 8, 2), at('footman', 8, 2)];
  const match = matchOn(moated([at('tower-large', 8, 2), ...riders], [at('knight', 23, 0)]));
  match.order([1], actionOrder('raise', square(16, 2)));
  match.order([2, 3], { kind: 'storm', to: { x: 20, y: 6, z: 0 } });
  await play(match, 6);
  expect([find(match, 1).crew.map(({ type }) => type), find(match, 2).aboard]).toEqual([['footman'], null]);
});

test('a bombardment goes on after a repair', async () => {
  const match = matchOn(siege(at('catapult-light', 0, 2, { crew: ['master-engineer', 'crewman'] })));
  arrange(match, ({ pieces }) => Object.assign(pieces[0], { mishap: true }));
  match.order([0], { kind: 'bombard', target: square(16, 3), until: 'gone', risky: false });
  match.order([0], actionOrder('repair', piece(0)));
  await play(match, 6);
  expect([find(match, 0).mishap, match.orders.get(0).kind]).toEqual([false, 'bombard']);
});

test('a man who is sent to a fire goes on to the one beside it', async () => {
  const options = { attackers: [at('knight', 0, 0)], defenders: [at('footman', 20, 4)], first: 'defender' };
  const match = matchOn(levelFrom(range(24, 8, 16, '='), options), { side: 'defender' });
  const hazards = [2, 5].map((y) => ({ kind: 'fire', x: 16, y }));
  arrange(match, ({ board }) => Object.assign(board, { hazards }));
  match.order([1], actionOrder('douse', square(16, 2)));
  await play(match, 14);
  expect(match.view.board.hazards).toEqual([]);
});

test('a bomb cannot be shot out of its bearers’ hands', () => {
  const match = matchOn(
    levelFrom(range(24, 8, 22), { attackers: [at('cannon', 0, 2)], defenders: [at('bomb', 12, 2)] }),
  );
  expect(match.command([{ type: 'aim', piece: 0, target: piece(1) }]).text).toMatch(/total cover from the bearers/);
});

test('a notice that says where to point has its wording for each device', () => {
  const match = matchOn(
    levelFrom(range(24, 8, 16), { attackers: [at('ladder-large', 0, 2)], defenders: [at('knight', 23, 7)] }),
  );
  const { text } = match.command([{ type: 'action', piece: 0, action: 'raise', target: square(2, 2) }]);
  expect([text.mouse, text.touch]).toEqual([expect.stringMatching(/^Point at /), expect.stringMatching(/^Tap /)]);
});
