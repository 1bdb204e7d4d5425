import { expect, test } from 'vitest';
import { pieceStatus } from '../../src/text/cards/piece-status';
import { arrange, eventsIn, matchOn } from '../support/match';
import { at, foot, levelFrom } from '../support/test-battle';

const WALL = 30;
const STORM = { kind: 'storm', to: { x: 38, y: 2, z: 0 } };
const find = (match, id) => match.view.pieces.find((other) => other.id === id);
const statuses = (match, ids) => ids.map((id) => pieceStatus(match.view, find(match, id), match.orders));

/** A wall with a way through its middle, and a knight far behind it. */
const walled = (middle, attackers, rest) =>
  levelFrom(
    ['3', middle, middle, '3', '3'].map((symbol) => `${'.'.repeat(WALL)}${symbol}${'.'.repeat(19)}`).join('\n'),
    { attackers, defenders: [at('knight', 49, 4)], ...rest },
  );

function strungOut(rest) {
  const men = [at('footman', 24, 2), at('footman', 1, 1), at('footman', 0, 2), at('archer', 4, 4)];
  const match = matchOn(walled(':', men, { legend: { ':': { wall: 'stone', height: 1 } }, ...rest }));
  arrange(match, ({ board }) => {
    for (const y of [1, 2]) Object.assign(board.rows[y][WALL], { terrain: 'rubble' }).wall.cubes = [];
  });
  match.order([0, 1, 2, 3], STORM);
  return match;
}

async function nextRound(match) {
  match.endTurn();
  await match.playOpponent();
}

test('stormers gather before the breach and go in together, with the bows behind them', async () => {
  const match = strungOut();
  const inside = () => [0, 1, 2, 3].map((id) => find(match, id).x >= WALL);
  expect(statuses(match, [0, 1, 3])).toEqual(['Gathering', 'Gathering', 'Covering']);
  await nextRound(match);
  expect([inside(), statuses(match, [0, 1])]).toEqual([Array(4).fill(false), ['Storming', 'Storming']]);
  await nextRound(match);
  expect(inside().slice(0, 3)).toEqual([true, true, true]);
  for (let round = 0; round < 2; round++) await nextRound(match);
  expect([inside()[3], statuses(match, [3])]).toEqual([true, ['Storming']]);
});

test('with the last rounds running out, nobody waits', () => {
  expect(find(strungOut({ rounds: 3 }), 0).x).toBeGreaterThan(WALL);
});

test('men told to storm go through a gate in the turn that it falls', () => {
  const gates = [{ id: 'gate', at: [WALL, 1], size: 'large', material: 'wood' }];
  const match = matchOn(walled('3', [at('ram-large', 28, 1), at('footman', 28, 4)], { gates }));
  arrange(match, ({ board }) => Object.assign(board.gates[0], { hp: Math.floor(board.gates[0].hp / 2) + 1 }));
  // Near enough to be readied against.
  arrange(match, ({ pieces }) => Object.assign(pieces[2], { x: 36 }));
  match.portFor('attacker').setOrder(0, { kind: 'ram', target: foot(WALL, 1), until: 'broken', blow: null });
  match.order([1], STORM);
  expect([find(match, 1).actions, statuses(match, [1])]).toEqual([2, ['Waiting to storm']]);
  expect(match.endTurn().text).toBe('A breach is open!');
  match.endTurn();
  expect([match.view.round, find(match, 1).x > WALL]).toEqual([1, true]);
});

/** Each round's place of every stormer, until one is at blows with those who wait behind the gap. */
async function stormUntilContact(drawing, to) {
  const match = matchOn(levelFrom(drawing));
  const own = () => match.view.pieces.filter(({ side }) => side === 'attacker');
  match.order(
    own().map(({ id }) => id),
    { kind: 'storm', to },
  );
  const rounds = [own()];
  while (!eventsIn(match).some(({ type }) => type === 'attack') && rounds.length < 8) {
    await nextRound(match);
    rounds.push(own());
  }
  return { rounds, firstBlow: eventsIn(match).find(({ type }) => type === 'attack') };
}

const foremost = (men, type) => Math.max(...men.filter((man) => man.type === type).map(({ x }) => x));

test('slow knights lead a storm through the gap, and the footmen are at their heels', async () => {
  const { rounds, firstBlow } = await stormUntilContact(
    `..FF..........................3..........
     K.FF............................f........
     K.FF............................f........
     ..FF..........................3..........`,
    { x: 39, y: 1, z: 0 },
  );
  for (const men of rounds.slice(0, -1)) expect(foremost(men, 'footman')).toBeLessThanOrEqual(foremost(men, 'knight'));
  expect(firstBlow.by.noun).toBe('knight');
  expect(Math.min(...rounds.at(-1).map(({ x }) => x))).toBeGreaterThan(24);
});

test('with no wall to gather at, a man who is far ahead still waits for the rest', async () => {
  const { rounds } = await stormUntilContact(
    `F........................................
     F.........................F...........f..
     F........................................`,
    { x: 40, y: 1, z: 0 },
  );
  expect(rounds[0].map(({ x }) => x)).toEqual([24, 24, 26, 24].map((x) => expect.closeTo(x, -0.7)));
});

test('nobody waits for a knight who cannot get past them in a passage', async () => {
  const passage = `K${'F'.repeat(12)}${'.'.repeat(20)}f`;
  const { firstBlow } = await stormUntilContact(passage, { x: 32, y: 0, z: 0 });
  expect(firstBlow.by.side).toBe('attacker');
});
