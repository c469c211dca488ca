import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell is first, as it opens a page for less than the whole browser does. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Keep Chromium from calling home, and give it WebGL on a machine without a GPU. */
export const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--enable-unsafe-swiftshader',
  // Pages are painted in plain software, which is quicker than painting on an emulated GPU.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
];

/** On Linux a download may lack its system libraries, and a name on PATH may be only a stub. */
function canStart(path: string): boolean {
  return (
    existsSync(path) &&
    (process.platform !== 'linux' ||
      spawnSync(path, ['--version'], { stdio: 'ignore' }).status === 0)
  );
}

/** Chromium's path: the `CHROMIUM_PATH` setting, else one on PATH, else Playwright's own. */
export function findBrowser(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (!existsSync(setting)) {
      throw new Error(`CHROMIUM_PATH is ${setting}, and there is no such file.`);
    }
    return setting;
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(canStart);
}

/** For the tests that play each game in a second browser. */
export function findFirefox(): string | undefined {
  const usual = [
    '/usr/bin/firefox-esr',
    '/usr/bin/firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ];
  return process.env.FIREFOX_PATH ?? usual.find((path) => existsSync(path));
}
