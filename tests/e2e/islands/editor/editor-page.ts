import type { Page } from '@playwright/test';
import { expect, QUICK, useSettings } from '../../test';

type Hex = readonly [column: number, row: number];

export class EditorPage {
  readonly map;
  readonly problems;

  constructor(readonly page: Page) {
    this.map = page.getByRole('application', { name: 'Map' });
    this.problems = page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
  }

  static async open(page: Page, start: string | RegExp = 'Blank sea') {
    await useSettings(page, QUICK);
    await page.goto('./#/islands?seed=7');
    const editor = new EditorPage(page);
    await editor.enter();
    await editor.button(start).click();
    await editor.expectState('ready');
    return editor;
  }

  async enter() {
    // A phone keeps New game under More.
    const [newGame, more] = [this.button('New game').first(), this.button('More')];
    await newGame.or(more).first().waitFor();
    if (await more.isVisible()) {
      await more.click();
    }
    await newGame.click();
    await this.page.getByRole('dialog').getByRole('button', { name: 'Draw a map' }).click();
    await expect(this.map).toBeAttached();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name }).click();
  }

  take(name: string) {
    return this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** The hexes, or with a harbour in hand the coasts, whose names match. */
  places(name: string | RegExp) {
    return this.map.getByRole('img', { name });
  }

  hex([column, row]: Hex) {
    return this.places(new RegExp(`^[\\w ]+ at column ${column}, row ${row}\\b`));
  }

  async middleOf(hex: Hex) {
    const { x, y, width, height } = (await this.hex(hex).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** One jump of the mouse, which must still paint all that lies between. */
  async drag(from: Hex, to: Hex) {
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  async swipe(from: Hex, to: Hex) {
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    const session = await this.page.context().newCDPSession(this.page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  expectState(state: string) {
    return expect(this.page.locator(`[data-state="editor.${state}"]`)).toBeVisible();
  }

  /** What the device holds of a kind, as text. */
  stored(kind: string) {
    return this.page.evaluate(async (kind) => {
      const answer = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('statecade'));
      const items = await answer(database.transaction('items').objectStore('items').getAll());
      database.close();
      return items.filter((item) => item.kind === kind).map(({ value }) => JSON.stringify(value));
    }, kind);
  }

  async rename(name: string) {
    await this.tab('Map');
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
  }
}
