/* Holds back the browser's slow work, so that a chart stays in the state that waits for it. */
import type { Page } from '@playwright/test';
import { witchPage } from '../../e2e/witch/witch-page';

/** Runs in the page. While the gate is closed, no picture is painted and the database gives no answer. */
function installGate() {
  const gate = { opened: Promise.withResolvers() };
  gate.opened.resolve();
  Object.assign(window, { gate });

  const { convertToBlob } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return gate.opened.promise.then(() => convertToBlob.call(this, options));
  };
  for (const [{ prototype }, handler] of [
    [IDBRequest, 'onsuccess'],
    [IDBTransaction, 'oncomplete'],
  ]) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, handler);
    Object.defineProperty(prototype, handler, {
      set(listener) {
        set.call(this, (event) => gate.opened.promise.then(() => listener(event)));
      },
    });
  }
}

export const closeGate = (page: Page) =>
  page.evaluate('gate.opened.resolve(), void (gate.opened = Promise.withResolvers())');
export const openGate = (page: Page) => page.evaluate('gate.opened.resolve()');

/** Opens the game on a device with no own theme and no draft. The gate is open. */
export async function openAfresh(page: Page) {
  await page.goto('#/');
  await page.reload();
  await page.evaluate(async () => {
    for (const { name } of await indexedDB.databases()) {
      await new Promise((onsuccess) =>
        Object.assign(indexedDB.deleteDatabase(name), { onsuccess }),
      );
    }
  });
  await page.goto('#/witch?seed=7');
  await witchPage(page).expectState('flip.first');
  await page.evaluate(installGate);
}
