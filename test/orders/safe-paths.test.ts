import { expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { pathWalked } from '../../src/orders/movement/waypoints';
import { previewClick } from '../../src/preview/preview-click';
import { arrange, matchOn } from '../support/match';
import { at, levelFrom, meadow } from '../support/test-battle';

const spot = (x, y) => ({ x, y, z: 0 });
const squares = (spots) => spots.map(({ x, y }) => `${x},${y}`);
const matchWith = (attackers, defenders = [at('crewman', 59, 0)]) =>
  matchOn(levelFrom(meadow(60, 12), { attackers, defenders }));
const walked = ({ history }, id = 0) =>
  pathWalked(
    { id },
    history.entries.flatMap(({ events }) => eventsFor('attacker', events)),
  );

function preview({ view }, to, via, ids = [0]) {
  return previewClick(
    { view, pick: { spot: to }, mode: 'auto', variant: 0, via },
    ids.map((id) => view.pieces[id]),
  );
}

async function marchOut(match, { intent }) {
  match.order(
    intent.pieces.map(({ id }) => id),
    intent.order,
    intent.places,
  );
  let turns = 0;
  for (; match.orders.size > 0 && turns < 12; turns++) {
    match.endTurn();
    await match.playOpponent();
  }
  return turns;
}

test('a move goes round a readied pike and a fire, unless that would cost an action', () => {
  const match = matchWith([at('footman', 2, 5)], [at('pikeman', 6, 3)]);
  arrange(match, (state) => {
    Object.assign(state.pieces[1], { readied: true, reacted: true });
    state.board.hazards.push({ kind: 'fire', x: 6, y: 6, z: 0 });
  });
  const round = preview(match, spot(11, 5));
  expect(round.risk.readied).toBe(0);
  expect(squares(round.marks.paths[0].spots)).not.toContain('6,6');
  const hurried = preview(match, spot(8, 5));
  expect([hurried.left, hurried.risk.readied]).toEqual(['attack', 1]);
});

test('a march halts out of bowshot if it arrives as soon, and presses on if it would not', async () => {
  const haltFor = async (goal) => {
    const match = matchWith([at('footman', 0, 5)], [at('archer', 38, 5)]);
    const march = preview(match, spot(goal, 5));
    const turns = await marchOut(match, march);
    expect(match.view.pieces[0]).toMatchObject(spot(goal, 5));
    const shown = march.marks.paths[0].spots.slice(1);
    expect(squares(walked(match).slice(0, shown.length))).toEqual(squares(shown));
    return [shown.at(-1).x, turns];
  };
  expect(await haltFor(18)).toEqual([7, 2]);
  expect(await haltFor(24)).toEqual([12, 2]);
});

test('a move goes through its waypoints, and over a friend who stands on one', () => {
  const match = matchWith([at('footman', 2, 5), at('footman', 4, 2)]);
  const { kind, intent, marks } = preview(match, spot(6, 5), [spot(4, 2)]);
  expect(kind).toBe('move');
  match.command(intent.commands);
  expect(squares(walked(match))).toEqual(squares(marks.paths[0].spots.slice(1)));
  expect(squares(walked(match))).toContain('4,2');
});

test.each([
  ['a man', [at('footman', 2, 1)]],
  ['a ram', [at('ram-large', 2, 1)]],
  ['a group', [at('footman', 2, 1), at('footman', 2, 2), at('archer', 1, 1)]],
])('%s marches through each waypoint in turn, even back the way that it came', async (_, attackers) => {
  const [match, ids, via] = [matchWith(attackers), [...attackers.keys()], [spot(4, 9), spot(20, 9)]];
  const march = preview(match, spot(8, 4), via, ids);
  expect(march.intent.order.via).toEqual(via);
  const turns = await marchOut(match, march);
  expect(match.orders.size).toBe(0);
  expect(Math.abs(turns - 1 - march.turns)).toBeLessThanOrEqual(1);
  for (const id of ids) {
    expect(squares(walked(match, id)).filter((square) => squares(via).includes(square))).toEqual(squares(via));
    expect(match.view.pieces[id]).toMatchObject(march.intent.places?.get(id) ?? spot(8, 4));
  }
  const shown = march.marks.paths.find(({ later }) => !later)?.spots.slice(1) ?? [];
  expect(squares(walked(match).slice(0, shown.length))).toEqual(squares(shown));
});
