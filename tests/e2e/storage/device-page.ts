import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { layOutOldDevice, readItems, wipeDevice } from '../../support/device';
import { savedText } from '../../support/saved';
import { recordsPage } from '../app/records-page';
import { expect } from '../test';
import { button, fileOf, pick } from '../witch/maker-page';

export function devicePage(page: Page) {
  const rows = page.getByRole('dialog', { name: 'Records' }).getByRole('listitem');

  async function openTab(name: string) {
    await recordsPage(page).show();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    await page.getByRole('tab', { name }).click();
  }

  /** On a page where the app does not run, and so cannot write meanwhile. */
  async function wipe() {
    await page.goto('icon.svg');
    await page.evaluate(wipeDevice);
  }

  return {
    rows,
    openTab,
    wipe,
    outcome: page.getByRole('status', { name: 'Backup' }),
    restore: (bytes: Buffer) => pick(page, 'Restore a backup', [fileOf('mine.backup', bytes)]),

    /** What the device keeps, without the revisions, which differ from run to run. */
    async contents() {
      const items = await page.evaluate(readItems);
      const settings = await page.evaluate(() => ({ ...localStorage }));
      return { settings, items: items.map(({ kind, id, value }) => ({ kind, id, value })) };
    },

    async asOfFirstRelease() {
      await wipe();
      await page.evaluate(layOutOldDevice, savedText('device.json'));
    },

    async backUp() {
      await openTab('Backup');
      const download = page.waitForEvent('download');
      await button(page, 'Download a backup').click();
      return readFile(await (await download).path());
    },
  };
}
