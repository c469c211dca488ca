import { readFileSync } from 'node:fs';
import { seedFromText } from '../../../machines/kit';
import { readPuzzles } from '../../../machines/wheel';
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
  async open(game) {
    const { puzzles } = readPuzzles(readFileSync('public/puzzles/puzzles.json', 'utf8'), 'puzzles');
    const shown = { 'puzzles/puzzles.json': puzzles.map(({ answer }) => seedFromText(answer)) };
    await game.page.goto('icon.svg');
    await game.page.evaluate(
      (text) => localStorage.setItem('statecade.wheel.history', text),
      JSON.stringify({ version: 1, shown }),
    );
    await game.page.goto('./#/wheel');
  },
  isTried: ({ repeatsPuzzles }) => repeatsPuzzles !== false,
  acts: {
    START: (game) => game.button('Start Game').click(),
    OPEN_SETTINGS: (game) => game.root().getByRole('button', { name: 'Settings' }).click(),
    OPEN_PLAYERS: (game) => game.button('Players').click(),
    OPEN_LISTS: (game) =>
      game
        .button(/^(Your lists|Choose another list)$/)
        .last()
        .click(),
    CLOSE: (game) => game.button('Close').click(),
  },
  states: {
    overview: (game) => expect(game.page.getByRole('dialog')).toHaveCount(0),
    confirmingRepeat: (game) => expect(dialog(game, 'This list is used up')).toBeVisible(),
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
    async SUBMIT(game, { fits }) {
      await game.answerField().fill(fits ? 'OX' : 'O');
      await game.page.keyboard.press('Enter');
    },
  },
  states: {
    typing: (game) => expect(hint(game)).toHaveText(/^Type the whole phrase/),
    notTaken: (game) => expect(hint(game)).toContainText('costs nothing. It is 1 letter short.'),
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

const formShows = (text, verb, canLeaveOut) => async (game) => {
  const form = game.page.getByRole('form', { name: 'One puzzle' });
  await expect(form.getByRole('textbox', { name: 'Puzzle', exact: true })).toHaveValue(text);
  await expect(form.getByRole('button').first()).toHaveText(verb);
  await expect(form.getByRole('button', { name: 'Leave out' })).toHaveCount(Number(canLeaveOut));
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
    SELECT: (game, { index }) => rows(game, 'Puzzles').nth(index).click(),
  },
  states: {
    adding: formShows('', 'Add', false),
    updating: formShows('A ball', 'Update', true),
  },
});

export default [title, answer, flick, listEditor];
