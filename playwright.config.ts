import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './tools/setup/find-browser';

const port = Number(process.env.TEST_PORT ?? 4319);

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.e2e.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Tests wait on state, so these limits only have to catch one that hangs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  webServer: { command: `node tools/cli/statecade.js serve --port ${port}`, port },
});
