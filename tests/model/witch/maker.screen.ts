import { expect } from '../../e2e/test';
import { button, fillStorage, openMaker, photo, pick } from '../../e2e/witch/maker-page';
import { defineScreen } from '../harness/screen';
import { kindOf } from '../harness/side-chart';
import { closeGate, openAfresh, openGate } from './device';
import { maker, NAMES, oneThingAtATime } from './drafts';

const dialog = (page) => page.getByRole('dialog', { name: 'Make a theme' });
const question = (page) => page.getByRole('dialog', { name: 'Discard your work?' });
const status = (page) => dialog(page).getByRole('status');

const pressAndHold = (label) => async (page) => {
  await closeGate(page);
  await button(page, label).click();
};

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
  SAVE: pressAndHold('Save and play'),
  async 'error store'(page) {
    await page.evaluate(fillStorage);
    await openGate(page);
    await dialog(page).getByRole('alert').waitFor();
  },
  EXPORT: pressAndHold('Export a zip'),
  DISCARD: (page) => button(page, 'Discard').click(),
  CONFIRM: pressAndHold('Discard'),
};

const busyWith =
  (text) =>
  async ({ page }) => {
    await expect(status(page)).toContainText(text);
    await expect(button(page, 'Save and play')).toBeDisabled();
  };

export default defineScreen({
  name: 'theme maker',
  game: maker,
  searches: [oneThingAtATime],
  async open(page) {
    await openAfresh(page);
    await openMaker(page);
  },
  make: (step, { page }) => ACTS[kindOf(step)](page),
  states: {
    'witch-maker.editing.work.idle.ready': ({ page }) =>
      expect(status(page)).toContainText('EASY needs 4 more'),
    async 'witch-maker.editing.work.idle.unsaved'({ page }) {
      await expect(dialog(page).getByRole('alert')).toContainText('storage is full');
      await expect(button(page, 'Export a zip')).toBeVisible();
    },
    'witch-maker.editing.work.reading': busyWith('Reading the pictures…'),
    'witch-maker.editing.work.exporting': busyWith('Writing the zip…'),
    'witch-maker.editing.backup.idle': ({ page }) =>
      expect(button(page, 'Export a zip')).toBeHidden(),
    'witch-maker.editing.backup.writing': ({ page }) =>
      expect(button(page, 'Save and play')).toBeEnabled(),
    'witch-maker.editing.leaving.staying': ({ page }) => expect(question(page)).toBeHidden(),
    'witch-maker.editing.leaving.confirming': ({ page }) =>
      expect(question(page)).toContainText('will be lost'),
    'witch-maker.saving': busyWith('Saving…'),
    'witch-maker.discarding': busyWith('Discarding…'),
  },
});
