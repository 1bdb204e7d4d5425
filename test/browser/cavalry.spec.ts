import { expect } from '@playwright/test';
import { test } from './player';

test('a squadron sees its lanes, its bonus and the fear DC, and charges as one', { tag: '@diorama' }, async ({
  player,
}) => {
  await player.begin('sally');
  await player.press('q');
  await player.pointAt(28.5, 14.5, 0.6);
  await player.toggleDetails();
  await expect(player.card).toContainText(
    /Massed charge5 riders, 5 side by side.*Banner, doubled\+2.*DC 15.*gives \+5/,
  );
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
