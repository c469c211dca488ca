import { createMatch } from '../../../machines/kit';
import { inFigures, wheelGame } from '../../../machines/wheel';
import { announcements, expect, expectAccessible, test } from '../test';
import { WheelPage } from './wheel-page';

const PHRASE = 'BETTER LATE THAN NEVER';

async function expectTrueStandings(game: WheelPage) {
  const record = await game.record();
  const totals = wheelGame.scores(createMatch(wheelGame, record).snapshot());
  expect(record.moves.some(({ by }) => by === 'bot')).toBe(true);
  await expect(game.standings()).toContainText(totals.sort((a, b) => b - a).map(inFigures));
}

test('a game is played to its standings by keyboard alone', async ({ page }) => {
  const game = new WheelPage(page);
  const { keyboard } = page;
  const warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  await game.open();
  await expect(game.button('Start Game')).toBeFocused();
  await keyboard.press('Enter');
  await game.playToStandings({
    async spin() {
      await expect(game.button('Spin')).toBeFocused();
      await keyboard.press('Space');
    },
    call: (letter) => keyboard.press(letter.toLowerCase()),
    async solve(answer) {
      await keyboard.press('3');
      await keyboard.type(answer.toLowerCase());
      await keyboard.press('Enter');
    },
    goOn: () => keyboard.press('Enter'),
  });
  await expectTrueStandings(game);
  expect(warnings.filter((text) => text.includes('bot'))).toEqual([]);
  await page.keyboard.press('Tab');
  await keyboard.press('Enter');
  await game.reach('Idle');
});

test('without WebGL, on a phone, a game is played to its standings', async ({ page }) => {
  const game = new WheelPage(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open({ hasWebGl: false });
  await game.button('Start Game').click();
  await expect(game.wheel()).toHaveAttribute('data-renderer', '2d');
  await expect(game.players().last()).toBeInViewport({ ratio: 1 });
  await game.playToStandings({
    spin: () => game.button('Spin').click(),
    call: (letter) => game.button(letter).click(),
    async solve(answer) {
      await game.button('Solve').click();
      await game.answerField().fill(answer);
      await game.button('Submit answer').click();
    },
    goOn: () => game.button(/Next round|See the standings/).click(),
  });
  await expectTrueStandings(game);
});

test('a drag spins the 3D wheel', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE, { hasWebGl: true });
  await expect(game.wheel()).toHaveAttribute('data-renderer', '3d');
  const { x, y, width, height } = await game.wheel().boundingBox();
  // The events carry their own times, so a busy machine cannot weaken the flick.
  const device = await page.context().newCDPSession(page);
  const startedAt = Date.now() / 1000;
  for (const [step, type] of [
    'mousePressed',
    'mouseMoved',
    'mouseMoved',
    'mouseReleased',
  ].entries()) {
    await device.send('Input.dispatchMouseEvent', {
      type,
      button: 'left',
      x: x + width * (0.65 - step * 0.1),
      y: y + height * 0.22,
      timestamp: startedAt + step * 0.03,
    });
  }
  await game.reach('AwaitConsonant');
  expect((await game.record()).moves.at(-1).move.speed).toBeLessThan(0);
});

test('a weak flick is no spin, and says so', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE);
  await game.wheel().click();
  await expect(game.controls()).toContainText('Flick the wheel harder');
  expect(await game.moves()).toEqual(['START']);
});

test('the round summary shows what was banked, not what was on the table', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE);
  await game.call('B');
  await game.button('Solve').click();
  await game.answerField().fill(PHRASE);
  await page.keyboard.press('Enter');
  await game.reach('RoundEnd');
  await expect(game.players()).toContainText('This round $1,000');
});

test('a short or sideways phone shows the board, the letters and the money', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE);
  for (const size of [
    { width: 360, height: 640 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    for (const part of [game.board(), game.controls(), game.players()]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
});

test('the largest board has large cells on a projector', async ({ page }) => {
  const game = new WheelPage(page);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.openRound(Array(7).fill('EXTRAORDINARY').join(' '));
  const cell = await game.board().getByRole('img').first().boundingBox();
  expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(40);
});

test('a reload resumes, also in mid-spin', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE, { settings: { muted: true, pace: 'slow' } });
  await game.button('Spin').click();
  await game.skipTo('AwaitConsonant');
  await game.button('T').click();
  await game.reach('Reveal');
  await page.reload();
  await game.skipTo('TurnHuman');
  await expect(game.board()).toHaveText('TTTT');

  await game.button('Spin').click();
  await page.reload();
  await game.reach('Spin.Turning');
  await game.skipTo('AwaitConsonant');
  await expect(game.players()).toContainText('$2,400');
  expect(await game.moves()).toEqual(['START', 'SPIN', 'CALL', 'SPIN']);
});

test('double clicks make one move each', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE);
  await game.button('Spin').dblclick();
  await game.reach('AwaitConsonant');
  await game.button('B').dblclick();
  await game.reach('TurnHuman');
  await game.button('Buy Vowel').dblclick();
  await game.button('E, vowel').dblclick();
  await game.reach('TurnHuman');
  await expect(game.players()).toContainText('$350');
  await game.button('Solve').dblclick();
  await game.answerField().fill(PHRASE);
  await game.button('Submit answer').dblclick();
  await game.button('See the standings').dblclick();
  await expect(game.standings()).toContainText('$1,000');
  expect((await game.moves()).join(' ')).toBe(
    'START SPIN CALL BUY_VOWEL CALL SOLVE ANSWER CONTINUE',
  );
});

test('refusals say why, and the solve dialog fills only the blanks', async ({ page }) => {
  const game = new WheelPage(page);
  await game.openRound(PHRASE);
  await page.keyboard.press('2');
  await expect(game.controls()).toContainText('A vowel costs $250');
  await game.call('T');
  await expect(announcements(page)).toContainText('Four T’s');
  await page.keyboard.press('t');
  await expect(game.controls()).toContainText('T has already been called.');
  expect(await page.content()).not.toContain('NEVER');

  await game.button('Solve').click();
  await page.keyboard.type('beer');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Your answer on the board' })).toHaveText(
    'BETTERTT',
  );
  await expect(page.getByRole('dialog')).toContainText('It is 11 letters short.');
  await expect(page.locator('[inert]').getByText('$2,400').first()).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(game.button('Solve')).toBeFocused();
  await expect(game.players()).toContainText('$2,400');
});

// The model's screens run axe in every state of play.
test('the settings and the rules have no axe violation', async ({ page }) => {
  const game = new WheelPage(page);
  await game.open();
  await game.root().getByRole('button', { name: 'Settings' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await game.button('How to play').click();
  await expectAccessible(page);
});

test('the difficulty reaches the bots, and is remembered', async ({ page }) => {
  const game = new WheelPage(page);
  await game.open();
  await game.root().getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Hard' }).click();
  await expect.poll(async () => (await game.record()).setup.seats[1].bot.difficulty).toBe('hard');
  await page.goto('#/wheel?seed=8');
  await page.reload();
  await game.root().getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
});
