import { expect } from '../../e2e/test';
import { button, openMaker, photo, pick } from '../../e2e/witch/maker-page';
import { defineScreen } from '../harness/screen';
import { kindOf } from '../harness/side-chart';
import { maker, NAMES, oneThingAtATime } from './drafts';

/** Reading and saving both paint pictures, so holding that back keeps the chart in either state. */
function holdPictures() {
  const { convertToBlob } = OffscreenCanvas.prototype;
  const gate = { opened: Promise.withResolvers() };
  Object.assign(window, { gate });
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return gate.opened.promise.then(() => convertToBlob.call(this, options));
  };
}

function fillStorage() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}

const dialog = (page) => page.getByRole('dialog', { name: 'Make a theme' });
const status = (page) => dialog(page).getByRole('status');
const closeGate = (page) => page.evaluate('void (gate.opened = Promise.withResolvers())');
const openGate = (page) => page.evaluate('gate.opened.resolve()');

const ACTS = {
  async ADD(page) {
    await closeGate(page);
    await pick(
      page,
      'Add pictures',
      await Promise.all(NAMES.map((name) => photo(page, `${name}.jpg`))),
    );
  },
  async 'done read'(page) {
    await openGate(page);
    await expect(status(page)).toContainText('4 characters');
  },
  async SAVE(page) {
    await closeGate(page);
    await button(page, 'Save and play').click();
  },
  async 'error store'(page) {
    await page.evaluate(fillStorage);
    await openGate(page);
  },
};

export default defineScreen({
  name: 'theme maker',
  game: maker,
  searches: [oneThingAtATime],
  async open(page) {
    await page.goto('#/witch?seed=7');
    await page.evaluate(holdPictures);
    await openMaker(page);
  },
  make: (step, { page }) => ACTS[kindOf(step)](page),
  states: {
    'witch-maker.editing.ready': ({ page }) =>
      expect(status(page)).toContainText('EASY needs 4 more'),
    'witch-maker.editing.reading': ({ page }) =>
      expect(status(page)).toHaveText('Reading the pictures…'),
    'witch-maker.saving': ({ page }) => expect(status(page)).toHaveText('Saving…'),
    async 'witch-maker.editing.unsaved'({ page }) {
      await expect(dialog(page).getByRole('alert')).toContainText('storage is full');
      await expect(button(page, 'Export a zip')).toBeVisible();
    },
  },
});
