import { recordsPage } from '../../e2e/app/records-page';
import { expect } from '../../e2e/test';
import { button, fillStorage } from '../../e2e/witch/maker-page';
import { witchPage } from '../../e2e/witch/witch-page';
import { savedText } from '../../support/saved';
import { defineScreen } from '../harness/screen';
import { kindOf, only } from '../harness/side-chart';
import { recordsGame } from './boards';
import { cutReadShort, endRead, holdRead, startAtHome } from './stage';

const RECORD = savedText('records/witch-mid.json');
const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });

const ACTS = {
  async READ(page) {
    await holdRead(page);
    await recordsPage(page).choose(RECORD);
  },
  'done read': endRead,
  'error read': cutReadShort,
  DELETE: (page) =>
    recordsPage(page)
      .action(/Unreadable/, 'Delete')
      .click(),
  PLAY_ON: (page) => button(page, 'Play on from its last move').click(),
};

export default defineScreen({
  name: 'records',
  game: recordsGame(true),
  searches: [
    {
      name: 'a game in progress',
      setup: null,
      moves: (snapshot, legal) =>
        only(Object.keys(ACTS))(snapshot, legal).filter(({ purpose = 'ask' }) => purpose === 'ask'),
    },
  ],
  async open(page) {
    await startAtHome(page, { witch: RECORD, 'wheel.unreadable-1': '{"cut short' });
    await page.goto('#/witch');
    await witchPage(page).expectState('flip.second');
    // Only a game that the browser has not saved can be lost.
    await page.evaluate(fillStorage);
    await page
      .getByRole('button', { name: /face down/ })
      .first()
      .click();
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await recordsPage(page).show();
  },
  make: (step, { page }) => ACTS[kindOf(step)](page),
  states: {
    async 'records.listing'({ page }) {
      await expect(recordsPage(page).action(/Witch/, 'Watch')).toBeVisible();
      await expect(recordsPage(page).action(/Unreadable/, 'Download')).toBeVisible();
    },
    'records.reading': ({ page }) =>
      expect(dialog(page, 'Records').getByRole('status')).toHaveText('Reading the record…'),
    'records.refused': ({ page }) =>
      expect(dialog(page, 'This record could not be opened')).toContainText(
        /game\.json.*not valid JSON/,
      ),
    'records.offering': ({ page }) =>
      expect(dialog(page, "A game of Who's That Witch?")).toContainText(
        `${JSON.parse(RECORD).moves.length} moves`,
      ),
    'records.confirmingPlayOn': ({ page }) =>
      expect(dialog(page, 'Replace the game in progress?')).toContainText('download it first'),
    'records.confirmingDelete': ({ page }) =>
      expect(dialog(page, 'Delete it from this device?')).toContainText('gone for good'),
  },
  unseen: { 'records.deleting': 'It shows the list, as it was.' },
});
