import { expect, test } from 'vitest';
import { describeAlarms } from '../../src/text/alerts';
import { arrange, matchOn } from '../support/match';
import { at, levelFrom, meadow } from '../support/test-battle';

test('every alarm of a round is named, the gravest first, with like ones merged and each with its place', async () => {
  const [archers, knights] = [[0, 4].map((y) => at('archer', 3, y)), [0, 4].map((y) => at('knight', 4, y))];
  const reserve = [1, 2, 3, 4, 5, 6].map((y) => at('footman', 39, y));
  const level = levelFrom(meadow(40, 10), {
    attackers: [...archers, at('catapult-light', 30, 8), ...reserve],
    defenders: knights,
    rounds: 4,
  });
  const match = matchOn(level, { ai: 'normal' });
  arrange(match, ({ pieces }) => {
    for (const archer of pieces.slice(0, 2)) Object.assign(archer, { hp: 1, prone: true, actions: 0 });
  });
  match.endTurn();
  await match.playOpponent();
  const alarms = describeAlarms(match.needsPlayer(), match.view);
  expect(alarms.map(({ text }) => text)).toEqual([
    'Only three rounds remain.',
    'You lose: archer ×2.',
    'Your light catapult needs orders.',
    'There is fighting hand to hand.',
  ]);
  expect(alarms[1].places.map(({ x, y }) => [x, y]).sort()).toEqual([
    [3, 0],
    [3, 4],
  ]);
  expect(alarms[2].pieces).toEqual([2]);
});
