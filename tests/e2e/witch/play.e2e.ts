import { announcements, expect, expectAccessible, QUICK, test } from '../test';
import { witchPage } from './witch-page';

for (const [level, pairs] of Object.entries({ EASY: 4, MEDIUM: 7, HARD: 11 })) {
  test(`a player wins on ${level}`, async ({ page }) => {
    const game = witchPage(page);
    await game.open();
    await game.chooseLevel(level);
    for (let pair = 0; pair < pairs; pair += 1) {
      await game.finish(pair);
    }
    const win = page.getByRole('dialog', { name: 'You named them all!' });
    await expect(win.getByRole('definition')).toHaveText([
      `${pairs * 120}`,
      `${pairs}`,
      /^\d+:\d\d$/,
    ]);
    await expect(win).toContainText(`New best on ${level}: ${pairs * 120} points`);
  });
}

test('a game is won by keyboard alone, and a better score from before stands', async ({ page }) => {
  const results = { 'witches/easyTiles': { score: 505, attempts: 4, time: 61_000 } };
  await page.addInitScript(
    (text) => localStorage.setItem('statecade.witch.bests', text),
    JSON.stringify({ version: 1, results }),
  );
  const game = witchPage(page);
  await game.open();
  await page.getByRole('button', { name: 'EASY' }).press('Enter');
  await expect(game.board.getByRole('button')).toHaveCount(9);
  await page.getByRole('button', { name: 'Play against a bot' }).press('Tab');
  await expect(game.tile(0)).toBeFocused();
  await expect(game.board.locator('[tabindex="0"]')).toHaveCount(1);

  let row = 0;
  for (let number = 0; number < 4; number += 1) {
    const { squares, name } = await game.pair(number);
    for (const square of squares) {
      const down = Math.floor(square / 3) - row;
      row += down;
      const rows = Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp');
      for (const key of ['Home', ...rows, ...Array(square % 3).fill('ArrowRight'), 'Enter']) {
        await page.keyboard.press(key);
      }
    }
    await expect(game.field).toBeFocused();
    await page.keyboard.type(name.toLowerCase());
    await expect(game.names.getByRole('listitem')).toHaveCount(1);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('dialog')).toContainText(
    'Best on EASY: 505 points, 4 attempts, 1:01',
  );
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await game.expectState('flip.first');
  await expect(game.board.locator(':focus')).toHaveCount(1);
});

test('double and fast clicks make no illegal move, and leave no face behind', async ({ page }) => {
  const game = witchPage(page);
  await game.open({ muted: true });
  await expect(game.board).toBeVisible();
  const pairs = await Promise.all([0, 1, 2, 3, 4].map(game.pair));
  const faces = game.board.locator('img[src*="/assets/"]');
  await expect(faces).toHaveCount(0);

  await game.tile(pairs[0].squares[0]).dblclick();
  await game.expectState('flip.second');
  await expect(game.faceUp).toHaveCount(1);
  await expect(game.faceUp).toHaveAccessibleName(new RegExp(pairs[0].altText));

  const mostFaceUp = await game.board.getByRole('button').evaluateAll(
    async (tiles, squares) => {
      const counts = [];
      for (const square of squares) {
        tiles[square].click();
        // No two real clicks come in one task.
        await new Promise((resolve) => setTimeout(resolve));
        counts.push(tiles.filter((tile) => !tile.ariaLabel.endsWith('face down')).length);
      }
      return counts;
    },
    [1, 1, 2, 3, 3, 4].map((number) => pairs[number].squares[0]),
  );
  expect(mostFaceUp).toEqual([2, 2, 1, 2, 2, 1]);
  await expect(faces).toHaveCount(1);
  expect((await game.record()).moves).toHaveLength(5);
});

test('a reload resumes at the question, and a new game asks first', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await expect(game.board).toBeVisible();
  await game.finish(0);
  const { name, description } = await game.find(1);
  await page.reload();
  await game.expectState('identify.asking');
  await expect(game.faceUp).toHaveCount(4);
  await expectAccessible(page);
  await game.name(name).click();
  await expect(game.scores).toHaveText('Score 240');
  await expect(game.description).toContainText(description);
  await expect(game.name(`${name}, named`)).toBeVisible();

  await page.getByRole('button', { name: 'HARD' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(game.faceUp).toHaveCount(4);
  await page.getByRole('button', { name: 'HARD' }).click();
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(game.board.getByRole('button', { name: 'face down' })).toHaveCount(25);
});

test('two players meet a wrong name and every special tile', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await game.chooseLevel('HARD');
  await page.getByRole('button', { name: '2 players' }).click();
  await expect(game.status).toHaveText('Player 1: Turn a tile.');
  const { tiles } = await game.setup();

  await game.finish(0);
  await game.find(1);
  await game.name((await game.pair(2)).name).click();
  await expect(game.status).toHaveText('Player 2: Turn a tile.');

  await game.tile(tiles.indexOf('bonus')).click();
  await expect(page.getByRole('timer')).toHaveText(/^[1-5] s$/);
  await expect(announcements(page)).toContainText(/Remember these tiles\. Row \d, column \d: A/);
  await page.getByRole('button', { name: 'Skip' }).click();
  await expect(game.scores).toHaveText(['Player 1 120', 'Player 2 25']);

  await game.tile(tiles.indexOf('redo')).click();
  await expect(announcements(page)).toContainText('1 pair to find again');
  await game.tile(tiles.indexOf('swap')).click();
  await expect(announcements(page)).toContainText('changes places with');
  await expect(game.status).toHaveText('Player 2: Turn a tile.');
  await expect(game.scores).toHaveText(['Player 1 95', 'Player 2 0']);
  await expect(game.faceUp).toHaveCount(3);
  await expectAccessible(page);
});

test('hover, focus and the info mark give a clue, until clues are turned off', async ({ page }) => {
  const game = witchPage(page);
  await game.open({ ...QUICK, highContrast: true });
  await expect(game.board).toBeVisible();
  const [first, second, third] = (await game.setup()).names;
  await game.name(first.name).hover();
  await expect(game.description).toContainText(first.description);
  await game.name(second.name).focus();
  await expect(game.description).toContainText(second.description);
  await game.name(`Clue for ${third.name}`).click();
  await expect(game.description).toContainText(third.description);
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'Clues' }).click();
  await page.reload();
  await game.name(first.name).hover();
  await expect(game.description).toContainText('Clues are off.');
  await expect(game.name(first.name)).toHaveAccessibleDescription('Match a pair first.');
  await page.getByRole('button', { name: 'How to play' }).click();
  await expectAccessible(page);
});
