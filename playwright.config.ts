import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const PORT = Number(process.env.PORT ?? 4179);
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM || onPath.find((file) => existsSync(file));
if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');

export default defineConfig({
  testDir: 'test/browser',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${PORT}`,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath, args: ['--enable-unsafe-swiftshader', '--disable-background-networking'] },
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
  },
  webServer: { command: `node dist/cli/mangonel.js play --port ${PORT}`, url: `http://localhost:${PORT}` },
});
