import { expect } from '../../e2e/test';
import { button } from '../../e2e/witch/maker-page';
import { witchPage } from '../../e2e/witch/witch-page';
import { savedText } from '../../support/saved';
import { defineScreen } from '../harness/screen';
import { only } from '../harness/side-chart';
import { lobbyGame } from './boards';
import { startAtHome } from './stage';

export default defineScreen({
  name: 'giving up a game',
  game: lobbyGame(true),
  searches: [{ name: 'a game in progress', setup: null, moves: only(['NEW_GAME', 'done load']) }],
  async open(page) {
    await startAtHome(page, { witch: savedText('records/witch-mid.json') });
    await page.goto('#/witch');
  },
  make: async ({ type }, { page }) =>
    type === 'NEW_GAME' ? button(page, 'HARD').click() : undefined,
  states: {
    async 'lobby.confirming'({ page }) {
      await expect(page.getByRole('dialog', { name: 'Start a new game?' })).toContainText(
        'stays under Records',
      );
      await expect(button(page, 'Cancel')).toBeFocused();
      await witchPage(page).expectState('flip.second');
    },
  },
});
