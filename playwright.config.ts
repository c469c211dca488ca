import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './tools/setup/find-browser';

const port = Number(process.env.TEST_PORT ?? 4319);
const storybookPort = port + 100;

const DISABLED_FEATURES = [
  // Each test's new window would draw the address bar's pop-ups, which costs more than the app does.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  // This list replaces Playwright's, so it repeats what keeps Chromium steady and off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,SuppressFullscreenFromUnfocusedView,LensOverlay,MediaRouter',
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

export default defineConfig({
  testMatch: '**/*.e2e.ts',
  projects: [
    { name: 'smoke', testDir: 'tests/smoke' },
    // Each project starts workers of its own, which is slow, so the two small ones run side by side.
    { name: 'model', testDir: 'tests/model', workers: 2 },
    {
      name: 'storybook',
      testDir: 'tests/storybook',
      workers: 2,
      use: { baseURL: `http://localhost:${storybookPort}/` },
    },
    { name: 'e2e', testDir: 'tests/e2e' },
  ],
  fullyParallel: true,
  // More than two cores have, since a test often waits for a pause or a frame.
  workers: 4,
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
    launchOptions: {
      executablePath: findBrowser(),
      args: [...BROWSER_FLAGS, `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
  webServer: [
    {
      command: `node tools/cli/statecade.js serve --port ${port} --data node_modules/.cache/rooms --rooms-per-hour 1000`,
      port,
    },
    { command: `npx tsx tests/storybook/serve.ts ${storybookPort}`, port: storybookPort },
  ],
});
