import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect } from '../test';

export function inspectorPage(page: Page) {
  const panel = page.getByRole('region', { name: 'Inspector' });
  const game = page.locator('[data-state]').first();
  const button = (name: string) => panel.getByRole('button', { name, exact: true });
  const state = (id: string) => panel.locator(`[data-chart-state="${id}"]`);
  const tab = (name: string) => panel.getByRole('tab', { name }).click();
  const status = panel.getByRole('status', { name: 'Match' });

  return {
    panel,
    game,
    button,
    state,
    tab,
    status,
    events: panel.getByRole('listbox', { name: 'Events' }).getByRole('option'),
    result: panel.getByRole('status', { name: 'Result' }),
    chosenSource: panel.locator('[data-chosen]'),
    actor: (name: RegExp) =>
      panel.getByRole('list', { name: 'Actors' }).getByRole('button', { name }),
    way: (type: string) => panel.locator(`[data-way*="|${type}|"]`),
    entry: async () => Number(await panel.getByRole('slider', { name: 'Log entry' }).inputValue()),
    expectLit: (id: string) => expect(state(id)).toHaveAttribute('data-lit', 'active'),

    async open() {
      await page.getByRole('button', { name: 'Inspect', exact: true }).click();
      await expect(panel.locator('[data-lit="active"]').first()).toBeAttached();
    },

    async pause() {
      await button('Pause').click();
      await expect(status).toHaveText('Paused');
    },

    async type(json: string) {
      await panel.getByRole('textbox', { name: 'Any event, as JSON' }).fill(json);
      await page.keyboard.press('Enter');
    },

    async addBreakpoint(place: string, [when, field, test, value]: string[]) {
      await tab('Breakpoints');
      await panel.getByRole('combobox', { name: 'Stop at' }).selectOption(place);
      await panel.getByRole('combobox', { name: 'When' }).selectOption(when);
      await panel.getByRole('combobox', { name: 'Field' }).fill(field);
      await panel.getByRole('combobox', { name: 'Test' }).selectOption(test);
      await panel.getByRole('textbox', { name: 'Value' }).fill(value);
      await button('Add').click();
    },

    async save(label: string) {
      await tab('Export');
      const download = page.waitForEvent('download');
      await button(label).click();
      return readFile(await (await download).path(), 'utf8');
    },

    async openRecord(name: string, text: string) {
      await tab('Export');
      const choosing = page.waitForEvent('filechooser');
      await button('Open a record').click();
      await (
        await choosing
      ).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
    },
  };
}
