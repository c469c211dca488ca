import { loneGame } from '../../../machines/inspector';
import { embedMachine } from '../../../machines/witch';
import { expect } from '../../e2e/test';
import { button } from '../../e2e/witch/maker-page';
import { witchPage } from '../../e2e/witch/witch-page';
import { defineScreen } from '../harness/screen';

const LABELS = { OPEN_SETTINGS: 'Settings', OPEN_HELP: 'How to play', CLOSE: 'Back to the game' };

const coveredBy =
  (title, text) =>
  async ({ page }) => {
    await expect(page.getByRole('dialog', { name: title })).toContainText(text);
    await expect(page.locator('[inert] [role="grid"]')).toHaveCount(1);
  };

export default defineScreen({
  name: 'embedded game',
  game: loneGame({ machine: embedMachine }),
  searches: [{ name: 'the example of a host page', setup: null }],
  async open(page) {
    await page.goto('embed-example/index.html');
    await witchPage(page).board.waitFor();
  },
  make: (step, { page }) => button(page, LABELS[step.type]).click(),
  states: {
    async 'witch-embed.playing'({ page }) {
      await expect(witchPage(page).status).toHaveText('Turn a tile.');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    },
    'witch-embed.settings': coveredBy('Settings', 'Volume'),
    'witch-embed.help': coveredBy('How to play', 'Turn two tiles'),
  },
});
