import { expect, test } from 'vitest';
import { isHeldUp, stallsOf } from '../../src/orders/stalls';
import { describeClick } from '../../src/text/cards/describe-click';
import { pieceStatus } from '../../src/text/cards/piece-status';
import { groupStatus } from '../../src/text/stalls';
import { arrange, eventsIn, matchOn } from '../support/match';
import { at, foot, levelFrom, meadow, range, square } from '../support/test-battle';
import { playUnderOrders } from '../support/under-orders';

const find = (match, id) => match.view.pieces.find((other) => other.id === id);
const stallOf = (match, id) => stallsOf(match.view, match.orders).get(id);
const statusOf = (match, id) => pieceStatus(match.view, find(match, id), match.orders, stallOf(match, id));
const blowsBy = (match, id) => eventsIn(match).filter(({ type, by }) => type === 'attack' && by.id === id).length;

async function playRounds(match, rounds, before = () => {}) {
  for (let round = 0; round < rounds; round++) {
    before(round);
    while (match.endTurn());
    await match.playOpponent();
  }
}

/** A knight in a lane, with a footman between him and a breach. */
async function beyondTheEnemy() {
  const match = matchOn(levelFrom('33333333\n.k.F..2.\n33333333'), { side: 'defender' });
  await match.playOpponent();
  arrange(match, ({ board, pieces }) => {
    Object.assign(board.rows[1][6], { terrain: 'rubble', wall: { ...board.rows[1][6].wall, cubes: [] } });
    pieces[0].hp = 500;
  });
  return match;
}

test('a man whose work lies beyond the enemy fights whoever is in the way, and says why', async () => {
  const match = await beyondTheEnemy();
  match.order([1], { kind: 'action', action: 'barricade', target: square(6, 1) });
  await playRounds(match, 2);
  expect(blowsBy(match, 1)).toBeGreaterThanOrEqual(2);
  expect([statusOf(match, 1), match.orders.get(1).action]).toEqual(['Enemy in the way', 'barricade']);
});

test('a small crew whose target keeps moving still loads, and fires again', async () => {
  const level = levelFrom(meadow(30, 12), {
    attackers: [at('catapult-light', 0, 5)],
    defenders: [at('knight', 20, 0)],
  });
  const match = matchOn(level);
  arrange(match, ({ pieces }) => Object.assign(pieces[0], { loadLeft: 2 }));
  match.order([0], { kind: 'at-will' });
  await playRounds(match, 3, (round) => arrange(match, ({ pieces }) => Object.assign(pieces[1], { y: 4 + round * 3 })));
  expect(find(match, 0).loadLeft).toBe(0);
});

/** A catapult that has aimed at a knight, who has then stepped to another square. */
async function aimedAtKnight(order, to, loadLeft) {
  const level = levelFrom(meadow(40, 12), {
    attackers: [at('catapult-standard', 0, 5)],
    defenders: [at('knight', 30, 5)],
  });
  const match = matchOn(level);
  match.order([0], order);
  await playRounds(match, 1);
  arrange(match, ({ pieces }) => [Object.assign(pieces[0], { loadLeft }), Object.assign(pieces[1], to)]);
  return match;
}

test.each([
  ['stays', { kind: 'at-will' }, {}, 'At will · fires this turn', 1],
  ['steps beside its mark', { kind: 'at-will' }, { y: 6 }, 'Aiming anew', 0],
  ['comes too close', { kind: 'at-will' }, { x: 5 }, 'No target', 0],
  ['leaves', { kind: 'bombard', target: square(30, 5), until: 'vacated' }, { y: 9 }, 'Target gone or unsafe', 0],
])('an engine promises a shot only if it will make one: its target %s', async (_, order, to, status, shots) => {
  for (const loadLeft of [0, 1]) {
    const match = await aimedAtKnight(order, to, loadLeft);
    expect(statusOf(match, 0)).toBe(status);
    await playRounds(match, 1);
    expect(blowsBy(match, 0)).toBe(shots);
  }
});

