import { expect } from '@playwright/test';
import { test } from './player';

/** The defender's pikeman is out of sight behind the wall, and his archer is on top of it. */
const AMBUSH = {
  format: 1,
  name: 'Ambush',
  map: Array.from({ length: 10 }, (_, y) => `..........#${y === 0 ? '/' : '.'}........`),
  attacker: { pieces: [{ type: 'crossbowman', at: [2, 4] }] },
  defender: {
    pieces: [
      { type: 'pikeman', at: [16, 6] },
      { type: 'archer', at: [10, 4] },
    ],
  },
  objective: { type: 'rout' },
  rounds: 2,
};

async function sitDown(player, name) {
  const { page } = player;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Pass to ${name}`);
  await expect(page.locator('canvas, .roster, .log, .banner')).toHaveCount(0);
  await player.button(`I am ${name}`).click();
  await player.waitForTurn();
}

test('two people play a whole game in fog, neither sees the other’s secrets, and they swap sides', async ({
  page,
  player,
}) => {
  await player.brief(AMBUSH);
  await player.choose('Hotseat');
  await page.getByRole('textbox', { name: 'Attacker' }).fill('<b>Ada');
  await page.getByRole('textbox', { name: 'Defender' }).fill('Bo');
  await player.button('Begin the siege').click();

  await sitDown(player, '<b>Ada');
  await player.press('v');
  await player.press('+');
  await expect.poll(async () => (await player.camera()).look).toBe('map');
  const adasCamera = (await player.camera()).poseKey;
  await page.keyboard.press('e');

  await sitDown(player, 'Bo');
  await expect(page.getByRole('region', { name: 'Recap' })).toContainText(
    /Their crossbowman (hits|misses) your archer/,
  );
  await player.press('ArrowLeft');
  await player.button('Pikeman').click();
  await player.clickAt(17.5, 8.5);
  await player.press('z');
  await player.press('Shift+Z');
  await expect(player.button('Redo')).toHaveAttribute('aria-disabled', 'true');
  await player.pointAt(17.5, 8.5);
  await expect(player.card).toContainText('Pikeman');
  await page.keyboard.press('e');

  await sitDown(player, '<b>Ada');
  await expect.poll(async () => (await player.camera()).poseKey).toBe(adasCamera);
  await expect(page.getByRole('region', { name: 'Recap' })).toContainText(
    /Their archer shoots at your crossbowman: (both|1 of 2) shots/,
  );
  await expect(page.getByRole('region', { name: 'Recap' })).not.toContainText('move');
  await player.pointAt(17.5, 8.5);
  await expect(player.card).toContainText('Grass');
  expect(`${await player.rolls()} ${await page.content()}`).not.toMatch(/pikeman/i);
  await player.fromMenu('Watch the replay');
  await expect(page.getByRole('group', { name: 'See as' }).getByRole('radio')).toHaveCount(1);
  await page.reload();
  await expect(player.button('show my replay')).toBeVisible();
  await page.goBack();
  await sitDown(player, '<b>Ada');
  await page.keyboard.press('e');

  await sitDown(player, 'Bo');
  await player.press('e');
  await expect(page.locator('dialog.result').getByRole('heading')).toHaveText('Bo wins');
  await player.button('Rematch, sides swapped').click();
  await sitDown(player, 'Bo');
  await expect(player.button('Crossbowman')).toBeVisible();
});

test('with no fog there is no handoff', async ({ page, player }) => {
  await player.brief(AMBUSH);
  await player.choose('Hotseat');
  await page.getByRole('checkbox', { name: 'Fog' }).uncheck();
  await player.button('Begin the siege').click();
  await expect(player.banner).toContainText('Attacker’s turn');
  await player.waitForTurn();
  await player.press('e');
  await expect(player.banner).toContainText('Defender’s turn');
  await expect(player.button('Pikeman')).toBeVisible();
  await expect(player.log).toContainText('The attacker’s crossbowman');
});

test('the screen is covered between the musters too', async ({ page, player }) => {
  await page.goto('/?seed=3&level=muster');
  await player.choose('Hotseat');
  await player.button('Begin the siege').click();
  await sitDown(player, 'the defender');
  await player.press('a');
  await player.button('End the muster').click();
  // Enter lifts the cover too, and leaves the board to the mouse.
  await expect(player.button('I am the attacker')).toBeEnabled();
  await player.press('Enter');
  await expect(page.locator('html')).toHaveAttribute('data-device', 'mouse');
  await expect(player.banner).toContainText('0 men');
  await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  await player.press('a');
  await player.button('Begin the battle').click();
  await expect(player.banner).toContainText(/Round 1.*Your turn/);
});

test('in a challenge the cover says whose turn it is, and the recap shows beside the question', async ({
  page,
  player,
}) => {
  const [recap, cover] = [page.getByRole('region', { name: 'Recap' }), page.locator('.handoff')];
  await player.brief({
    ...AMBUSH,
    map: Array(8).fill('.'.repeat(14)),
    attacker: { pieces: [{ type: 'champion-knight', at: [3, 4] }] },
    defender: { pieces: [{ type: 'fencer', at: [9, 4] }] },
    rounds: 5,
  });
  await player.choose('Hotseat');
  await player.button('Begin the siege').click();
  await sitDown(player, 'the attacker');
  await player.button('Champion knight').click();
  await player.act('Challenge');
  await player.pointAt(9.5, 4.5);
  await page.mouse.down();
  await page.mouse.up();

  await expect(cover).toContainText('The attacker’s turn: the defender has a choice to make');
  await sitDown(player, 'the defender');
  await expect(recap).toContainText('Their champion knight calls out your fencer.');
  await page.keyboard.press('1');
  await sitDown(player, 'the attacker');
  await expect(recap).toBeHidden();
  await page.keyboard.press('e');
  await sitDown(player, 'the defender');
  await expect(recap).toContainText('Your fencer comes out to fight.');
  await expect(page.getByRole('region', { name: 'Actions' })).toContainText('Fencer');
});
