/* Holds back the browser's slow work, so that a chart stays in the state that waits for it. */
import type { Page } from '@playwright/test';
import { devicePage } from '../../e2e/storage/device-page';
import { witchPage } from '../../e2e/witch/witch-page';

/** Runs in the page. While the gate is closed, no picture is painted and the database gives no answer. */
export function installGate() {
  const gate = { opened: Promise.withResolvers() };
  gate.opened.resolve();
  Object.assign(window, { gate });

  const { convertToBlob } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return gate.opened.promise.then(() => convertToBlob.call(this, options));
  };
  // Each use of the store begins by looking for an earlier release's databases.
  const { databases } = IDBFactory.prototype;
  IDBFactory.prototype.databases = function () {
    return gate.opened.promise.then(() => databases.call(this));
  };
}

export const closeGate = (page: Page) =>
  page.evaluate('gate.opened.resolve(), void (gate.opened = Promise.withResolvers())');
export const openGate = (page: Page) => page.evaluate('gate.opened.resolve()');

/** Opens the game on a device with no own theme and no draft. The gate is open. */
export async function openAfresh(page: Page) {
  await devicePage(page).wipe();
  await page.goto('./#/witch?seed=7');
  await witchPage(page).expectState('flip.first');
  await page.evaluate(installGate);
}
