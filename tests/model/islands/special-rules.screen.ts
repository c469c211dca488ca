import { islandsGame } from '../../../machines/islands';
import { PlayPage } from '../../e2e/islands/play-page';
import { expect } from '../../e2e/test';
import { defineScreen } from '../harness/screen';
import { giftSearches } from './special-paths';

const gameOn = (page) => new PlayPage(page, 0);

async function takeDevice(game) {
  if (await game.button('Show my hand').isVisible()) {
    await game.button('Show my hand').click();
  }
}

export default defineScreen({
  name: 'islands gifts',
  game: islandsGame,
  searches: giftSearches.slice(-1),
  async make(move, { page }) {
    await takeDevice(gameOn(page));
    return gameOn(page).make({ move });
  },
  states: {
    async 'islands-turn.takingGift'({ page }) {
      await expect(page.getByText('Red took a gift of a 2:1 ore harbour.').first()).toBeAttached();
      await expect(gameOn(page).spot(/a gift of/)).toHaveCount(0);
    },
    async 'islands-turn.placingHarbour'({ page }) {
      await takeDevice(gameOn(page));
      await expect(page.getByText('Place your new harbour on a lit coast.').first()).toBeVisible();
      await expect(gameOn(page).lit(/^Place the harbour/)).toHaveCount(2);
    },
  },
});
