import { islandsGame } from '../../../machines/islands';
import { PlayPage } from '../../e2e/islands/play-page';
import { expect } from '../../e2e/test';
import { follow } from '../harness/paths';
import { defineScreen } from '../harness/screen';
import { kindOf, only } from '../harness/side-chart';
import { cove, OPENING } from './cove';
import { hintGame, searches } from './hint-paths';

const PHONE = { width: 390, height: 844 };
const beforeFirstRoll = { start: { name: 'the cove', setup: cove() }, steps: OPENING };

const cardOf = (page) => page.getByRole('group', { name: 'Hint' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The request for the worker's script. It is held, so that the path says how the search ends. */
let heldScript;

const GESTURES = {
  ASK: (page) => press(page, 'Hint'),
  DISMISS: (page) => press(page, /^(Stop|Dismiss)$/),
  POSITION_CHANGED: (page) => press(page, 'Roll'),
  'done search': async () => (await heldScript).continue(),
  'error search': async () => (await heldScript).abort(),
};

const overlap = (one, other) => one.y < other.y + other.height && other.y < one.y + one.height;

/** The card says this and has these buttons, and hides nothing that a player decides by. */
function cardShowing(text: RegExp, buttons: (string | RegExp)[]) {
  return async ({ page }) => {
    const game = new PlayPage(page, 1);
    await expect(cardOf(page)).toContainText(text);
    await expect(cardOf(page).getByRole('button')).toHaveText(buttons);
    for (const part of [page.getByRole('list', { name: 'Players' }), game.board, game.hand]) {
      expect(overlap(await cardOf(page).boundingBox(), await part.boundingBox())).toBe(false);
    }
  };
}

export default defineScreen({
  name: 'islands hint',
  game: hintGame,
  // A roll has no second choice to mark.
  searches: searches.map((search) => ({ ...search, moves: only(Object.keys(GESTURES)) })),
  async open(page) {
    await page.setViewportSize(PHONE);
    heldScript = new Promise((hold) => void page.route('**/bots.worker-*.js', hold, { times: 1 }));
    await PlayPage.resume(page, follow(islandsGame, beforeFirstRoll).record());
    // After an earlier tour the address is the same, and going to it loads nothing.
    await page.reload();
    await press(page, 'Show my hand');
  },
  make: (step, { page }) => GESTURES[kindOf(step)](page),
  states: {
    async 'islands-hint.idle'({ page }) {
      await expect(page.getByRole('button', { name: 'Hint' })).toBeEnabled();
      await expect(cardOf(page)).toHaveCount(0);
    },
    'islands-hint.thinking': cardShowing(/Thinking…/, ['Stop']),
    async 'islands-hint.shown'(now) {
      await cardShowing(/Roll the dice\./, [/^Best \d+% to win$/, 'Dismiss', 'Do it'])(now);
      await expect(now.page.locator('[data-hinted="true"]')).toHaveText('Roll');
    },
    'islands-hint.failed': cardShowing(/The hint failed: \w+/, ['Dismiss', 'Retry']),
  },
});
