import config from '../../playwright.config';

// The built game, as players get it.
export default {
  ...config,
  projects: undefined,
  workers: 1,
  testDir: '.',
  testMatch: ['speed.ts', 'threat.ts'],
  timeout: 900_000,
  webServer: { ...config.webServer, cwd: '../..' },
};
