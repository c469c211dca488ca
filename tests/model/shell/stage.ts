/* Sets the page up for a tour of one of the kit's charts. */
import type { Page } from '@playwright/test';
import { inspectorPage } from '../../e2e/inspector/inspector-page';
import { devicePage } from '../../e2e/storage/device-page';
import { expect } from '../../e2e/test';
import { witchPage } from '../../e2e/witch/witch-page';

/** Leaves the page at home, with no save but these. They are laid out as the first release had them. */
export async function startAtHome(page: Page, saves: Record<string, string> = {}) {
  await devicePage(page).wipe();
  await page.evaluate(
    (entries) =>
      entries.forEach(([key, text]) => localStorage.setItem(`statecade.save.${key}`, text)),
    Object.entries(saves),
  );
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Statecade');
}

/** The inspector, beside a witch game with the first tile of a pair turned. */
export async function inspectWitch(page: Page) {
  const game = witchPage(page);
  await startAtHome(page);
  await page.goto('#/witch?seed=7');
  await game.expectState('flip.first');
  await game.tile((await game.pair(0)).squares[0]).click();
  await inspectorPage(page).open();
}

/** The next file that the page reads waits for `endRead`. */
export const holdRead = (page: Page) =>
  page.evaluate(() => {
    const length = Promise.withResolvers<number | undefined>();
    Object.assign(window, { endRead: length.resolve });
    File.prototype.arrayBuffer = async function () {
      return this.slice(0, await length.promise).arrayBuffer();
    };
  });

export const endRead = (page: Page) => page.evaluate('endRead()');
export const cutReadShort = (page: Page) => page.evaluate('endRead(40)');
