import { expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { viewOf } from '../../src/battle/core/view';
import { AlertTracker } from '../../src/orders/alerts';
import { SIDES } from '../../src/rules/sides';
import { describeAlarms } from '../../src/text/alerts';
import { arrange, matchOn } from '../support/match';
import { mixedBattles } from '../support/mixed-battles';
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
    'Your fallen: archer ×2.',
    'Your light catapult needs orders.',
    'There is fighting hand to hand.',
  ]);
  expect(alarms[1].places.map(({ x, y }) => [x, y]).sort()).toEqual([
    [3, 0],
    [3, 4],
  ]);
  expect(alarms[2].pieces).toEqual([2]);
});

test('every kind of event that raises an alarm has words, though the log may have none for it', {
  tags: 'long',
}, () => {
  const worded = new Set();
  for (const { before, outcome } of mixedBattles().flat())
    for (const side of SIDES) {
      const [tracker, view] = [new AlertTracker(viewOf(before, side)), viewOf(outcome.state, side)];
      tracker.note(eventsFor(side, outcome.events));
      for (const alert of tracker.reasonsToStop(view, new Map(), null).filter((one) => 'event' in one)) {
        expect(describeAlarms([alert], view)).toHaveLength(1);
        worded.add(alert.event.type);
      }
    }
  expect([...worded]).toEqual(expect.arrayContaining(['moved', 'sighted', 'slain', 'attack']));
});
