import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './player';

const SITE = 'dist/site';
const gzipped = (path) => gzipSync(readFileSync(join(SITE, path))).length;

test.use({ sound: true });

test('the title works on its first 150 KB of gzipped script', async ({ page, player }) => {
  let sent = 0;
  // A script that would pass the budget is left waiting.
  await page.route('**/*.js', async (route) => {
    sent += gzipped(new URL(route.request().url()).pathname);
    if (sent <= 150_000) await route.continue();
  });
  await page.goto('/', { waitUntil: 'commit' });
  await player.button('Credits').click();
  await expect(page.getByRole('dialog', { name: 'Credits' })).toBeVisible();
});

test('the whole site is within 3 MB gzipped', () => {
  const files = readdirSync(SITE, { recursive: true }).filter((path) => statSync(join(SITE, path)).isFile());
  expect(files.reduce((sum, path) => sum + gzipped(path), 0)).toBeLessThanOrEqual(3_000_000);
});
