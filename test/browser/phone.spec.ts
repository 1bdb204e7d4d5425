import { expect } from '@playwright/test';
import { OPEN_FIELD } from '../support/open-field';
import { layoutFaults } from './layout-faults';
import { LONG_NAMES } from './long-names';
import { test } from './player';

const [SIDEWAYS, UPRIGHT] = [
  { width: 844, height: 390 },
  { width: 390, height: 844 },
];
const [ARCHER, ENEMY] = [
  { x: 3.5, y: 40.5, z: 0 },
  { x: 19.5, y: 33.5, z: 0 },
];
const LARGE_FIELD = {
  ...OPEN_FIELD,
  map: Array(64).fill('.'.repeat(64)),
  attacker: { pieces: [{ type: 'archer', at: [3, 40] }] },
  defender: { pieces: [{ type: 'footman', at: [19, 33] }] },
  fog: false,
};

test.use({ hasTouch: true, isMobile: true, viewport: SIDEWAYS });

/** Whether a tap on a place would reach the board. */
async function isUncovered(player, spot) {
  const pixel = (await player.camera()).project(spot);
  return player.page.evaluate(({ x, y }) => !!document.elementFromPoint(x, y)?.closest('.board-view'), pixel);
}

async function pressLong(page, button) {
  const browser = await page.context().newCDPSession(page);
  const { x, y } = await button.boundingBox();
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
  await expect(button.getByRole('tooltip')).toBeVisible();
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a large level opens playably, a long press explains, and no card covers its target', async ({ page, player }) => {
  await player.open(LARGE_FIELD);
  expect((await player.camera()).scale).toBeCloseTo(16);
  expect(await isUncovered(player, ARCHER)).toBe(true);

  await player.button('Archer').tap();
  await pressLong(page, player.button(/^Hold/));
  const [tip, prompt] = await Promise.all(
    [page.getByRole('tooltip'), page.locator('.prompt')].map((each) => each.boundingBox()),
  );
  expect(tip.y + tip.height).toBeLessThan(prompt.y);
  await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');

  await page.setViewportSize(UPRIGHT);
  await expect.poll(async () => (await player.camera()).yaw).toBeCloseTo(-Math.PI / 2);
  await player.button('Hint').tap();
  await expect(page.getByRole('tooltip')).toBeHidden();
  for (const spot of [ARCHER, ENEMY]) await expect.poll(() => isUncovered(player, spot)).toBe(true);

  await player.button('Close').tap();
  const { x, y } = (await player.camera()).project(ENEMY);
  await page.touchscreen.tap(x, y);
  await expect(player.card).toContainText('to hit');
  await player.button('Details').tap();
  await expect.poll(() => isUncovered(player, ENEMY)).toBe(true);

  await player.press('Home');
  await expect.poll(async () => (await player.camera()).scale).toBeLessThan(16);
});

test('the longest names wrap, and push nothing out of view', async ({ page, player }) => {
  const visit = async (name) => {
    for (const size of [UPRIGHT, SIDEWAYS, { width: 1280, height: 720 }]) {
      await page.setViewportSize(size);
      await page.evaluate(() => dispatchEvent(new Event('resize')));
      expect.soft(await page.evaluate(layoutFaults), `${name} at ${size.width}`).toEqual([]);
    }
  };
  await player.brief(LONG_NAMES);
  await expect(player.button('Begin the siege')).toBeVisible();
  await visit('briefing');
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await player.button(/WWWW/).click();
  await visit('battle');
  const [menu, state] = await Promise.all(
    [player.button('Menu'), page.locator('.banner .state')].map((each) => each.boundingBox()),
  );
  expect(menu.x, 'Menu stays beside the round and the objective').toBeGreaterThan(state.x + state.width);
  await player.press('F2');
  await visit('hint');
  await player.concede();
  await expect(page.locator('dialog.result')).toBeVisible();
  await visit('result');
});
