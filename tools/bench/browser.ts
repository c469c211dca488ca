import { once } from 'node:events';
import { chromium } from '@playwright/test';
import type { Browser, Page } from '@playwright/test';
import { createFileServer } from '../server/static-files';
import { BROWSER_FLAGS, findBrowser } from '../setup/find-browser';

export const DESKTOP = { width: 1366, height: 768 };

/** A page in a new profile. It has no service worker, whose downloads would be timed as well. */
export function openPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: DESKTOP, serviceWorkers: 'block' });
}

/** Serves a build on the loopback address while `use` runs. */
export async function withServer<Result>(
  folder: string,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = createFileServer(folder).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  try {
    return await use(`http://localhost:${typeof address === 'object' ? address?.port : address}/`);
  } finally {
    server.close();
  }
}

/** Serves the production build, and lends a browser to look at it with. */
export function withBrowser<Result>(
  use: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  return withServer('dist', async (url) => {
    const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
    try {
      return await use(browser, url);
    } finally {
      await browser.close();
    }
  });
}
