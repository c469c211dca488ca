import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './tools/setup/find-browser';

const port = Number(process.env.TEST_PORT ?? 4319);
const storybookPort = port + 100;

export default defineConfig({
  testMatch: '**/*.e2e.ts',
  projects: [
    { name: 'model', testDir: 'tests/model' },
    {
      name: 'storybook',
      testDir: 'tests/storybook',
      use: { baseURL: `http://localhost:${storybookPort}/` },
    },
    { name: 'e2e', testDir: 'tests/e2e' },
  ],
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
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  webServer: [
    { command: `node tools/cli/statecade.js serve --port ${port}`, port },
    { command: `npx tsx tests/storybook/serve.ts ${storybookPort}`, port: storybookPort },
  ],
});
