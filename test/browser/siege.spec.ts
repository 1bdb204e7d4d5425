import { expect } from '@playwright/test';
import { test } from './player';

test('a newcomer goes from the title screen to victory', { tag: '@diorama' }, async ({ page, player }) => {
  await page.goto('/?seed=18');
  await player.button(/^Play$/).click();
  await player.button('The Toll Gate').click();
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await expect.poll(() => page.workers().length).toBe(1);

  await player.press('e');
  await expect(page.getByRole('dialog')).toContainText('Crews stand idle');
  await player.button('Give orders').click();
  await player.pointAt(26, 7.5, 0.5);
  await expect(player.card).toContainText(
    /Wood wall, bottom block.*Hits 3 times in 4\. About 4 hits to fall\.75% to hit/,
  );
  await expect(player.card).not.toContainText('DC');
  await player.toggleDetails();
  await expect(player.card).toContainText(/9\.0 damage a hit.*Engineering\+7.*d20 \+ 9 against DC 15.*Hardness5/);
  await player.clickAt(26, 7.5, 0.5);
  await player.press('Tab');
  await player.clickAt(26, 7.5, 0.5);
  await player.button('Large ram').click();
  await player.clickAt(26, 12, 0.8);

  await player.press('p');
  await player.press('p');
  await expect(async () => {
    await player.goOn('n');
    await expect(player.log).toContainText('is breached!', { timeout: 1 });
  }).toPass({ intervals: [0] });
  await player.press('q');
  await player.clickAt(34.5, 11.5, 2.5);
  await expect(player.button('Footmen')).toContainText('Gathering');

  const result = await player.playToTheEnd();
  await expect(result.getByRole('heading')).toHaveText('Victory');
  await player.button('Choose a siege').click();
  await expect(player.button('Greywater Keep')).toBeVisible();
  await expect(player.button('The Toll Gate')).toContainText('Won as attacker');
});

test('a defender who leaves the gate open and holds his fire loses', async ({ player }) => {
  await player.begin('defence');
  await expect(player.orders).toContainText('The gate is open');
  for (let press = 0; press < 3; press++) await player.press('p');
  await player.press('q');
  await player.clickAt(10.5, 21.5, 1);
  await player.press('q');
  await player.press('h');
  await expect((await player.playToTheEnd()).getByRole('heading')).toHaveText('Defeat');
});

test('a defender shuts the gate, thinks again, and reads the log', async ({ player }) => {
  await player.begin('defence');
  await player.button('Footmen').click();
  await player.act('Shut gate');
  await player.waitForTurn();
  await expect(player.log).toContainText('The gate is shut.');
  await player.press('z');
  await expect(player.log).not.toContainText('The gate is shut.');
  await player.button('Footmen').click();
  await player.press('g');
  await player.goOn('e');
  await player.button('Every roll').click();
  await expect(player.page.getByRole('dialog')).toContainText(/The gate is shut.*Their heavy catapult is aimed/);
});

test('a soldier shows his path, moves, and is called back, and a disabled action says why', async ({ player }) => {
  await player.begin('outpost');
  await player.button('Knight').click();
  await player.pointAt(5.5, 11.5);
  await expect(player.card).toContainText('Move 4 squares');
  await player.clickAt(5.5, 11.5);
  await player.press('c');
  await expect(player.orders).toContainText('That takes his whole turn');
  await player.press('z');
  await expect(await player.action('Charge')).toHaveAttribute('aria-disabled', 'false');
});

test('the camera pans, zooms and turns, and picking follows it in both looks', { tag: '@diorama' }, async ({
  page,
  player,
}) => {
  await player.begin('siege');
  for (const key of ['+', 'ArrowRight', ']', ']', 'v', '[', 'v']) {
    const before = (await player.camera()).poseKey;
    await player.press(key);
    await expect.poll(async () => (await player.camera()).poseKey).not.toBe(before);
    await player.pointAt(22.5, 10.5);
    await expect(player.card).toContainText('Rough ground');
    await page.mouse.move(0, 0);
  }
});

test('without WebGL the game plays on the map', async ({ page, player }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await player.begin('outpost');
  expect((await player.camera()).look).toBe('map');
  await player.clickAt(3, 5);
  await player.clickAt(26.5, 7.5);
  await player.goOn('e');
  await player.goOn('e');
  await expect(await player.openLogLine('Your light catapult')).toContainText(/Your light catapult .*against DC 15/);
});

test('the map’s grass shows through the light of a rainy day', async ({ page, player }) => {
  await player.begin('river');
  const { x, y } = (await player.camera()).project({ x: 20, y: 22, z: 0 });
  const greenness = () =>
    page
      .locator('.board-view canvas')
      .first()
      .evaluate(
        (canvas, at) => {
          const [, green, blue] = canvas.getContext('2d').getImageData(...at, 1, 1).data;
          return green - blue;
        },
        [x, y],
      );
  await expect.poll(greenness).toBeGreaterThan(20);
});

test('a level file opens, and a faulty one lists its problems as plain text', async ({ page, player }) => {
  await page.goto('/');
  await player.button(/^Play$/).click();
  const picker = page.getByLabel('Open a level file');
  await picker.setInputFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{ "<b>name</b>": 1 }'),
  });
  await expect(page.getByRole('dialog')).toContainText('mine.json:1:3: Unknown key "<b>name</b>"');
  await player.button('Close').click();
  await picker.setInputFiles('test/support/toll-gate.json');
  await player.button('Begin the siege').click();
  await expect(player.banner).toContainText('Take the hall');
});

test('idle crews take an order from the question about them, and conceding asks first', async ({ player }) => {
  await player.begin('outpost');
  await player.press('e');
  await player.button('Hold, and go on').click();
  await expect(player.banner).toContainText('Round 2');
  await player.waitForTurn();
  await player.press('e');
  await expect(player.banner).toContainText('Round 3');

  await player.fromMenu('Concede');
  await player.button('Fight on').click();
  await expect(player.page.getByRole('dialog')).toHaveCount(0);
  await player.concede();
  await expect(player.page.locator('dialog.result').getByRole('heading')).toHaveText('Defeat');
});
