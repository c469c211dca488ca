import { inspectorPage } from '../../e2e/inspector/inspector-page';
import { expect } from '../../e2e/test';
import { witchPage } from '../../e2e/witch/witch-page';
import { defineScreen } from '../harness/screen';
import { only } from '../harness/side-chart';
import { matchGame } from './boards';
import { inspectWitch } from './stage';

const BUTTONS = { PAUSE: 'Pause', REWIND: 'Back' };

const showing =
  (status, turnedTiles) =>
  async ({ page }) => {
    await expect(inspectorPage(page).status).toHaveText(status);
    await expect(witchPage(page).faceUp).toHaveCount(turnedTiles);
  };

export default defineScreen({
  name: 'match',
  game: matchGame([0]),
  searches: [
    {
      name: 'one move made',
      setup: null,
      moves: only([...Object.keys(BUTTONS), 'HOLD']),
      // The dialog that holds the match covers the inspector.
      stopWhen: ({ value }) => value.present === 'held',
    },
  ],
  open: inspectWitch,
  make: ({ type }, { page }) =>
    type === 'HOLD'
      ? page.getByRole('button', { name: 'Pause the game' }).click()
      : inspectorPage(page).button(BUTTONS[type]).click(),
  states: {
    'match.present.live': showing('Live', 1),
    'match.present.held': ({ page }) =>
      expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible(),
    'match.present.paused': showing('Paused', 1),
    'match.rewound': showing('Rewound to step 0 of 1', 0),
  },
  unseen: {
    'match.broken': 'Only a bug in a machine leads there. `faults.e2e.ts` checks its panel.',
  },
});
