import { expect } from '@playwright/test';
import { test } from './player';

test('settings take effect at once and are kept, and panels fold when the interface outgrows the window', async ({
  page,
  player,
}) => {
  const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);
  const dialog = page.getByRole('dialog', { name: 'Settings' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await player.button('Settings').click();
  expect(await styleOf(dialog, 'animationName')).toBe('none');
  await player.choose('Full');
  expect(await styleOf(dialog, 'animationName')).toBe('appear');
  for (const choice of ['Reduced', 'Map', 'Skip']) await player.choose(choice);

  await player.begin('outpost');
  expect((await player.camera()).look).toBe('map');
  await expect(player.log).toBeVisible();
  const before = Number.parseFloat(await styleOf(page.locator('html'), 'fontSize'));
  await player.fromMenu('Settings');
  await player.choose('150%');
  expect(Number.parseFloat(await styleOf(page.locator('html'), 'fontSize'))).toBeCloseTo(before * 1.5, 1);
  await player.button('Close').click();
  await player.button('Back to the battle').click();
  await expect(player.log).toBeHidden();
  await player.button(/^Log$/).click();
  await expect(player.log).toBeVisible();
  await player.button(/^View$/).click();
  await expect(player.log).toBeHidden();
  await expect(player.button('Zoom in')).toBeVisible();
});
