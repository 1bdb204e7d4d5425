import { expect } from '@playwright/test';
import { LITTLE_CASTLE } from './little-castle';
import { test } from './player';

async function holdingCtrl({ keyboard }, deed) {
  await keyboard.down('Control');
  await deed();
  await keyboard.up('Control');
}

test('Ctrl and a click cancels as the right button does, and gives no order', async ({ page, player }) => {
  await player.open(LITTLE_CASTLE);
  await player.button('Knight').click();
  await expect(player.button(/^Hold$/)).toBeVisible();
  await holdingCtrl(page, () => player.clickAt(5.5, 4.5));
  await expect(player.button(/^Hold$/)).toBeHidden();
  await expect(player.button('Undo')).toBeDisabled();

  await player.button('Knight').click();
  await player.clickAt(5.5, 4.5);
  await expect(player.button('Undo')).toBeEnabled();
});

test('Ctrl and a click paints nothing in the editor', async ({ page, player }) => {
  const click = async () => {
    await page.getByRole('navigation').getByRole('button', { name: 'Walls', exact: true }).click();
    await player.pointAt(5.5, 2.5);
  };
  await player.brief(LITTLE_CASTLE);
  await player.button('Open in the editor').click();
  await expect(page.locator('main.editor[aria-busy=false] .board-view')).toHaveAttribute('data-camera', /,/);
  await click();
  await holdingCtrl(page, async () => {
    await page.mouse.down();
    await page.mouse.up();
  });
  await expect(player.button('Undo')).toBeDisabled();

  await click();
  await page.mouse.down();
  await page.mouse.up();
  await expect(player.button('Undo')).toBeEnabled();
});

test('a trackpad’s pinch zooms the board as far as the fingers move', async ({ page, player }) => {
  await player.open(LITTLE_CASTLE);
  const { scale } = await player.camera();
  await player.pointAt(5.5, 4.5);
  // A browser reports a pinch to a share of the size as a wheel with Ctrl, of 100 times minus its logarithm.
  await holdingCtrl(page, () => page.mouse.wheel(0, -100 * Math.log(0.9)));
  await expect.poll(async () => (await player.camera()).scale / scale).toBeCloseTo(0.9, 2);
});
