import { recordsPage } from '../../e2e/app/records-page';
import { expect } from '../../e2e/test';
import { button } from '../../e2e/witch/maker-page';
import { savedText } from '../../support/saved';
import { defineScreen } from '../harness/screen';
import { watchingGame } from './boards';
import { startAtHome } from './stage';

export default defineScreen({
  name: 'watching',
  game: watchingGame,
  searches: [
    {
      name: "the witch game's page",
      setup: null,
      moves: (_, legal) =>
        legal.filter(({ type, cameFrom }) => ['WATCH', 'REVIEW'].includes(type) && !cameFrom),
    },
  ],
  async open(page) {
    await startAtHome(page);
    await page.goto('#/witch');
  },
  async make({ type }, { page }) {
    const game = type === 'WATCH' ? 'witch' : 'islands';
    await recordsPage(page).open(savedText(`records/${game}-finished.json`));
    await button(page, 'Watch the replay').click();
    if (type === 'REVIEW') {
      await recordsPage(page).bar.getByRole('button', { name: 'Review' }).click();
    }
  },
  states: {
    async 'watching.playing'({ page }) {
      await recordsPage(page).expectState('flip.first');
      await expect(button(page, 'Inspect')).toBeVisible();
      await expect(recordsPage(page).bar).toHaveCount(0);
    },
    async 'watching.reviewing'({ page }) {
      await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
      await expect(button(page, 'Inspect')).toHaveCount(0);
    },
    async 'watching.replaying'({ page }) {
      await expect(recordsPage(page).bar).toContainText('Move 0 of 12');
      await expect(button(page, 'Inspect')).toHaveCount(0);
    },
  },
});
