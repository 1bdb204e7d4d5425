import { expect, test } from 'vitest';
import { boxOf } from '../../src/battle/core/pieces';
import { squaresOf } from '../../src/grid/square';
import { previewClick } from '../../src/preview/preview-click';
import { describeClick } from '../../src/text/cards/describe-click';
import { arrange, matchOn } from '../support/match';
import { at, levelFrom, meadow, strip } from '../support/test-battle';

const LETTERS = { footman: 'F', pikeman: 'P', archer: 'A', knight: 'K', lancer: 'L' };
const pickAt = (x, y, z = 0) => ({ spot: { x, y, z } });
const ownMen = ({ view }) => view.pieces.filter(({ side }) => side === view.side);
const whereAre = (men) => Object.fromEntries(men.map(({ id, x, y, z }) => [id, [x, y, z]]));

function pointerAt(match, pick, more) {
  return { view: match.view, pick, mode: more?.lineStart ? 'line' : 'auto', variant: 0, orders: match.orders, ...more };
}
const preview = (match, pick, more, men = ownMen(match)) => previewClick(pointerAt(match, pick, more), men);

/** The ghosts, drawn in the smallest box that holds them, after its top left. */
function picture({ marks }) {
  const squares = marks.formation.ghosts.flatMap((ghost) =>
    squaresOf(boxOf(ghost)).map((square) => ({ ...square, ghost })),
  );
  const [xs, ys] = ['x', 'y'].map((axis) => squares.map((square) => square[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const rows = Array.from({ length: Math.max(...ys) - top + 1 }, () => Array(Math.max(...xs) - left + 1).fill('.'));
  for (const { x, y, ghost } of squares) rows[y - top][x - left] = LETTERS[ghost.type];
  return [`${left},${top}`, ...rows.map((row) => row.join(''))];
}

async function carryOut(match, { intent }) {
  match.order(
    intent.pieces.map(({ id }) => id),
    intent.order,
    intent.places,
  );
  for (let round = 0; round < 12 && match.orders.size > 0; round++) {
    match.endTurn();
    await match.playOpponent();
  }
}

const host = (more = []) =>
  matchOn(
    levelFrom(`FFFF${'.'.repeat(26)}\nKPPAA${'.'.repeat(25)}\n${meadow(30, 10)}`, {
      defenders: [at('footman', 29, 5), ...more],
    }),
  );

test('a drawn line has armour in its middle, pikes behind it and bows last, and faces the enemy unless it is turned', () => {
  const line = { lineStart: pickAt(10, 4) };
  expect(picture(preview(host(), pickAt(10, 6), line))).toEqual(['8,4', 'APF', 'FPK', 'AFF']);
  expect(picture(preview(host(), pickAt(10, 6), { ...line, variant: 1 }))).toEqual(['10,4', 'FPA', 'KPF', 'FFA']);
  const { card } = describeClick(pointerAt(host(), pickAt(10, 6), line), ownMen(host()));
  expect([card.lead, card.facts[0].value]).toEqual(['They stand in line, facing east.', '2 footmen, 1 knight']);
});

test('pikes take the front against horse', () => {
  const match = host([at('lancer', 26, 7)]);
  expect(picture(preview(match, pickAt(10, 5), { lineStart: pickAt(10, 4) })).map((row) => row.at(-1))).toEqual([
    '4',
    'P',
    'P',
  ]);
});

test('a line that is longer than the men are many is spread from end to end, and their paths do not cross', () => {
  const match = matchOn(
    levelFrom(`${strip(`F${'.'.repeat(19)}`, 3)}\n${meadow(20, 6)}`, { defenders: [at('footman', 19, 4)] }),
  );
  expect(whereAre(preview(match, pickAt(6, 0), { lineStart: pickAt(6, 8) }).marks.formation.ghosts)).toEqual({
    0: [6, 0, 0],
    1: [6, 4, 0],
    2: [6, 8, 0],
  });
});

const CASTLE = `
  .......22.........
  .......22.........
  .......22.........
  .......22/........
  .......22.........
  .......22.........
  .......2..........
  .......2..........
  .......2..........
  .......22.........`;

const castle = (defenders) =>
  matchOn(
    levelFrom(CASTLE, {
      gates: [{ id: 'gate', at: [7, 6], size: 'huge', material: 'wood' }],
      attackers: [at('footman', 0, 0)],
      defenders,
    }),
    { side: 'defender' },
  );

test('three pikemen sent to a gate, or near it, stand in a line across it', async () => {
  const match = castle([at('pikeman', 15, 0), at('pikeman', 16, 1), at('pikeman', 14, 9)]);
  await match.playOpponent();
  expect(picture(preview(match, pickAt(7, 6, 2)))).toEqual(['8,6', 'P', 'P', 'P']);
  expect(picture(preview(match, pickAt(10, 8)))).toEqual(['10,6', 'P', 'P', 'P']);
});

test('archers sent to a wall line the edge that faces the enemy', async () => {
  const match = castle([at('archer', 15, 0), at('archer', 16, 1), at('archer', 14, 9)]);
  await match.playOpponent();
  const sent = preview(match, pickAt(8, 2, 2));
  expect(picture(sent)).toEqual(['7,1', 'A', 'A', 'A']);
  await carryOut(match, sent);
  expect(whereAre(ownMen(match))).toEqual(whereAre(sent.marks.formation.ghosts));
});

test('a second group keeps off the places that the first is marching to', () => {
  const match = host();
  const [first, second] = [ownMen(match).slice(0, 4), ownMen(match).slice(4)];
  const { intent, marks } = preview(match, pickAt(22, 5), {}, first);
  match.order(
    first.map(({ id }) => id),
    intent.order,
    intent.places,
  );
  const ghosts = [...marks.formation.ghosts, ...preview(match, pickAt(22, 5), {}, second).marks.formation.ghosts];
  expect(new Set(ghosts.map(({ x, y }) => `${x} ${y}`)).size).toBe(9);
});

test('a man at blows is left out, and the card says so', () => {
  const match = host([at('footman', 5, 2)]);
  const { card, intent } = describeClick(pointerAt(match, pickAt(12, 8)), ownMen(match));
  expect([intent.pieces.length, card.warning]).toEqual([8, expect.stringContaining('1 man is at blows')]);
});

test('an enemy who is not seen changes nobody’s place', () => {
  const level = levelFrom(`FFP.......3..\n${strip('..........3..', 8)}`, {
    defenders: [at('lancer', 11, 0)],
    fog: true,
  });
  const [plain, moved] = [matchOn(level), matchOn(level)];
  arrange(moved, ({ pieces }) => Object.assign(pieces[3], { y: 7 }));
  expect(plain.view.pieces).toHaveLength(3);
  expect(picture(preview(moved, pickAt(5, 4)))).toEqual(picture(preview(plain, pickAt(5, 4))));
});

const BROKEN_GROUND = `
  FFKP..............~.
  FFAP.....%%.......~.
  AAF......%%..2....~.
  .............2....~.
  .......~~....2....~.
  .......~~.........~.
  ...........TT.....~.
  ..................~.
  ....22............~.
  ..................~.`;

async function expectEveryoneOnHisGhost(seed) {
  const match = matchOn(
    levelFrom(BROKEN_GROUND, { attackers: [at('lancer', 0, 5)], defenders: [at('footman', 19, 9)] }),
  );
  const anywhere = (n) => pickAt((seed * 7 + n * n * 5 + n * seed) % 13, (seed * 3 + n * 7 + seed * seed) % 8);
  const line = { lineStart: seed % 3 ? anywhere(1) : undefined };
  // The second order turns the formation about where it stands, so that men must change places.
  for (const variant of [0, line.lineStart ? 1 : 2]) {
    const sent = preview(match, anywhere(2), { ...line, variant });
    if (!sent.intent || sent.kind !== 'formation') continue;
    await carryOut(match, sent);
    expect(whereAre(ownMen(match)), `seed ${seed}`).toEqual(whereAre(sent.marks.formation.ghosts));
  }
}

test('every man ends on his ghost', () => expectEveryoneOnHisGhost(1));

test('every man ends on his ghost, wherever the line is drawn', { tags: 'long' }, async () => {
  for (let seed = 2; seed < 60; seed++) await expectEveryoneOnHisGhost(seed);
});

test('orders that pause for the page come to the same end, and are undone as one', () => {
  const [paused, plain] = [host(), host()];
  const { order, pieces, places } = preview(plain, pickAt(8, 5)).intent;
  paused.shouldPause = () => true;
  for (const match of [paused, plain])
    match.order(
      pieces.map(({ id }) => id),
      order,
      places,
    );
  expect([paused.isPaused, whereAre(ownMen(paused))]).toEqual([true, whereAre(ownMen(host()))]);
  while (paused.isPaused) paused.resume();
  expect(paused.history.snapshot).toEqual(plain.history.snapshot);
  paused.undo();
  expect(paused.history.length).toBe(0);
});
