import { expect } from '@playwright/test';
import { test } from './player';

test('a hint picks a piece, is carried out, and can be taken back', async ({ page, player }) => {
  const hint = page.getByRole('complementary', { name: 'Hint' });
  await player.begin('outpost');
  await player.button('Hint').click();
  await expect(hint).toContainText('Aim at');
  await expect(hint).toContainText('to hit');
  await expect(page.getByRole('region', { name: 'Actions' })).toBeVisible();
  const advice = await hint.textContent();

  await player.press('Enter');
  await expect(hint).toBeHidden();
  await player.press('F2');
  await expect(hint).not.toHaveText(advice);
  await player.press('z');
  await expect(hint).toBeHidden();
  await player.press('Escape');
  await player.press('F2');
  await expect(hint).toHaveText(advice);
  await player.press('Escape');
  await expect(hint).toBeHidden();
});
