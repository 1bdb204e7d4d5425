import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { packLevel } from '../../src/storage/levels/level-link';
import { OPEN_FIELD } from '../support/open-field';
import { Player, test } from './player';
import { fillableStorage } from './storage';

const OTHER_LEVEL = JSON.stringify({ ...OPEN_FIELD, name: 'Another field' });

/** Tries every way off a screen whose work is not stored, and stays each time. */
async function staysWhateverHappens(player, leave, isStillThere) {
  const { page } = player;
  const [address, question] = [page.url(), page.getByRole('dialog', { name: 'Leave without saving?' })];
  const stays = async (button) => {
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect(page).toHaveURL(address);
    await isStillThere();
  };
  const link = (code) => page.evaluate((hash) => Object.assign(location, { hash }) && null, `#level=${code}`);
  const ways = [
    () => page.goBack(),
    () => player.drop('good.json', OTHER_LEVEL),
    async () => link(await packLevel(OTHER_LEVEL)),
    leave,
  ];
  for (const [place, bad] of ['{ "map": ', '{ "kind": "mangonel-battle", "cut'].entries()) {
    await player.drop(`bad-${place}.json`, bad);
    await expect(page.getByRole('dialog')).toContainText(`bad-${place}.json`);
    await stays('Close');
  }
  await link('cut-short');
  await stays('Close');
  for (const way of ways) {
    await way();
    await expect(question).toContainText('storage is full');
    await stays('Stay');
  }
  const [closing] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(closing.type()).toBe('beforeunload');
  await closing.dismiss();
}

test('with storage full, nothing leaves a battle without a question', async ({ page, player }) => {
  const fill = await fillableStorage(page);
  await player.open(OPEN_FIELD);
  await fill();
  await player.press('e');
  const leave = () => player.fromMenu('Leave');
  await staysWhateverHappens(player, leave, () => expect(player.banner).toContainText('Round 2'));
  await page.goBack();
  await page.goBack();
  await player.button('Leave without saving').click();
  await expect(player.button('Continue: round 1')).toBeVisible();
});

test('with storage full, nothing leaves the editor, or a playtest in front of it, without a question', async ({
  page,
  player,
}) => {
  const fill = await fillableStorage(page);
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await player.brief(OPEN_FIELD);
  await player.button('Open in the editor').click();
  await fill(/levels/);
  await name.fill('Hours of work');
  const leave = () => player.button('Leave').click();
  await staysWhateverHappens(player, leave, () => expect(name).toHaveValue('Hours of work'));

  await player.button('Playtest').click();
  await player.waitForTurn();
  await player.drop('good.json', OTHER_LEVEL);
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Export the level').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).name).toBe('Hours of work');
  await player.button('Stay').click();
  await player.button('Back to the editor').click();
  await expect(name).toHaveValue('Hours of work');
});

test('work that can be stored again is stored, and left with no question', async ({ page, player }) => {
  const fill = await fillableStorage(page);
  await player.open(OPEN_FIELD);
  await fill();
  await player.press('e');
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await fill(/none/);
  await player.fromMenu('Leave');
  await expect(player.button(/^Continue/)).toContainText('Round 2');
});

test('two tabs keep each other’s changes of keys', async ({ page, player }) => {
  const other = new Player(await page.context().newPage());
  for (const tab of [player, other]) {
    await tab.page.goto('/');
    await tab.button('Settings').click();
    await tab.choose('Keys');
  }
  await player.button('End turn: E').click();
  await page.keyboard.press('F8');
  await other.button('Fast-forward: N').click();
  await other.page.keyboard.press('F9');
  await page.reload();
  await player.button('Settings').click();
  await player.choose('Keys');
  for (const key of ['End turn: F8', 'Fast-forward: F9']) await expect(player.button(key)).toBeVisible();
});
