import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { test as base } from './player';

/** A copy of the built site, under a sub-path of a host that lets the browser's own cache keep nothing. */
const test = base.extend({
  site: async ({ context }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'mangonel-'));
    const folder = join(root, 'games', 'mangonel');
    cpSync('dist/site', folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await context.addInitScript(() =>
      Object.assign(localStorage, { 'mangonel.look': 'map', 'mangonel.speed': 'skip' }),
    );
    const close = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}/games/mangonel/`, folder, close });
    close();
    rmSync(root, { recursive: true });
  },
});
test.use({ serviceWorkers: 'allow', viewport: { width: 960, height: 540 }, reducedMotion: 'reduce' });

/** As a new build does, gives every script a new name and takes the old one away. */
function rebuild(folder) {
  const renamed = (text) => text.replace(/(?<!service-worker)(?<=[\w-]{8})\.js\b/g, '-next.js');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = renamed(readFileSync(join(folder, file), 'utf8'));
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), text.replace(/"revision":"/g, '"revision":"next'));
  }
}

const buildOf = async (page) =>
  (await page.locator('script[type=module]').getAttribute('src')).includes('-next') ? 'next' : 'first';

test('after one visit, a battle and the editor open with no network', async ({ page, player, site }) => {
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { name: 'Mangonel', start_url: './', display: 'standalone' }]);

  site.close();
  const lost = [];
  page.on('requestfailed', (request) => lost.push(request.url()));
  await page.goto(`${site.url}?seed=3&level=outpost`);
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await player.goOn('e');
  await expect(player.banner).toContainText('Round 2');
  await page.waitForFunction(
    () => window.Howler._howls.at(-1) && window.Howler._howls.every((howl) => howl.state() === 'loaded'),
  );
  expect(await page.evaluate(() => document.fonts.check('700 16px Cinzel'))).toBe(true);
  await page.goto(`${site.url}#edit=`);
  await expect(page.locator('main.editor')).toBeVisible();
  expect(lost).toEqual([]);
});

test('an update waits for the title screen, and for other tabs', async ({ page, player, site, context }) => {
  await page.goto(`${site.url}?seed=3&level=outpost`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  rebuild(site.folder);

  const other = await context.newPage();
  await other.goto(site.url);
  await other.getByRole('button', { name: 'Update' }).click();
  await expect(other.getByText('Close the game’s other tabs')).toBeVisible();
  expect(await buildOf(other)).toBe('first');
  await other.goto(`${site.url}?level=level.json`);
  expect(await buildOf(other)).toBe('next');
  await other.close();

  // The battle's scripts and the AI's are first asked for now, when the server no longer has them.
  await player.button('Begin the siege').click();
  await player.waitForTurn();
  await player.goOn('e');
  await expect(player.banner).toContainText('Round 2');
  await expect(player.button('Update')).toBeHidden();
  expect(await buildOf(page)).toBe('first');

  await player.fromMenu(/leave/i);
  await Promise.all([page.waitForEvent('load'), player.button('Update').click()]);
  expect(await buildOf(page)).toBe('next');
});
