import { expect, test } from 'vitest';
import { strengthOf } from '../../src/battle/core/pieces';
import { menAtStart, startBattle } from '../../src/battle/core/start';
import { readLevel } from '../../src/level/read-level';
import { SIDES } from '../../src/rules/sides';
import { LEVELS } from '../support/shipped';

const SIEGES = import.meta.glob('../../levels/campaign/*.json', { query: '?raw', import: 'default', eager: true });

test('the briefing counts the men whom the banner does, on every level', { tags: 'long' }, () => {
  const sieges = Object.entries(SIEGES).filter(([path]) => !path.endsWith('/campaign.json'));
  for (const level of [...Object.values(LEVELS), ...sieges.map(([, text]) => readLevel(text).level)]) {
    const state = startBattle(level, 1);
    expect(
      SIDES.map((side) => menAtStart(level, side)),
      level.name,
    ).toEqual(SIDES.map((side) => strengthOf(state, side)));
  }
});

test('crews are counted', () => {
  const { level } = readLevel(SIEGES['../../levels/campaign/tansy-mill.json']);
  expect(menAtStart(level, level.playAs)).toBe(26);
});
