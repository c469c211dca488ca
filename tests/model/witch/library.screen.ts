import { readFileSync } from 'node:fs';
import { expect } from '../../e2e/test';
import { button, fileOf, pick } from '../../e2e/witch/maker-page';
import { savedPath } from '../../support/saved';
import { isIn } from '../../support/states';
import { defineScreen } from '../harness/screen';
import { kindOf, only } from '../harness/side-chart';
import { cutReadShort, endRead, holdRead } from '../shell/stage';
import { closeGate, openAfresh, openGate } from './device';
import { library } from './library';

const ZIP = fileOf('class.zip', readFileSync(savedPath('theme.zip')));
const SHIPPED_THEMES = 2;

const dialog = (page) => page.getByRole('dialog', { name: 'Themes' });
const status = (page) => dialog(page).getByRole('status').first();
const cards = (page) => dialog(page).getByRole('article');

const pressAndHold = (label) => async (page) => {
  await closeGate(page);
  await button(page, label).click();
};

const ACTS = {
  async 'done list'(page) {
    await openGate(page);
    await expect(status(page)).not.toHaveText('Loading…');
  },
  async IMPORT(page) {
    await holdRead(page);
    await pick(page, 'Import a zip', [ZIP]);
  },
  'done import': endRead,
  'error import': cutReadShort,
  EDIT: pressAndHold('Edit'),
  'done open': openGate,
  PLAY: (page) => button(page, 'Play').click(),
  EXPORT: pressAndHold('Export'),
  DELETE: (page) => button(page, 'Delete').click(),
  CONFIRM: pressAndHold('Delete'),
  'done delete': openGate,
};

const busyWith =
  (text) =>
  async ({ page }) => {
    await expect(status(page)).toHaveText(text);
    for (const label of ['Import a zip', 'Make a theme', 'Edit', 'Export', 'Delete']) {
      await expect(button(page, label)).toBeDisabled();
    }
  };

const telling =
  (news, ownThemes) =>
  async ({ page }) => {
    await expect(status(page)).toHaveText(news);
    await expect(cards(page)).toHaveCount(SHIPPED_THEMES + ownThemes);
  };

export default defineScreen({
  name: 'theme library',
  game: library,
  searches: [
    {
      name: 'a device with one own theme',
      setup: null,
      // Most buttons are on the cards, so the list comes first.
      moves: (snapshot, legal) =>
        only(isIn(snapshot, 'list.loading') ? ['done list'] : Object.keys(ACTS))(
          snapshot,
          legal,
        ).filter(({ type, id }) =>
          type === 'PLAY' ? id !== 'witches' : !isIn(snapshot, 'task.confirmingPlay'),
        ),
      stopWhen: (snapshot) =>
        ['imported', 'deleted', 'failed'].some((end) => isIn(snapshot, `task.choosing.${end}`)),
    },
  ],
  async open(page) {
    await openAfresh(page);
    await button(page, 'Themes').click();
    await pick(page, 'Import a zip', [ZIP]);
    await expect(status(page)).toContainText('Imported');
    await button(page, 'Edit').click();
    await page.getByLabel('Question').fill('Who?');
    await button(page, 'Close').click();
    await expect(cards(page).last()).toContainText('unsaved changes');
    await button(page, 'Close').click();
    await pressAndHold('Themes')(page);
  },
  make: (step, { page }) => ACTS[kindOf(step)](page),
  states: {
    async 'witch-library.list.loading'({ page }) {
      await expect(status(page)).toHaveText('Loading…');
      await expect(cards(page)).toHaveCount(0);
    },
    'witch-library.list.loaded': telling(/^Pick a cast/, 1),
    'witch-library.task.choosing.ready': ({ page }) =>
      expect(button(page, 'Make a theme')).toBeEnabled(),
    'witch-library.task.choosing.imported': telling(/^Imported “.+”\.$/, 2),
    'witch-library.task.choosing.deleted': telling(/^Deleted “.+”\.$/, 0),
    'witch-library.task.choosing.failed': ({ page }) =>
      expect(dialog(page).getByRole('alert')).toContainText('class.zip: it is not a zip'),
    'witch-library.task.importing': busyWith('Reading class.zip…'),
    'witch-library.task.opening': busyWith('Opening the maker…'),
    'witch-library.task.making': ({ page }) =>
      expect(page.getByRole('dialog', { name: 'Edit the theme' })).toBeVisible(),
    'witch-library.task.confirmingPlay': ({ page }) =>
      expect(page.getByRole('dialog', { name: /has unsaved changes/ })).toBeVisible(),
    'witch-library.task.exporting': busyWith('Writing the zip…'),
    'witch-library.task.confirmingDelete': ({ page }) =>
      expect(page.getByRole('dialog', { name: /^Delete “.+”\?$/ })).toContainText(
        'Export it first',
      ),
    'witch-library.task.deleting': busyWith(/^Deleting “.+”…$/),
  },
});