test('a row of the roster gives one stall and how many have it, and a short crew is not held up', () => {
  const statuses = ['Gateway blocked', 'Holding', 'Way blocked', 'Gateway blocked'];
  expect(groupStatus(statuses, statuses[0])).toBe('Gateway blocked (2 of 4)');
  expect(['short-crew', 'gateway-taken'].map(isHeldUp)).toEqual([false, true]);
});

test('an engine’s status counts down to its shot, and names a short crew', async () => {
  const match = matchOn(levelFrom(range(30, 8, 24, '5'), { attackers: [at('catapult-standard', 0, 2)] }));
  arrange(match, ({ pieces: [engine] }) => Object.assign(engine, { crew: engine.crew.slice(0, 1), loadLeft: 0 }));
  match.order([0], { kind: 'bombard', target: foot(24, 3), until: 'gone', risky: false });
  const told = [];
  await playRounds(match, 5, () => told.push([statusOf(match, 0), blowsBy(match, 0)]));
  const fires = ['in 4 turns', 'in 3 turns', 'in 2 turns', 'next turn', 'this turn'];
  expect(told).toEqual(fires.map((when) => [`Crew 1/3 · fires ${when}`, 0]));
  expect([blowsBy(match, 0), stallOf(match, 0)]).toEqual([1, 'short-crew']);
});

test(
  'a standing order that gets nowhere for two turns running has a reason between them',
  { tags: 'long' },
  async () => {
    const [unexplained, reasons] = [[], new Set()];
    let idled = new Map();
    await playUnderOrders(({ where, view, orders, isFirst }) => {
      const [stalls, before] = [stallsOf(view, orders), isFirst ? new Map() : idled];
      for (const stall of stalls.values()) reasons.add(stall);
      return ({ acted, gateMoved, ordersAfter }) => {
        const strives = ([id, order]) => {
          const piece = view.pieces.find((other) => other.id === id);
          return piece && order.kind !== 'hold' && (order.kind !== 'at-will' || piece.kind === 'engine');
        };
        // An engine gets on when its carrier moves it, and a man at a gate when another works it.
        const getsOn = (id, order) =>
          acted.has(id) ||
          view.pieces.some((piece) => piece.id === id && piece.kind === 'engine' && acted.has(piece.aboard?.id)) ||
          (order.kind === 'gate' && gateMoved);
        const idle = ([id, order]) => !getsOn(id, order) && ordersAfter.get(id) === order;
        idled = new Map([...orders].filter(strives).filter(idle));
        for (const [id, order] of idled)
          if (before.get(id) === order && !stalls.has(id)) unexplained.push(`${where}: ${id} ${JSON.stringify(order)}`);
      };
    });
    expect(unexplained).toEqual([]);
    expect([...reasons]).toEqual(
      expect.arrayContaining(['enemy-in-way', 'queue', 'no-way-in', 'target-moved', 'short-crew']),
    );
  },
  120_000,
);

test('the card for work beyond the enemy warns that the way is blocked, unless there is a way round', async () => {
  const match = await beyondTheEnemy();
  const pointer = { pick: { spot: { x: 6, y: 1, z: 0 } }, mode: 'barricade', variant: 0 };
  const warning = () => describeClick({ ...pointer, view: match.view }, [find(match, 1)]).card.warning ?? '';
  expect(warning()).toContain('The enemy blocks the way.');
  arrange(match, ({ board }) => {
    for (const x of [2, 3, 4]) board.rows[0][x] = { ...board.rows[1][0] };
  });
  expect(warning()).not.toContain('blocks the way');
});

test('a crew that fires at will says when it has nobody to shoot', () => {
  const match = matchOn(
    levelFrom(meadow(12, 4), { attackers: [at('catapult-light', 0, 0)], defenders: [at('knight', 5, 1)] }),
  );
  arrange(match, ({ pieces }) => Object.assign(pieces[0], { loadLeft: 0 }));
  match.order([0], { kind: 'at-will' });
  expect(statusOf(match, 0)).toBe('No target');
});
