import { expect } from '@playwright/test';
import { test } from './player';

test.use({ sound: true });

test.use({ viewport: { width: 844, height: 390 } });

/** Whether the page draws nothing with WebGL for a while. */
function isAtRest(page) {
  return page.evaluate(async () => {
    const { clear } = WebGLRenderingContext.prototype;
    let draws = 0;
    WebGLRenderingContext.prototype.clear = function (...given) {
      draws++;
      return clear.apply(this, given);
    };
    await new Promise((resolve) => setTimeout(resolve, 400));
    WebGLRenderingContext.prototype.clear = clear;
    return draws === 0;
  });
}

test('the siege behind the title moves only while it is seen, and never under reduced motion', async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await expect(page.locator('.backdrop canvas').first()).toBeVisible();
  await expect.poll(() => isAtRest(page)).toBe(true);
  expect(page.workers()).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => page.workers().length).toBe(1);
  await expect.poll(() => isAtRest(page)).toBe(false);
  await player.button(/^Play$/).click();
  await expect.poll(() => isAtRest(page)).toBe(true);
});

test('a level’s snow is in its picture, and falls on the battle unless motion is reduced', async ({ page, player }) => {
  await player.brief({
    format: 1,
    name: 'Midwinter',
    weather: 'snow',
    map: Array(6).fill('..........'),
    attacker: { pieces: [{ type: 'footman', at: [0, 2] }] },
    defender: { pieces: [{ type: 'footman', at: [9, 2] }] },
    objective: { type: 'rout' },
    rounds: 5,
  });
  const blueness = () =>
    page.getByRole('img', { name: 'Picture of Midwinter' }).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, place) => sum + (place % 4 === 2 ? value : 0), 0) / (data.length / 4);
    });
  await expect.poll(blueness).toBeGreaterThan(170);

  await player.button('Begin the siege').click();
  await player.waitForTurn();
  const layers = () => page.locator('.board-view').evaluate((stage) => stage.getAnimations({ subtree: true }).length);
  await expect.poll(layers).toBeGreaterThan(0);
  await expect.poll(() => isAtRest(page)).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(layers).toBe(0);
});
