import { PRICES, sampleShow } from '../../../machines/wheel';
import { announcements, expect, expectAccessible, QUICK, test } from '../test';
import { WheelPage } from './wheel-page';

// Long, so that its cells are still turning however slow the test is.
const TOSS_UP = 'THE EARLY BIRD CATCHES THE WORM EVERY MORNING';
const ROUND = 'BETTER LATE THAN NEVER';
const START = { type: 'START' };
const PAIR = [{ name: 'Red' }, { name: 'Blue' }];

function showOf(seats, changes = {}) {
  const wedges = Array(24).fill({ kind: 'cash', value: 600 });
  const tossUps = [{ puzzle: { category: 'PHRASE', answer: TOSS_UP }, prize: 1000 }];
  return {
    seats,
    rounds: [{ puzzle: { category: 'PHRASE', answer: ROUND }, wedges }],
    prices: PRICES,
    fullShow: { ...sampleShow.fullShow, tossUps, ...changes },
  };
}

const bonusWith = (seconds) => ({ bonus: { ...sampleShow.fullShow.bonus, seconds } });
const callsOf = (letters) => [...letters].map((letter) => ({ type: 'CALL', letter }));
const solveFinalSpin = [
  { type: 'SPIN' },
  ...callsOf('A'),
  { type: 'SOLVE' },
  { type: 'ANSWER', text: ROUND },
];

async function answer(game, text) {
  await expect(game.answerField()).toBeFocused();
  await game.page.keyboard.type(text);
  await game.page.keyboard.press('Enter');
}

test('a full show runs from a toss-up to the prize, and keeps its secrets', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openSaved(showOf([{ name: 'You' }], bonusWith(null)), [START], 0);
  await game.reach('TossUp Open');
  await game.button('Buzz You').click();
  await answer(game, TOSS_UP);

  await game.skipTo('AwaitSpin');
  await game.button('Spin').click();
  await game.skipTo('AwaitLetter');
  await expect(game.root()).toContainText('Each consonant $1,600');
  await page.keyboard.press('e');
  await game.skipTo('Chance');
  await expectAccessible(page);
  await game.button('Pass').click();
  await game.reach('AwaitLetter');
  await page.keyboard.press('t');
  await game.skipTo('Chance');
  await game.button('Solve').click();
  await answer(game, ROUND);
  await game.button('On to the bonus round').click();

  await game.reach('AwaitCategory');
  await expectAccessible(page);
  await expect(game.board().getByRole('img')).toHaveCount(0);
  await game.button('FUN & GAMES').click();
  await game.reach('AwaitConsonant');
  await page.keyboard.type('zgpa');
  await game.reach('Guessing');
  await expect(game.board()).toHaveText('GSAPZZLE');
  await answer(game, 'jogsaw puzzle');
  await expect(page.getByRole('list', { name: 'Wrong guesses' })).toHaveText('JOGSAW PUZZLE');
  await expectAccessible(page);
  expect(await page.content()).not.toMatch(/HUMPBACK|JIGSAW|40,?000/);
  await answer(game, 'jiwu');

  await game.skipTo('GameEnd');
  // The toss-up, four T's and the prize.
  await expect(game.standings()).toContainText(['$47,400']);
  await expectAccessible(page);
});

test('each person has a key, and a lock-out lasts through a reload', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openSaved(showOf(PAIR), [START], 4000, { settings: { ...QUICK, pace: 'normal' } });
  await expect(game.board()).not.toHaveText('');
  await page.keyboard.type('21');
  await expect(page.getByRole('dialog', { name: 'Blue buzzed first' })).toBeVisible();
  await expect(game.answerField()).toHaveValue('');
  await expectAccessible(page);

  const shown = await game.board().first().textContent();
  await page.reload();
  await expect(game.board().first()).toHaveText(shown);
  // A wrong answer has to fit the board, or it is not taken.
  await answer(game, 'x'.repeat(TOSS_UP.replaceAll(' ', '').length - shown.length));
  await game.reach('TossUp Open');
  await page.reload();
  await game.reach('TossUp Open');
  await page.keyboard.press('2');
  await expect(announcements(page)).toContainText('Blue: out of this toss-up.');
  await expect(game.button('Locked out Blue')).toBeDisabled();
  await expectAccessible(page);

  await page.keyboard.press('1');
  await answer(game, TOSS_UP);
  await game.skipTo('AwaitSpin');
  await expect(game.players()).toContainText(['Total $1,000', 'Total $0']);
});

