import { expect } from '@playwright/test';
import { test } from './player';

const OTHER_UNITS = /\d (ft|squares?)\b/;

test('one unit is used throughout, and a game master’s table opens in feet with its details', async ({
  page,
  player,
}) => {
  await player.begin('outpost');
  await player.fromMenu('Settings');
  await player.choose('Words');
  await page.getByRole('radio', { name: 'Metres' }).first().check();
  await player.button('Close').click();
  await player.button('Back to the battle').click();
  await player.press('Tab');
  await expect(player.card).toContainText(/Range15 to \d+ m/);
  await expect(player.card).not.toContainText('Armour class');
  await player.card.getByRole('button', { name: 'Details' }).click();
  await expect(player.card).toContainText(/Armour class.*Range increment45 m/);
  await expect(page.locator('body')).not.toContainText(OTHER_UNITS);
  await player.card.getByRole('link', { name: 'Range increment' }).click();
  await expect(page.getByRole('dialog')).toContainText(/\d m\b/);
  await expect(page.locator('body')).not.toContainText(OTHER_UNITS);

  await player.button('Close').click();
  await player.press('q');
  await player.press('F2');
  await expect(page.getByRole('complementary', { name: 'Hint' })).toBeVisible();
  await expect(page.locator('body')).not.toContainText(OTHER_UNITS);

  await player.begin('outpost', /^Game master/);
  await player.press('Tab');
  await expect(player.card).toContainText(/Armour class.*Range increment150 ft/);
});
