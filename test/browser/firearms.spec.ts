import { expect } from '@playwright/test';
import { test } from './player';

const LINE = [0, 1, 2, 3, 4, 5];

/** Fire lances in untrained hands misfire on 1 to 8, so a volley of six is all but sure of one. */
const VOLLEY = {
  format: 1,
  name: 'Volley',
  map: LINE.map(() => '.'.repeat(12)),
  types: { dummy: { base: 'crewman', hp: 200 } },
  attacker: { pieces: LINE.map((y) => ({ type: 'archer', at: [3, y], gun: { type: 'fire-lance' } })) },
  defender: { pieces: [{ type: 'dummy', at: [7, 2] }] },
  objective: { type: 'rout' },
  rounds: 5,
  fog: false,
};

test('a volley shows its risks, and a misfire breaks a gun', { tag: '@diorama' }, async ({ page, player }) => {
  await player.open(VOLLEY);
  await player.press('q');
  await player.pointAt(7.5, 2.5, 0.5);
  await player.toggleDetails();
  await expect(player.card).toContainText('Misfire on 1–8');
  await expect(player.card).toContainText('only if broken');
  await player.clickAt(7.5, 2.5, 0.5);
  await expect(page.getByRole('navigation').getByText('Gun damaged').first()).toBeVisible();
  await player.press('q');
  await expect(player.button(/^Repair/)).toBeVisible();
  const shots = (await player.rolls()).filter((line) => line.includes('fire lance'));
  expect(shots).toHaveLength(LINE.length);
  expect(shots.join()).toContain('misfires, and his fire lance is broken');
});