test('only the leaders have buzzers in a tie-break, and the standings name it', async ({
  page,
}) => {
  const game = new WheelPage(page);
  const tieBreak = { category: 'PHRASE', answer: TOSS_UP };
  const setup = showOf([{ name: 'Green' }, ...PAIR], { tieBreak, bonus: undefined });
  const redsTossUp = [
    { type: 'BUZZ', seat: 1 },
    { type: 'ANSWER', text: TOSS_UP },
  ];
  const bluesRound = solveFinalSpin.toSpliced(1, 0, ...callsOf('Z'));
  await game.openSaved(setup, [START, ...redsTossUp, ...bluesRound], 0);
  await game.button('On to the tie-break').click();
  await game.reach('TieBreak Open');
  await expect(page.getByRole('button', { name: /Green/ })).toHaveCount(0);
  await page.keyboard.press('3');
  await answer(game, TOSS_UP);
  await expect(page.getByRole('heading', { name: 'Blue won on the tie-break!' })).toBeVisible();
  await expect(game.standings()).toContainText(['$1,000', '$1,000', '$0']);
});

test('the bonus clock runs out, and the envelope is opened', async ({ page }) => {
  const game = new WheelPage(page);
  const moves = [
    START,
    ...solveFinalSpin,
    { type: 'CONTINUE' },
    { type: 'PICK', place: 0 },
    ...callsOf('CMD'),
  ];
  const setup = showOf(PAIR, { tossUps: [], ...bonusWith(3) });
  await game.openSaved(setup, moves, 0, { settings: { ...QUICK, pace: 'slow' } });
  await game.skipTo('AwaitVowel');
  await expect(page.getByRole('timer')).toHaveText('3');
  await page.keyboard.press('a');
  await page.waitForFunction(() => document.querySelector('[role=timer]')?.textContent < '3');
  await expect(page.getByRole('img', { name: 'The envelope held $40,000' })).toBeVisible();
  await expect(game.board()).toHaveText('HUMPBACKWHALE');
  await expectAccessible(page);
  await game.skipTo('GameEnd');
  expect((await game.moves()).at(-1)).toBe('TIME_UP');
  await expect(game.standings()).toContainText(['$1,000', '$0']);
});

test('six seats and the full show are set up, remembered and fit a phone', async ({ page }) => {
  const game = new WheelPage(page);
  const name = '<b>The Back Row</b>';
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await page.getByRole('radio', { name: /Full show/ }).click();
  await page.getByRole('radio', { name: '60 s' }).click();
  await game.button('Players').click();
  await game.button('Add a person').click();
  await page.keyboard.type(name);
  await game.button('Add a person').click();
  await game.button('Add a bot').click();
  await page.getByRole('combobox', { name: 'Who plays seat 6' }).selectOption('Bold bot');
  await expectAccessible(page);
  await game.button('Done').click();
  await expect(page.getByRole('list', { name: 'Starring' })).toContainText(name);

  await page.goto('#/wheel?seed=8');
  await page.reload();
  await game.button('Start Game').click();
  await game.reach('TossUp');
  await expect(game.players()).toContainText([
    'You',
    name,
    'Player 5',
    'Maple',
    'Rocco',
    'Juniper',
  ]);
  await expect(game.players().last()).toBeInViewport({ ratio: 1 });
  await expect(game.button('Buzz Player 5')).toBeInViewport({ ratio: 1 });
  const { setup } = await game.record('wheel.seed-8');
  expect(setup.seats[5].bot.personality).toBe('bold');
  expect(setup.fullShow.bonus.seconds).toBe(60);
});
