import { expect } from '@playwright/test';
import { test } from './player';

test('a battle between two AIs is watched, stepped, sought, summed up and taken over', async ({ page, player }) => {
  const [slider, result] = [page.getByRole('slider'), page.locator('dialog.result')];
  await player.begin('outpost', 'Watch');
  await expect(player.banner).toContainText('Round 2');
  await player.button('Pause').click();
  await slider.fill('15');
  await player.button('Result').click();
  await expect(result.getByRole('list', { name: 'Deeds of the day' })).toContainText(/Best man.*damage/);
  await player.choose('Tables');
  await expect(result.getByRole('img')).toHaveAccessibleName(/The attacker went from 21 men.*Breaches came in round/);
  await expect(result.getByRole('row', { name: /Light catapult/ })).toHaveCount(2);
  await expect(result).toContainText(/\d+ hits from \d+ rolls, with [\d.]+ expected/);
  await player.button('View the field').click();

  await slider.fill('3');
  await expect(player.banner).toContainText(/Round 3 of 14.*Attacker’s turn/);
  const start = await player.rolls();
  for (let step = 0; step < 8; step++) await player.press('.');
  expect((await player.rolls()).length).toBeGreaterThan(start.length);
  await player.press('j');
  expect(await player.rolls()).toEqual(start);
  await player.press(',');
  await expect(player.banner).toContainText(/Round 2 of 14.*Defender’s turn/);
  await player.choose('Defender');
  await expect(player.log).toContainText('Their light catapult');

  await player.button('Take over').click();
  await player.button('Play from here').click();
  await expect(player.button('End turn')).toBeVisible();
  await expect(player.banner).toContainText(/Round 2 of 14.*Your turn.*Hold the toll house/);
  await player.waitForTurn();
  await player.fromMenu('Leave');
  await player.button('Saves and replays').click();
  await expect(page.locator('.saves li')).toHaveText([
    /Normal AI against You.*Round 2/,
    /Normal AI against Normal AI.*won/,
  ]);
});

test('a game master adds, moves, wounds and removes pieces, rolls his own dice, and undoes it', async ({
  page,
  player,
}) => {
  const dialog = page.getByRole('dialog');
  const enter = async (title, text) => {
    await expect(dialog.getByRole('heading')).toHaveText(title);
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await player.begin('outpost', 'Game master');
  await player.press('v');
  await player.button('Add').click();
  await player.choose('Defender');
  await player.button(/^Ogre$/).click();
  await player.clickAt(16.5, 16.5);
  await player.press('Shift+M');
  await player.clickAt(17, 17);
  await player.clickAt(14.5, 19.5);
  await player.press('Shift+H');
  await player.clickAt(15, 20);
  await enter('Hit points', '19');
  await player.waitForTurn();
  await expect(player.log).toContainText(/adds the defender’s ogre.*moves the defender’s ogre.*from 30 to 19 hp/);

  await player.button('My dice').click();
  await player.button('Light catapult').first().click();
  await player.clickAt(26.5, 7.5);
  await player.press('e');
  await player.button('Go on anyway').click();
  await expect(dialog).toContainText('archer, to hit the ogre');
  await enter('Roll a d20', '21');
  await expect(dialog).toContainText('from 1 to 20');
  await page.keyboard.press('Control+a');
  await enter('Roll a d20', '19');
  await enter('Roll a d8', '7');
  await expect(dialog).toContainText(/19 \+ \d+ = \d+ against AC.*ogre takes 7, leaving 12 hp/);
  await player.button('Roll the rest').click();
  await player.waitForTurn();
  await expect(player.banner).toContainText('Defender’s turn');

  await player.press('z');
  await player.press('Shift+R');
  await player.clickAt(15, 20);
  await expect(player.banner).toContainText('Defender 11');
  await player.continue();
  await player.press('z');
  await player.pointAt(15, 20);
  await expect(player.card).toContainText(/Defender’s ogre19 of 30 health/);
});

test('an empty replay takes every key, and a game master’s battle is taken over alone and then by two AIs', async ({
  page,
  player,
}) => {
  await player.begin('outpost', 'Game master');
  await player.fromMenu('Watch the replay');
  await player.waitForTurn();
  for (const key of ['.', ',', 'j', 'l', 'Space']) await player.press(key);
  await player.button('To the battle').click();
  await player.waitForTurn();
  await player.goOn('e');
  await player.goOn('e');
  await player.button('My dice').click();

  const takeOver = async (mode) => {
    await player.fromMenu('Watch the replay');
    await player.waitForTurn();
    await page.getByRole('slider').fill(await page.getByRole('slider').getAttribute('max'));
    await player.button('Take over').click();
    await player.choose(mode);
    await player.button('Play from here').click();
  };
  await takeOver('Against the AI');
  await expect(player.banner).toContainText(/Round 2 of 14.*Your turn/);
  await player.waitForTurn();
  await player.goOn('e');
  await expect(player.banner).toContainText(/Round 3 of 14.*Your turn/);
  await takeOver('Watch');
  await expect(page.locator('.replay-title')).toContainText('Normal AI against Normal AI');
  await expect(player.banner).toContainText(/Round [34] of 14/);
  await expect(page).toHaveURL(/round=[34]/);
});
