import { defineConfig } from '@playwright/test';

/** Playwright only runs these tests. It cannot drive the system's own Firefox or WebKit, so each has a driver here. */
export default defineConfig({
  timeout: 600_000,
  expect: { timeout: 60_000 },
  // Two windows on one display would take the keyboard from each other.
  workers: 1,
  reporter: 'list',
  outputDir: '../../test-results/cross-browser',
});
