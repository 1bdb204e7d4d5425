import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { LITTLE_CASTLE } from './little-castle';
import { keepToOldLimits, nameAGraphicsCard } from './machines';
import { test } from './player';

test.use({ viewport: { width: 1100, height: 600 } });
test.beforeEach(({ page }) => page.addInitScript(nameAGraphicsCard));

/** The pixels of the picture, once two frames in a row have had the same. */
function pictureAtRest(page) {
  return page
    .locator('.board-view canvas')
    .first()
    .evaluateHandle(async (canvas) => {
      const ctx = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
      for (let last = []; ; ) {
        await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 300));
        ctx.drawImage(canvas, 0, 0);
        const { data } = ctx.getImageData(0, 0, canvas.width, canvas.height);
        if (!canvas.style.transform && data.every((value, place) => value === last[place])) return data;
        last = data;
      }
    });
}

/** The share of the picture, as it was built up part by part, that changes when all of it is drawn afresh. */
async function staleShare(page) {
  const patched = await pictureAtRest(page);
  const { width, height } = page.viewportSize();
  await page.mouse.move(width / 2, height / 2);
  await page.mouse.down();
  for (const by of [20, 0]) {
    await page.mouse.move(width / 2 + by, height / 2);
    await pictureAtRest(page);
  }
  await page.mouse.up();
  return page.evaluate(
    ([before, after]) => before.filter((value, place) => Math.abs(value - after[place]) > 40).length / before.length,
    [patched, await pictureAtRest(page)],
  );
}

for (const look of ['diorama', 'map'])
  test(`a whole siege is played on the ${look} with a graphics card`, async ({ page, player }) => {
    await page.addInitScript((kept) => Object.assign(localStorage, kept), {
      'mangonel.look': look,
      'mangonel.speed': '4',
      'mangonel.sound': 'on',
    });
    const up = (height) => (look === 'map' ? 0 : height);
    // On the map the wall's face is the line between two squares, so the click goes to its middle.
    const wall = look === 'map' ? 26.5 : 26;
    await player.begin('outpost');
    expect((await player.camera()).look).toBe(look);
    for (const catapult of await player.button('Light catapult').all()) {
      await catapult.click();
      await player.clickAt(wall, 7.5, up(0.5));
    }
    await player.button('Large ram').click();
    await player.clickAt(wall, 12, up(0.8));
    await player.goOnUntil('is breached!');
    await player.press('q');
    await player.clickAt(34.5, 11.5, up(2.5));
    await expect((await player.playToTheEnd()).getByRole('heading')).toHaveText(/Victory|Defeat/);
  });

for (const look of ['diorama', 'map'])
  test(`a move and a bombardment, which are drawn in parts, leave nothing stale on the ${look}`, async ({
    page,
    player,
  }) => {
    // A camera that followed the stones would draw the whole picture afresh.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript((kept) => Object.assign(localStorage, { 'mangonel.look': kept }), look);
    await player.open({ ...LITTLE_CASTLE, fog: false });
    await player.button('Knight').click();
    await pictureAtRest(page);
    await player.clickAt(5.5, 4.5);
    expect(await staleShare(page)).toBeLessThan(0.0001);

    await player.button('Light catapult').click();
    await player.clickAt(12.5, 1.5, look === 'map' ? 0 : 2);
    await player.goOnUntil('Your light catapult hits');
    expect(await staleShare(page)).toBeLessThan(0.0001);
  });

test.describe('on an old tablet with a fine screen', () => {
  test.use({ deviceScaleFactor: 2, reducedMotion: 'reduce' });

  test('the largest level is drawn in both looks and exported, within its limits', async ({ page, player }) => {
    await page.addInitScript(keepToOldLimits, { textureSize: 2048 });
    const map = Array.from({ length: 256 }, (_, y) => (LITTLE_CASTLE.map[y] ?? '').padEnd(256, '.'));
    await player.brief({ ...LITTLE_CASTLE, map, time: 'night' });
    await player.button('Open in the editor').click();
    for (const look of ['diorama', 'map']) {
      await expect(page.locator('main.editor .board-view')).toHaveAttribute('data-camera', new RegExp(look));
      expect(await (await pictureAtRest(page)).evaluate((pixels) => new Set(pixels).size)).toBeGreaterThan(50);
      if (look === 'diorama') await page.keyboard.press('v');
    }

    await player.button('Share').click();
    await expect(page.getByRole('dialog')).toContainText('a grid of 16 pixels');
    const [download] = await Promise.all([page.waitForEvent('download'), player.button('as a PNG').click()]);
    expect(readFileSync(await download.path()).readUInt32BE(16)).toBe(4096);
  });
});
