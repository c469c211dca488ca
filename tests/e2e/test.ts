import { test as base, expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { findViolations } from '../support/axe';

export { expect };

/** Every test fails on an uncaught error, or on a request to another origin. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && origin !== new URL(baseURL!).origin) {
        faults.push(`A request went to ${request.url()}`);
      }
    });
    await use(context);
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
export function savedRecord(page: Page, slot: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)!), `statecade.save.${slot}`);
}

export const announcements = (page: Page) => page.getByRole('log', { name: 'Announcements' });
