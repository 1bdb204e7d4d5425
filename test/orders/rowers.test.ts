import { expect, test } from 'vitest';
import { describeClick } from '../../src/text/cards/describe-click';
import { arrange, matchOn } from '../support/match';
import { at, levelFrom, strip } from '../support/test-battle';

test('a barge that has lost its crew can be sent on, and its cheapest passengers take the oars', async () => {
  const attackers = ['barge', 'knight', 'footman', 'footman'].map((type) => at(type, 0, 0));
  const match = matchOn(levelFrom(strip('~'.repeat(24), 5), { attackers }));
  arrange(match, ({ pieces }) => Object.assign(pieces[0], { crew: [] }));
  const pointer = { view: match.view, pick: { spot: { x: 20, y: 1, z: 0 } }, mode: 'auto', variant: 0 };
  const { intent } = describeClick(pointer, [match.view.pieces[0]]);
  match.order([0], intent.order);
  for (let round = 0; round < 2; round++) {
    while (match.endTurn());
    await match.playOpponent();
  }
  const [barge, ...passengers] = match.view.pieces;
  expect(barge.crew.every(({ type }) => type === 'footman')).toBe(true);
  expect(passengers.map(({ type }) => type)).toContain('knight');
  expect(barge.x).toBe(5);
});
