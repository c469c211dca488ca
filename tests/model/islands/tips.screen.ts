import { expect } from '../../e2e/test';
import { flowScreen } from '../harness/screen';
import { tipsGame } from './flow-charts';
import { playPage, resumeAt } from './positions';

const tipOf = ({ page }) => page.getByRole('group', { name: 'Tip', exact: true });
const switchOf = ({ page }) => page.getByRole('switch', { name: 'Tips for a first game' });

async function inRules(game, act) {
  await game.button('Rules').click();
  await act();
  await game.button('Close').click();
}

const noTip = (areOn) => async (game) => {
  await expect(tipOf(game)).toHaveCount(0);
  await inRules(game, () => expect(switchOf(game)).toBeChecked({ checked: areOn }));
};

export default flowScreen(tipsGame, playPage, {
  name: 'islands, tips for a first game',
  async open(game) {
    await game.page.addInitScript(() => localStorage.removeItem('statecade.islands.tips'));
    await resumeAt(game, 'roll');
  },
  acts: {
    MOMENT: (game) => game.button('Show my hand').click(),
    TURN_OFF: (game) => inRules(game, () => switchOf(game).uncheck()),
  },
  states: {
    waiting: noTip(true),
    showing: (game) => expect(tipOf(game)).toContainText('Income'),
    off: noTip(false),
  },
});
