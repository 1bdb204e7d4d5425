import { expect } from '@playwright/test';
import { test } from './player';

test('a squadron sees its lanes, its bonus and the fear DC, and charges as one', { tag: '@diorama' }, async ({
  player,
}) => {
  await player.begin('sally');
  await player.press('q');
  await player.pointAt(28.5, 14.5, 0.6);
  await expect(player.card).toContainText(/Massed charge5 riders, of whom 5 count\+5.*DC 15.*Banner, doubled\+2/);
  await player.clickAt(28.5, 14.5, 0.6);
  const log = (await player.rolls()).join('\n');
  expect(log).toMatch(/leads a massed charge of 5\..*a Will save \(.*DC 15\).*Charge! Your lancer/s);
  expect(log).toContain('Their footman falls.');

  await player.press('Escape');
  await player.clickAt(13, 6, 1);
  await player.act(/^Horse$/);
  await player.act('Dismount');
  await player.clickAt(14.5, 5.5);
  await expect(player.button('Horse archer on foot')).toBeVisible();
});
