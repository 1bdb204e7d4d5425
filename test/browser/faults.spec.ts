import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { Player, test } from './player';

const FIELD = {
  format: 1,
  name: 'Field',
  map: Array(8).fill('..................=.....'),
  attacker: { pieces: [1, 2, 3].map((y) => ({ type: 'archer', at: [0, y] })) },
  defender: { pieces: [2, 3, 4].map((y) => ({ type: 'crossbowman', at: [18, y] })) },
  objective: { type: 'rout' },
  rounds: 20,
};

async function begin(player) {
  await player.brief(FIELD);
  await player.button('Begin the siege').click();
  await player.waitForTurn();
}

async function playsOn(player, round) {
  await player.waitForTurn();
  await expect(player.banner).toContainText(`Round ${round} of`);
  await player.page.keyboard.press('e');
  await expect(player.banner).toContainText(`Round ${round + 1} of`);
  await player.page.keyboard.press(' ');
  await player.waitForTurn();
}

test('a lost WebGL context, a resize, a hidden tab and frantic clicks in mid-turn each leave the battle playable', {
  tag: '@diorama',
}, async ({ page, player }) => {
  await begin(player);
  const picture = () => page.screenshot({ clip: { x: 560, y: 280, width: 160, height: 160 } });
  const before = (await picture()).length;
  await page.keyboard.press('e');
  await page.evaluate(() => {
    const canvas = document.querySelector('.board-view canvas');
    canvas.id = 'lost';
    (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context').loseContext();
  });
  await expect(page.locator('#lost')).toHaveCount(0);
  await player.waitForTurn();
  // A blank picture would compress to almost nothing.
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(before / 2);

  await page.keyboard.press('v');
  await page.keyboard.press('e');
  await page.setViewportSize({ width: 700, height: 900 });
  await page.setViewportSize({ width: 1280, height: 720 });
  for (let click = 0; click < 20; click++)
    await page.mouse.click(400 + click * 20, 120, { button: click % 3 ? 'left' : 'right' });
  await player.waitForTurn();

  // A hidden tab is given no frames.
  await page.evaluate(() => {
    const [frame, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => held.push(draw);
    window.show = () =>
      held.map((draw) => Object.assign(window, { requestAnimationFrame: frame }).requestAnimationFrame(draw));
  });
  await page.keyboard.press('e');
  await page.waitForTimeout(300);
  await page.evaluate(() => window.show());
  await playsOn(player, 4);
});

test('the AI plays on when its worker crashes', async ({ page }) => {
  const player = new Player(page);
  const started = page.waitForEvent('worker');
  await begin(player);
  await (await started).evaluate(() =>
    setTimeout(() => {
      self.close();
      throw new Error('Crashed');
    }),
  );
  await playsOn(player, 1);
  await expect(player.log).toContainText('Their 3 crossbowmen shoot');
});

test('an unexpected error is shown, with the battle as a file, and play goes on', async ({ page }) => {
  const player = new Player(page);
  await begin(player);
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = () => {
      Object.assign(CanvasRenderingContext2D.prototype, { clearRect });
      throw new Error('<b>No ink</b>');
    };
  });
  await page.keyboard.press('e');
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toContainText('<b>No ink</b>');
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Export the battle').click()]);
  expect(String(gunzipSync(readFileSync(await download.path())))).toContain('Field');
  await player.button('Go on').click();
  await playsOn(player, 2);
});
