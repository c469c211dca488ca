import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { readItems } from '../../support/device';
import { expect } from '../test';
import { button, fileOf, pick } from '../witch/maker-page';

export function recordsPage(page: Page) {
  const bar = page.getByRole('region', { name: 'Replay' });
  const show = () => button(page, 'Records').click();
  const choose = (text: string, name = 'game.json') =>
    pick(page, 'Open a record', [fileOf(name, Buffer.from(text))]);
  return {
    bar,
    show,
    choose,
    press: (name: string) => button(page, name).click(),
    action: (row: RegExp, name: string) =>
      page.getByRole('group', { name: row }).getByRole('button', { name }),
    expectState: (state: string) =>
      expect(page.locator('main [data-state]').last()).toHaveAttribute('data-state', state),
    seek: (move: number) => bar.getByRole('slider', { name: 'Move' }).fill(String(move)),
    storage: () => page.evaluate(() => ({ ...localStorage })),
    /** The moves of every stored game. */
    storedMoves: async () =>
      (await page.evaluate(readItems))
        .filter(({ kind }) => kind === 'records')
        .map(({ value }) => JSON.parse(value).moves),

    async open(text: string) {
      await show();
      await choose(text);
    },

    async downloadedBy(target: Locator) {
      const download = page.waitForEvent('download');
      await target.click();
      return readFile(await (await download).path(), 'utf8');
    },
  };
}
