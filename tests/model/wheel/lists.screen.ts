import { expect } from '../../e2e/test';
import { defineScreen } from '../harness/screen';
import { kindOf } from '../harness/side-chart';
import { prepareToHold } from './held-lists';
import { listsGame, PASTE, TOYS } from './lists-chart';

const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true }).last();
const lists = (page) => page.getByRole('list', { name: 'Lists' }).getByRole('listitem');
const tally = (page) => page.getByRole('dialog').getByRole('status').first();

async function pressAndHold(page, name) {
  await page.evaluate('hold()');
  await button(page, name).click();
}
const release = (page) => page.evaluate('release()');

const ACTS = {
  async READ(page) {
    const chooser = page.waitForEvent('filechooser');
    await pressAndHold(page, 'Open a file');
    const file = { name: 'Kites.csv', mimeType: 'text/csv', buffer: Buffer.from(PASTE.text) };
    await (await chooser).setFiles(file);
  },
  DELETE: (page) => button(page, 'Delete Toys').click(),
  CONFIRM: (page) => pressAndHold(page, /^(Delete|Discard)$/),
  BACK: (page) => button(page, 'Lists').click(),
  SAVE: (page) => pressAndHold(page, 'Save and play'),
  'done load': release,
  'done read': release,
  'done store': release,
};

/** A question, or work in hand, is seen to before anything else. */
function oneThingAtATime(_, legal) {
  const moves = legal.filter((move) => kindOf(move) in ACTS && !move.source?.typedFor);
  const pressing = moves.filter((move) => /^(done|CONFIRM)/.test(kindOf(move)));
  return pressing.length > 0 ? pressing : moves;
}

export default defineScreen({
  name: 'wheel, the lists',
  game: listsGame(),
  searches: [
    {
      name: 'one stored list',
      setup: null,
      moves: oneThingAtATime,
      stopWhen: ({ value }) => value.browsing === 'deleting',
    },
  ],
  async open(page) {
    await page.goto('#/wheel');
    await page.reload();
    await button(page, 'Your lists').waitFor();
    await page.evaluate(prepareToHold, TOYS);
    await pressAndHold(page, 'Your lists');
  },
  make: (step, { page }) => ACTS[kindOf(step)](page),
  states: {
    'wheel-lists.browsing.loading': ({ page }) => expect(lists(page)).toHaveText([/Town puzzles/]),
    'wheel-lists.browsing.ready': ({ page }) =>
      expect(lists(page)).toHaveText([/Toys1 puzzle/, /Town puzzles/]),
    'wheel-lists.browsing.confirming': ({ page }) =>
      expect(dialog(page, 'Delete this list?')).toContainText('“Toys” will be gone'),
    async 'wheel-lists.browsing.deleting'({ page }) {
      await expect(dialog(page, 'Delete this list?')).toBeHidden();
      await expect(dialog(page, 'Puzzle lists')).toBeVisible();
    },
    'wheel-lists.editing.reading': ({ page }) => expect(tally(page)).toHaveText('Reading…'),
    async 'wheel-lists.editing.ready'({ page }) {
      await expect(tally(page)).toHaveText('1 puzzle');
      await expect(page.getByRole('group', { name: 'Preview' })).toBeVisible();
    },
    'wheel-lists.editing.confirming': ({ page }) =>
      expect(dialog(page, 'Discard your changes?')).toContainText('They have not been saved.'),
    async 'wheel-lists.editing.saving'({ page }) {
      await expect(tally(page)).toHaveText('Saving…');
      await expect(button(page, 'Save and play')).toBeDisabled();
    },
    async 'wheel-lists.chosen'({ page }) {
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(page.getByText('Kites', { exact: true })).toBeVisible();
    },
  },
});
