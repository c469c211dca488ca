/* What the show's screens share: how a player makes each move, and the pieces of each check. */
import { roundIn } from '../../../machines/wheel';
import { expect } from '../../e2e/test';
import { WheelPage } from '../../e2e/wheel/wheel-page';
import { passTime } from '../harness/held-time';
import { boardOf, isBot, lettersOf } from './rulebook/basics';
import { trying } from './steps';

export const dollars = (amount) => `$${amount.toLocaleString('en-US')}`;

/** The page records an answer as the board writes it, so its twin must too. */
export const tryingInCapitals =
  (letters, options = {}) =>
  (snapshot, legal) =>
    trying(letters, options)(snapshot, legal).map((move) =>
      move.text ? { ...move, text: move.text.toUpperCase() } : move,
    );

const press = (name) => (game) => game.page.getByRole('button', { name }).last().click();
const runOut = (game, _, { deadline }) => passTime(game.page, deadline.dueAt - deadline.startedAt);

const MOVES = {
  START: press('Start Game'),
  CONTINUE: press(/^(Next round|On to|See the standings)/),
  SPIN: press(/^Spin$/),
  BUY_VOWEL: press('Buy Vowel'),
  SOLVE: press(/^Solve$/),
  PASS: press(/^(Pass|Give up)$/),
  CANCEL: press('Cancel'),
  CALL: (game, { letter }) => press(new RegExp(`^${letter}(, vowel)?$`))(game),
  BUZZ: (game, { seat }, snapshot) => press(`Buzz ${roundIn(snapshot).seats[seat].name}`)(game),
  PICK: (game, { place }, snapshot) => press(roundIn(snapshot).choices[place].category)(game),
  async ANSWER(game, { text }) {
    await game.answerField().fill(text);
    await game.page.keyboard.press('Enter');
  },
  TURN_CELL: runOut,
  TIME_UP: runOut,
};

const ANYONES = ['START', 'CONTINUE', 'TURN_CELL', 'TIME_UP'];

/** Software WebGL is slow, so a screen has the 3D wheel when it first opens, and the 2D one after. */
function refuseWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

export async function make(step, { page, snapshot }) {
  await page.evaluate(refuseWebGl);
  const seat = step.seat ?? roundIn(snapshot).seat;
  const isBots = !ANYONES.includes(step.type) && isBot(snapshot.context, seat);
  return !isBots && MOVES[step.type](new WheelPage(page), step, snapshot);
}

/** Each check is given the page's model, and the puzzle in play in the twin match. */
export const shows =
  (...checks) =>
  async ({ page, snapshot }) => {
    for (const check of checks) {
      await check(new WheelPage(page), roundIn(snapshot), snapshot);
    }
  };

export const text = (words) => (game) =>
  expect(game.page.getByText(words, { exact: true }).first()).toBeVisible();

export const status = (words) => (game) =>
  expect(game.controls().getByRole('paragraph')).toHaveText(words);

export const named =
  (role, name, count = 1) =>
  (game) =>
    expect(game.page.getByRole(role, { name, exact: true })).toHaveCount(count);

const expectBoard = (game, cells) => expect(game.board()).toHaveText(cells.replace(/[_ ]/g, ''));

/** No hidden letter is in the page at all. */
export function calledLetters(game, { puzzle: { answer }, called, unturned }) {
  return expectBoard(
    game,
    unturned
      ? answer.replace(/./g, (cell, place) => (unturned.includes(place) ? '_' : cell))
      : boardOf({ answer, called }),
  );
}

export const wholeAnswer = (game, { puzzle }) => expectBoard(game, puzzle.answer);

/** The cells of the newest letters are lit, and have not turned yet. */
export async function litCells(game, { puzzle: { answer }, called, picks = called.slice(-1) }) {
  const lit = lettersOf(answer).filter((letter) => picks.includes(letter));
  await expect(game.board().getByRole('img', { name: 'lit' })).toHaveCount(lit.length);
  await expectBoard(game, boardOf({ answer, called: called.slice(0, -picks.length) }));
}

/** Of the buttons among the controls, just these can be used. A letter's is named by the letter. */
export const enabled = (names) => async (game, round) => {
  const buttons = game.controls().locator('button:not([aria-disabled=true])');
  const wanted = typeof names === 'function' ? names(round) : names;
  // A shortcut's digit follows its label.
  await expect(buttons).toHaveText(wanted.map((name) => new RegExp(`^${name}\\d?$`)));
};

export const unspent =
  (letters) =>
  ({ called, picks = [] }) =>
    letters.filter((letter) => ![...called, ...picks].includes(letter)).sort();

/** Only the panel of the player whose turn it is glows, and it has their money. */
export const currentPlayer = (game, { seats, seat, money }) =>
  expect(game.players().and(game.page.locator('[aria-current=true]'))).toContainText([
    `${seats[seat].name}This round ${dollars(money[seat])}`,
  ]);

export const turn = (words, buttons, ...checks) =>
  shows(status(words), enabled(buttons), calledLetters, currentPlayer, ...checks);
export const botsTurn = (doing) => turn(`Maple’s turn: ${doing}…`, []);
export const pause = (words, ...checks) => turn(words, ['Skip'], ...checks);
export const ending = (words, ...checks) =>
  shows(status(words), enabled(['Skip']), wholeAnswer, ...checks);

export const lighting = (words) => shows(status(words), enabled(['Skip']), litCells);

export const answerDialog = (name) =>
  shows(named('dialog', name), (game) => expect(game.answerField()).toBeFocused());
