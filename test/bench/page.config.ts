import config from '../../playwright.config';

const url = 'http://localhost:4178';

// The development server, so that the page can import the game's modules one by one.
export default {
  ...config,
  projects: undefined,
  workers: 1,
  testDir: '.',
  testMatch: ['saves.ts', 'editor.ts'],
  timeout: 900_000,
  use: { ...config.use, baseURL: url, actionTimeout: 30_000 },
  webServer: { command: 'npx vite --port 4178 --strictPort', cwd: '../..', url },
};
