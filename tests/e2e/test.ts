import { test as base, expect } from '@playwright/test';
import type { BrowserContext, Page, TestInfo } from '@playwright/test';
import { findViolations } from '../support/axe';
import { readCurrentRecord } from '../support/device';

export { expect };

/** Playwright's `only-on-failure` setting takes a picture after every test, and discards most. */
async function attachScreenshots(context: BrowserContext, testInfo: TestInfo) {
  const attach = async (page: Page, index: number) => {
    const path = testInfo.outputPath(`page-${index + 1}.png`);
    await page.screenshot({ path, timeout: 10_000 });
    testInfo.attachments.push({ name: 'screenshot', path, contentType: 'image/png' });
  };
  // A page that has crashed gives no picture, which must not hide why the test failed.
  await Promise.allSettled(context.pages().map(attach));
}

/** Every test fails on an uncaught error, or on a request to another origin. */
export const test = base.extend({
  context: async ({ context, baseURL }, use, testInfo) => {
    const faults: string[] = [];
    context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && origin !== new URL(baseURL!).origin) {
        faults.push(`A request went to ${request.url()}`);
      }
    });
    await use(context);
    if (testInfo.status !== testInfo.expectedStatus || faults.length > 0) {
      await attachScreenshots(context, testInfo);
    }
    expect(faults).toEqual([]);
  },
});

/** Starts the page with these settings, unless it has stored some of its own. */
export async function useSettings(page: Page, settings: object) {
  await page.addInitScript(
    (text) => {
      if (localStorage.getItem('statecade.settings') === null) {
        localStorage.setItem('statecade.settings', text);
      }
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}

export const QUICK = { pace: 'fast', reducedMotion: true, muted: true };

export async function expectAccessible(page: Page) {
  expect(await findViolations(page)).toEqual([]);
}

/** The record that the page has saved, which is how a test learns a game's secrets. */
export function savedRecord(page: Page, name: string) {
  const [, game, seed, preset] = /^([\w-]+)(?:\.seed-(\d+))?(?:\.for-(.+))?$/.exec(name)!;
  const query = [seed && `seed=${seed}`, preset && `theme=${preset}`].filter(Boolean).join('&');
  return page.evaluate(readCurrentRecord, [
    `#/${game}${query && '?'}${query}`,
    `statecade.save.${name}`,
  ]);
}

let savesLeft = 0;

/** The next page finds this game as the first release would have saved it. A reload does not find it again. */
export async function leaveSave(page: Page, name: string, record: object) {
  await page.addInitScript(
    ([mark, key, text]) => {
      if (!sessionStorage.getItem(mark)) {
        sessionStorage.setItem(mark, 'left');
        localStorage.setItem(key, text);
      }
    },
    [`save ${(savesLeft += 1)}`, `statecade.save.${name}`, JSON.stringify(record)],
  );
}

export const announcements = (page: Page) => page.getByRole('log', { name: 'Announcements' });
