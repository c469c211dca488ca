import { expect } from '../../e2e/test';
import { WheelPage } from '../../e2e/wheel/wheel-page';
import { button } from '../../e2e/witch/maker-page';
import { witchPage } from '../../e2e/witch/witch-page';
import { flowScreen } from '../harness/screen';
import { resumeAt, playPage } from '../islands/positions';
import { handoverGame } from './boards';
import { answersGame, dialogGame, NO_MONEY, noticeGame, sendingGame } from './flow-charts';

const wheelPage = (page) => new WheelPage(page);
const status = (game) => game.controls().getByRole('paragraph');
const isWaitingForMove = (game) => expect(status(game)).toHaveText('Your turn: spin or solve.');

const notice = flowScreen(noticeGame, wheelPage, {
  name: 'a refused move',
  open: (game) => game.openRound('OX'),
  acts: { SHOW: (game) => game.page.keyboard.press('2') },
  states: {
    quiet: isWaitingForMove,
    showing: (game) => expect(status(game)).toContainText(NO_MONEY),
  },
});

const sending = flowScreen(sendingGame, wheelPage, {
  name: 'sending a move',
  open: (game) => game.openRound('OX'),
  acts: { SEND: (game) => game.button('Spin').click() },
  states: { ready: isWaitingForMove },
  unseen: { waiting: 'A match on this device answers before the next frame.' },
});

const dialog = flowScreen(dialogGame, (page) => page, {
  name: 'a dialog over the embedded game',
  async open(page) {
    await page.goto('embed-example/index.html');
    await witchPage(page).board.waitFor();
  },
  acts: { OPEN: (page, { name }) => button(page, name).click() },
  states: {
    async closed(page) {
      await expect(witchPage(page).status).toHaveText('Turn a tile.');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    },
    async open(page) {
      await expect(page.getByRole('dialog', { name: 'Settings' })).toContainText('Volume');
      await expect(page.locator('[inert] [role="grid"]')).toHaveCount(1);
    },
  },
});

const handover = flowScreen(handoverGame, playPage, {
  name: 'handing over the device',
  open: (game) => resumeAt(game, 'won'),
  acts: {
    GAME_CHANGED: (game, { awaited }) => resumeAt(game, awaited === null ? 'won' : 'roll'),
    SHOW_HAND: (game) => game.button('Show my hand').click(),
  },
  states: {
    async table(game) {
      await expect(game.dialog).toContainText('Red wins!');
      await expect(game.heldCards).toHaveCount(0);
    },
    async covered(game) {
      await expect(game.dialog).toContainText('Pass the device to Red');
      await expect(game.heldCards).toHaveCount(0);
    },
    async holding(game) {
      await expect(game.dialog).toHaveCount(0);
      await expect(game.heldCards).toHaveCount(5);
    },
  },
});

/** The second window, which the game's page opens. */
let presenter;

const answers = flowScreen(answersGame, wheelPage, {
  name: 'showing a presenter the answers',
  async open(game) {
    await presenter?.close();
    await game.openRound('A RED FOX');
    await game.button('Host’s desk').click();
    const opening = game.page.context().waitForEvent('page');
    await game.button('Presenter’s window').click();
    presenter = await opening;
  },
  acts: { SHOW: () => presenter.getByRole('switch', { name: 'Show me the answers' }).check() },
  states: {
    async hidden() {
      await expect(presenter.getByRole('list', { name: 'Seats and scores' })).toBeVisible();
      await expect(presenter.locator('body')).not.toContainText('A RED FOX');
    },
    shown: () => expect(presenter.getByText('A RED FOX')).toBeVisible(),
  },
});

export default [notice, sending, dialog, handover, answers];
