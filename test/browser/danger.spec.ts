import { expect } from '@playwright/test';
import { test } from './player';

const UNDER_THE_BOWS = {
  format: 1,
  name: 'Under the bows',
  map: Array(9).fill('.'.repeat(16)),
  attacker: { pieces: [{ type: 'archer', at: [1, 4] }] },
  defender: { pieces: [2, 6].map((y) => ({ type: 'archer', at: [14, y] })) },
  objective: { type: 'rout' },
  rounds: 5,
  fog: false,
};

test('the threat, a move’s danger, the sight and a waypoint are all to be had with mouse and keys', async ({
  page,
  player,
}) => {
  const [card, legend] = [
    page.getByRole('complementary', { name: 'Odds' }),
    page.getByText('Likely damage to your archer'),
  ];
  await player.open(UNDER_THE_BOWS);
  await player.button('Threat').click();
  await expect(legend).toBeVisible();
  await player.pointAt(7.5, 4.5);
  await expect(card).toContainText('2 bows reach here');
  await expect(card).toContainText('Their archer ×2');
  await page.keyboard.press('Shift+T');
  await expect(legend).toBeHidden();

  await player.pointAt(14.5, 2.5);
  await expect(card).toContainText('Next turn he can shoot your archer');

  await player.clickAt(1.5, 4.5);
  await page.keyboard.press('Shift+S');
  await player.pointAt(4.5, 4.5);
  await expect(card).toContainText('From here your archer could attack 2 enemies');
  await expect(card).toContainText('Move 3 squares');

  await page.keyboard.down('Shift');
  await player.clickAt(1.5, 1.5);
  await page.keyboard.up('Shift');
  await player.pointAt(4.5, 4.5);
  await expect(card).toContainText('Move 7 squares');
  await page.keyboard.press('Escape');
  await expect(card).toContainText('Move 3 squares');
});
