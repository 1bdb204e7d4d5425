import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { TWO_GATES } from '../support/two-gates';
import { test } from './player';

test('a campaign pays for medals, carries its gold and veterans through a siege of two days, and is exported', async ({
  page,
  player,
}) => {
  const open = async (contents) => {
    await player.button('Campaigns and files').click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'c.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
  };
  const ram = async () => {
    await page.getByRole('button', { name: /Large ram/ }).click();
    await player.clickAt(10.5, 1.5);
    return player.playToTheEnd();
  };
  await page.addInitScript(() => Object.assign(localStorage, { 'mangonel.look': 'map', 'mangonel.speed': 'skip' }));
  await page.goto('/?seed=3');
  await player.button('Campaign').click();
  await expect(page.getByRole('list', { name: 'The sieges' }).getByRole('button', { disabled: true })).toHaveCount(11);
  await open(JSON.stringify(TWO_GATES));
  await expect(page.getByRole('heading', { name: '<b>Two gates</b>' })).toBeVisible();

  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await player.concede();
  await expect(page.locator('dialog.result')).toContainText('Next time:');
  await player.button('Try again').click();
  await expect(page.locator('dialog.result')).toBeHidden();
  await player.waitForTurn();
  await expect(page.getByRole('region', { name: 'Goals' })).toContainText('Win by round 20');
  const result = await ram();
  await expect(result).toContainText(/You are paid 200 gp.*Wat Longarm has made a name/);
  await expect(result.getByRole('img', { name: 'won' })).toHaveCount(2);

  await page.reload();
  await expect(result).toContainText('You are paid 200 gp');
  await player.button('Back to the map').click();
  await expect(page.locator('.campaign')).toContainText(
    /2 of 6 medals\s+200 gp.*One to go.*Wat Longarm leads a light trebuchet/,
  );
  await player.button('Begin the siege').click();
  await expect(page.locator('main')).toContainText('200');
  await player.button('Begin the battle').click();
  await player.waitForTurn();
  await player.goOn('e');
  const night = page.getByRole('dialog', { name: 'Night falls' });
  await expect(night.getByRole('checkbox', { name: /Assemble the light trebuchet/ })).toBeChecked();
  await player.button('Work until dawn').click();
  await expect(page.getByRole('dialog', { name: 'Dawn of day 3' })).toContainText('Your light trebuchet is assembled.');
  await player.button('To arms').click();
  await ram();
  await player.button('Back to the map').click();
  await expect(page.locator('.campaign')).toContainText('The end. Both are down.');

  await player.button('Campaigns and files').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.button('Export progress').first().click(),
  ]);
  await player.button('Delete').click();
  await player.button('Delete it').click();
  await player.button('Close').click();
  await expect(page.getByRole('heading', { name: 'The Unpaid Bill' })).toBeVisible();
  await open(readFileSync(await download.path()));
  await expect(page.locator('.campaign')).toContainText('5 of 6 medals');
});
