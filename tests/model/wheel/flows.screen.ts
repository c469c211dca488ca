import { expect } from '../../e2e/test';
import { WheelPage } from '../../e2e/wheel/wheel-page';
import { passTime } from '../harness/held-time';
import { flowScreen } from '../harness/screen';
import { answerGame, flickGame, listEditorGame, titleGame } from './flow-charts';

const screenOf = (game, { name, ...rest }) =>
  flowScreen(game, (page) => new WheelPage(page), { name: `wheel, ${name}`, ...rest });

const dialog = (game, name) => game.page.getByRole('dialog', { name, exact: true });

async function openTitle(game) {
  await game.page.goto('#/wheel');
  await game.page.reload();
  await game.button('Start Game').waitFor();
}

async function openRound(game) {
  await game.page.goto('icon.svg');
  await game.openRound('OX');
}

function paste(game, text) {
  return game.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

const title = screenOf(titleGame, {
  name: 'the title’s dialogs',
  open: openTitle,
  acts: {
    OPEN_SETTINGS: (game) => game.root().getByRole('button', { name: 'Settings' }).click(),
    OPEN_PLAYERS: (game) => game.button('Players').click(),
    OPEN_LISTS: (game) => game.button('Your lists').click(),
    CLOSE: (game) => game.button('Close').click(),
  },
  states: {
    overview: (game) => expect(game.page.getByRole('dialog')).toHaveCount(0),
    settings: (game) => expect(dialog(game, 'Settings')).toContainText('Difficulty'),
    players: (game) =>
      expect(dialog(game, 'Tonight’s players').getByRole('textbox')).toHaveCount(3),
    lists: (game) => expect(dialog(game, 'Puzzle lists')).toContainText('Town puzzles'),
  },
});

const status = (game) => game.controls().getByRole('paragraph');

const hint = (game) => dialog(game, 'Solve the puzzle').getByRole('status');

const answer = screenOf(answerGame, {
  name: 'typing an answer',
  async open(game) {
    await openRound(game);
    await game.button('Solve').click();
  },
  acts: {
    async SUBMIT(game, { blanks }) {
      await game.answerField().fill('OX'.slice(blanks));
      await game.page.keyboard.press('Enter');
    },
  },
  states: {
    typing: (game) => expect(hint(game)).toHaveText(/^Type the missing letters/),
    incomplete: (game) => expect(hint(game)).toHaveText('Fill every blank first: 1 to go.'),
  },
});

const isHeld = (wanted) => (game) =>
  expect(game.wheel().locator('[data-held]')).toHaveAttribute('data-held', String(wanted));

const flick = screenOf(flickGame, {
  name: 'turning the wheel by hand',
  open: openRound,
  acts: {
    async GRAB(game) {
      await game.wheel().hover();
      await game.page.mouse.down();
    },
    RELEASE: (game) => game.page.mouse.up(),
    'done spring': (game) => passTime(game.page, 1000),
  },
  states: {
    free: isHeld(false),
    held: isHeld(true),
    async springingBack(game) {
      await isHeld(false)(game);
      await expect(status(game)).toContainText('Flick the wheel harder');
    },
  },
});

const rows = (game, name) => game.page.getByRole('listbox', { name }).getByRole('option');

const formShows = (text, verb, canRemove) => async (game) => {
  const form = game.page.getByRole('form', { name: 'One puzzle' });
  await expect(form.getByRole('textbox', { name: 'Puzzle', exact: true })).toHaveValue(text);
  await expect(form.getByRole('button').first()).toHaveText(verb);
  await expect(form.getByRole('button', { name: 'Remove' })).toHaveCount(Number(canRemove));
};

const listEditor = screenOf(listEditorGame, {
  name: 'the list editor’s form',
  async open(game) {
    game.page.removeAllListeners('dialog');
    game.page.on('dialog', (question) => question.accept());
    await openTitle(game);
    await paste(game, 'A kite,Toy\nA ball,Toy\n1234,Toy');
    await expect(async () => {
      await passTime(game.page, 100);
      await expect(rows(game, 'Puzzles')).toHaveCount(2, { timeout: 200 });
    }).toPass();
    await game.button('New puzzle').click();
  },
  acts: {
    SELECT_PUZZLE: (game, { index }) => rows(game, 'Puzzles').nth(index).click(),
    SELECT_SKIPPED: (game, { index }) => rows(game, 'Skipped rows').nth(index).click(),
  },
  states: {
    adding: formShows('', 'Add', false),
    updating: formShows('A BALL', 'Update', true),
    mending: formShows('1234', 'Add', false),
  },
});

export default [title, answer, flick, listEditor];
