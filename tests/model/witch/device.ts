/* Holds back the browser's slow work, so that a chart stays in the state that waits for it. */
import type { Page } from '@playwright/test';
import { devicePage } from '../../e2e/storage/device-page';
import { witchPage } from '../../e2e/witch/witch-page';

/** Runs in the page. While the gate is closed, no picture is painted and the database gives no answer. */
export async function installGate() {
  const gate = { opened: Promise.withResolvers() };
  gate.opened.resolve();
  Object.assign(window, { gate });

  const { convertToBlob } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return gate.opened.promise.then(() => convertToBlob.call(this, options));
  };

  const opening = indexedDB.open('statecade');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('items', { keyPath: ['kind', 'id'] });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  gate.close = () => {
    gate.opened.resolve();
    gate.opened = Promise.withResolvers();
    let isClosed = true;
    gate.opened.promise.then(() => (isClosed = false));
    // Every other transaction waits for as long as this one has a request in hand.
    const store = opening.result.transaction('items', 'readwrite').objectStore('items');
    const keepBusy = () => isClosed && (store.count().onsuccess = keepBusy);
    keepBusy();
  };
}

export const closeGate = (page: Page) => page.evaluate('gate.close()');
export const openGate = (page: Page) => page.evaluate('gate.opened.resolve()');

/** Opens the game on a device with no own theme and no draft. The gate is open. */
export async function openAfresh(page: Page) {
  await devicePage(page).wipe();
  await page.goto('./#/witch?seed=7');
  await witchPage(page).expectState('flip.first');
  await page.evaluate(installGate);
}
