import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endConditionFor } from '../../src/orders/engine-orders';
import { idleCrews } from '../../src/orders/idle-crews';
import { describeAlarms } from '../../src/text/alerts';
import { formatBreakdown } from '../../src/text/log/log-line';
import { narrateEvent } from '../../src/text/log/narrate';
import { eventsIn, matchOn } from '../support/match';
import { LEVELS } from '../support/shipped';
import { faces, foot, levelFrom, piece, range, TestBattle } from '../support/test-battle';

const bombard = (match, target) => ({
  kind: 'bombard',
  target,
  until: endConditionFor(match.view, target),
  risky: false,
});

/** Ends turns until one brings news, as Fast-forward does. */
async function advance(match) {
  while (match.isPlayersTurn) {
    const paused = match.endTurn();
    await match.playOpponent();
    const alarms = describeAlarms(match.needsPlayer(paused), match.view);
    if (alarms.length > 0) return alarms[0].text;
  }
  return null;
}

const battery = (...more) =>
  levelFrom(range(30, 8, 24, '2'), {
    attackers: [{ type: 'catapult-standard', at: [0, 2] }, ...more],
    defenders: [{ type: 'knight', at: [29, 7] }],
  });

test('a bombardment keeps itself up, and stops at the breach with the turn still open', async () => {
  const match = matchOn(battery());
  expect(idleCrews(match.view, match.orders)).toHaveLength(1);
  match.order([0], bombard(match, foot(24, 3)));
  expect(idleCrews(match.view, match.orders)).toEqual([]);
  expect(await advance(match)).toBe('A breach is open!');
  expect([match.view.round === match.view.breachedIn, match.isPlayersTurn, match.orders.size]).toEqual([true, true, 0]);
});

test('it goes on through the thickness of the wall, and not along it', async () => {
  const match = matchOn(
    levelFrom(range(30, 8, 24, '11'), {
      attackers: [{ type: 'catapult-standard', at: [0, 0] }],
      defenders: [{ type: 'knight', at: [30, 7] }],
    }),
  );
  match.order([0], bombard(match, foot(24, 3)));
  expect(await advance(match)).toBe('A breach is open!');
  expect(match.view.board.rows[3].slice(24, 26).map(({ terrain }) => terrain)).toEqual(['rubble', 'rubble']);
  expect(match.orders.size).toBe(0);
});

test('it holds its shot when friends have walked into the way', async () => {
  const match = matchOn(battery({ type: 'footman', at: [12, 3] }));
  const target = { kind: 'square', x: 23, y: 3 };
  match.order([0], bombard(match, target));
  match.order([1], { kind: 'march', to: { x: 23, y: 3, z: 0 } });
  expect(await advance(match)).toBe('Holding its shot: standard catapult. Move your men clear.');
});

test('a stone aimed at a man is not thrown at the square he has left', async () => {
  const match = matchOn(
    levelFrom(range(30, 4, 29), {
      attackers: [{ type: 'catapult-standard', at: [0, 0] }],
      defenders: [{ type: 'footman', at: [24, 1] }],
    }),
    { ai: 'normal' },
  );
  match.order([0], bombard(match, { kind: 'square', x: 24, y: 1 }));
  expect(await advance(match)).toMatch(/Nobody is to be seen on that square/);
});

test('a group marches over several turns, and gathers round the place', async () => {
  const match = matchOn(levelFrom(`F${'.'.repeat(30)}3\nF${'.'.repeat(30)}3\nF${'.'.repeat(30)}3`));
  match.order([0, 1, 2], { kind: 'march', to: { x: 28, y: 1, z: 0 } });
  expect(await advance(match)).toMatch(/march is over/);
  expect(match.view.pieces.map(({ x }) => x >= 27)).toEqual([true, true, true]);
});

test('archers shoot at will unless told to hold', () => {
  const shots = (hold) => {
    const match = matchOn(levelFrom('A.....k'));
    if (hold) match.order([0], { kind: 'hold' });
    match.endTurn();
    return eventsIn(match).filter(({ type }) => type === 'attack').length;
  };
  expect([shots(false), shots(true)]).toEqual([2, 0]);
});

test('whatever the orders, ending the turn always gets to the end of the battle', { tags: 'long' }, async () => {
  const wish = fc.record({
    kind: fc.constantFrom('hold', 'at-will', 'march', 'storm', 'attack', 'bombard', 'ram', 'gate', 'join'),
    id: fc.nat(40),
    x: fc.nat(37),
    y: fc.nat(23),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('outpost', 'defence'),
      fc.constantFrom('attacker', 'defender'),
      fc.array(wish, { minLength: 60, maxLength: 60 }),
      async (name, side, wishes) => {
        const match = matchOn(LEVELS[name], { ai: 'normal', side });
        await match.playOpponent();
        for (let press = 0; press < 60 && !match.view.result; press++) {
          const { kind, id, x, y } = wishes[press];
          const ids = match.view.pieces
            .filter((own) => own.side === side && own.id % 3 === id % 3)
            .map((own) => own.id);
          const target = kind === 'attack' ? piece(id) : foot(x, y);
          if (press < 12)
            match.order(ids, {
              kind,
              to: { x, y, z: 0 },
              target,
              until: 'gone',
              gate: 0,
              open: id % 2 === 0,
              engine: id % 4,
            });
          match.endTurn();
          await match.playOpponent();
        }
        expect(match.view.result).not.toBeNull();
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test('the log shows every roll with its working', () => {
  const field = new TestBattle(range(26, 8, 20), { attackers: [{ type: 'catapult-light', at: [0, 2] }] }).shoot(
    0,
    foot(20, 2),
    4,
    7,
    2,
    faces(4, 14),
  );
  const lines = field.emitted.flatMap(({ event }) => narrateEvent(event, 'attacker') ?? []);
  expect(lines.map(({ text }) => text)).toEqual([
    'Your light catapult misses the stone wall (4 + 9 = 13 against DC 15). It lands {10 ft} right (d8: 7, 1d4: 2).',
    'Stone: 4d6 = 14.',
    'The stone wall takes 6 (14 less hardness 8), leaving 39 hp.',
  ]);
  expect(formatBreakdown(lines[0].breakdown)).toBe(
    'd20 shows 4. Base attack +2, Engineering +7. Against Targeting DC 15.',
  );
});

test('a newcomer who batters, storms and does no more wins the first siege about as often as not', {
  tags: 'long',
}, async () => {
  let wins = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const match = matchOn(LEVELS.outpost, { ai: 'normal', seed });
    match.order([0, 1], bombard(match, foot(26, 7)));
    match.order([2], { kind: 'ram', target: foot(26, 12), until: 'broken', blow: null });
    while (!match.view.result && match.view.breachedIn === null) await advance(match);
    const men = match.view.pieces.filter(({ side, kind }) => side === 'attacker' && kind === 'soldier');
    match.order(
      men.map(({ id }) => id),
      { kind: 'storm', to: { x: 34, y: 11, z: 0 } },
    );
    while (!match.view.result) await advance(match);
    wins += Number(match.view.result.winner === 'attacker');
  }
  expect(wins).toBeGreaterThan(15);
});
