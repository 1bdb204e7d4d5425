import { expect, test } from 'vitest';
import { battleStats } from '../../src/match/history/battle-stats';
import { stallsOf } from '../../src/orders/stalls';
import { describeClick } from '../../src/text/cards/describe-click';
import { defeatTip } from '../../src/text/defeat-tip';
import { arrange, matchOn } from '../support/match';
import { LEVELS } from '../support/shipped';

const begin = () => matchOn(LEVELS.defence, { side: 'defender' });
const gateOf = (match) => match.view.board.gates[0];
const own = (match, type) => match.view.pieces.filter((piece) => piece.side === 'defender' && piece.type === type);
const pick = { spot: { x: 16, y: 14, z: 1 } };
const click = (match, variant = 0) =>
  describeClick({ view: match.view, pick, mode: 'auto', variant }, own(match, 'footman'));
const give = (match, { intent }) =>
  match.order(
    intent.pieces.map(({ id }) => id),
    intent.order,
    intent.places,
  );
const stand = (match, { id }, x, y) =>
  arrange(match, ({ pieces }) =>
    Object.assign(
      pieces.find((piece) => piece.id === id),
      { x, y, z: 1 },
    ),
  );

test('a defender’s click on his open gate shuts it, as soon as the card says', () => {
  const match = begin();
  expect(click(match).card).toMatchObject({
    title: 'Shut the gate',
    lead: '3 men work it from inside. It can be shut this turn.',
  });
  give(match, click(match));
  expect(gateOf(match).open).toBe(false);
});

test('men who were marched into the gateway step out, and the gate shuts when the card says', async () => {
  const match = begin();
  give(match, click(match, 1));
  expect(own(match, 'footman').filter(({ x }) => x === 16)).toHaveLength(2);
  expect(click(match).card.lead).toMatch(/shut next turn/);
  give(match, click(match));
  match.endTurn();
  await match.playOpponent();
  expect(gateOf(match).open).toBe(true);
  match.endTurn();
  expect(gateOf(match).open).toBe(false);
});

test('a man who is not selected steps out too, though there is no room at the bar', () => {
  const match = begin();
  const [first, second] = own(match, 'knight');
  stand(match, first, 16, 14);
  stand(match, second, 15, 16);
  const order = describeClick(
    { view: match.view, pick: { spot: { x: 16, y: 15, z: 1 } }, mode: 'auto', variant: 0 },
    own(match, 'footman'),
  );
  expect(order.card.notes).toContain('1 man steps out of the gateway first.');
  give(match, order);
  expect(gateOf(match).open).toBe(false);
});

test('an enemy in the gateway is warned of, and is why the work stalls', () => {
  const match = begin();
  stand(
    match,
    match.view.pieces.find(({ side, type }) => side === 'attacker' && type === 'footman'),
    16,
    15,
  );
  const order = click(match);
  expect(JSON.stringify(order.card)).toContain('It cannot shut until the gateway is clear.');
  give(match, order);
  expect([...stallsOf(match.view, match.orders).values()]).toEqual(Array(3).fill('gateway-taken'));
});

test('a defender who loses with his gate open is told so', () => {
  const match = begin();
  const tip = () =>
    defeatTip({ ...match.view, result: { winner: 'attacker', reason: 'captured' } }, battleStats(match.history));
  expect(tip()).toMatch(/^The gate was left open/);
  give(match, click(match));
  expect(tip()).toMatch(/cannot be taken while/);
});
