import { expect } from '@playwright/test';
import { test } from './player';

/** The catapult has half its crew. */
const SHORT_CREW = {
  format: 1,
  name: 'Short crew',
  map: Array.from({ length: 8 }, () => `${'.'.repeat(20)}#..`),
  attacker: {
    pieces: [
      { type: 'catapult-light', at: [0, 0], crew: 1 },
      { type: 'knight', at: [3, 6] },
    ],
  },
  defender: { pieces: [{ type: 'footman', at: [22, 7] }] },
  objective: { type: 'rout' },
  rounds: 4,
  fog: false,
};

test('folded actions keep their keys, and the missing and the stalled say why', async ({ page, player }) => {
  await player.open(SHORT_CREW);
  await player.button('Knight').click();
  const bar = page.getByRole('region', { name: 'Actions', exact: true });
  await expect(bar.getByRole('button', { name: 'Safe step' })).toBeHidden();
  await player.press('s');
  await expect(bar.getByRole('button', { name: 'Safe step' })).toHaveAttribute('aria-pressed', 'true');
  await player.press('Escape');
  await player.press(',');
  const more = page.getByRole('region', { name: 'More actions' });
  await expect(more.getByRole('button', { name: 'Trip, shove' })).toHaveAccessibleDescription(
    'No enemy is within reach.',
  );
  await player.press('Escape');
  await expect(more).toBeHidden();
  await player.act('Charge');
  await expect(bar.getByRole('button', { name: 'Charge' })).toHaveAttribute('aria-pressed', 'true');

  await player.button('Light catapult').click();
  await player.clickAt(20.5, 1.5);
  await expect(player.button('Light catapult')).toContainText(/Crew 1\/2 · fires in \d turns Send men to Join crew/);
  await player.pointAt(1, 1);
  await expect(player.card).toContainText('A short crew loads slowly');
  await player.press('n');
  await expect(page.getByRole('region', { name: 'Alarms' })).toContainText('Only three rounds remain.');
});
