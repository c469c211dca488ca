import type { Page } from '@playwright/test';
import { expect, QUICK, useSettings } from '../test';

/** The device was last used as a table, unless it has stored a choice of its own. */
export async function preferTable(page: Page) {
  await page.addInitScript(() => {
    localStorage['statecade.islands.choice'] ??= JSON.stringify({ version: 1, mode: 'table' });
  });
}

export class TablePage {
  readonly root;
  readonly board;
  readonly scenario;
  readonly fog;

  constructor(readonly page: Page) {
    this.root = page.locator('[data-state]');
    this.board = page.getByRole('application', { name: 'Board' });
    this.scenario = page.getByRole('combobox', { name: 'Scenario' });
    this.fog = this.lit(/^Fog at/);
  }

  static async open(page: Page, query = '?seed=7', settings: object = QUICK) {
    await useSettings(page, settings);
    await preferTable(page);
    await page.goto(`./#/islands${query}`);
    return new TablePage(page);
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  lit(name: string | RegExp) {
    return this.board.getByRole('button', { name });
  }

  /** Lit or not. */
  spot(name: string | RegExp) {
    return this.board.getByLabel(name);
  }

  async take(...names: string[]) {
    for (const name of names) {
      await this.page.getByRole('radio', { name, exact: true }).check();
    }
  }

  async place(colour: string, tool: string, where: string) {
    await this.take(colour, tool);
    await this.lit(where).click();
  }

  names() {
    return this.spot(/./).evaluateAll((spots) => spots.map((spot) => spot.ariaLabel!));
  }

  cursor() {
    return this.board.evaluate(
      (board) => document.getElementById(board.getAttribute('aria-activedescendant')!)!.ariaLabel,
    );
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async openFile(name: string, content: object) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.button('Open file').click();
    const buffer = Buffer.from(JSON.stringify(content));
    await (await choosing).setFiles({ name, mimeType: 'application/json', buffer });
  }

  async expectState(state: string) {
    await expect(this.root).toHaveAttribute('data-state', new RegExp(state));
  }
}
