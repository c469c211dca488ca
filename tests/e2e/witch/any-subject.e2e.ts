import { expectToFit, SIZES } from '../../support/fit';
import { expect, expectAccessible, test } from '../test';
import { button, openMaker, photo, pick } from './maker-page';
import { witchPage } from './witch-page';

const LIST = [
  'Word\tTranslation',
  'speed limit\tGeschwindigkeitsbegrenzung',
  'library\t図書館',
  'good morning\tصباح الخير',
  'thank you\tขอบคุณมากครับ',
  'half a pair\t',
].join('\n');

async function playList(page) {
  const game = witchPage(page);
  await game.open();
  await button(page, 'Themes').click();
  await button(page, 'Paste word pairs').click();
  await page.getByLabel('Paste a list').fill(LIST);
  await expect(page.getByText('Line 1 is passed over as a header')).toBeVisible();
  await expect(page.getByText('Line 6 is left out: it has only one side.')).toBeVisible();
  await page.getByRole('radio', { name: 'Sea' }).check();
  await button(page, 'Save and play').click();
  await expect(page.getByRole('region', { name: 'My pairs' })).toBeVisible();
  const { tiles } = await game.setup();
  const squaresOf = (pair) => [tiles.indexOf(pair), tiles.lastIndexOf(pair)];
  async function turn(...squares) {
    for (const square of squares) {
      await game.tile(square).click();
    }
  }
  return { game, squaresOf, turn };
}

test('a pasted list is played with no witch in sight, and then only what was missed', async ({
  page,
}) => {
  const { game, squaresOf, turn } = await playList(page);
  await button(page, 'How to play').click();
  await expect(page.getByText('Find every pair to win.')).toBeVisible();
  await expect(page.locator('img[src*="witch"]')).toHaveCount(0);
  await button(page, 'Got it').click();

  await turn(squaresOf(0)[0], squaresOf(1)[0], squaresOf(0)[1], squaresOf(2)[0]);
  await turn(...[3, 1, 2].flatMap(squaresOf));
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expectToFit(page, [game.board, game.status]);
    const spilling = (texts) =>
      texts.filter(
        (text) =>
          text.scrollWidth > text.parentElement.clientWidth ||
          text.scrollHeight > text.parentElement.clientHeight + 4,
      ).length;
    await expect.poll(() => game.board.locator('[dir=auto]').evaluateAll(spilling)).toBe(0);
  }
  await expectAccessible(page);
  await turn(...squaresOf(0));
  await button(page, 'Play only the 1 missed').click();
  await expect(game.board.getByRole('button', { name: /face down/ })).toHaveCount(2);
});

test('word pairs can be edited, and go to another device in a link', async ({ page, browser }) => {
  await playList(page);
  await button(page, 'Themes').click();
  await button(page, 'Edit').click();
  await page.getByLabel('Title').fill('Week 3');
  await page.getByLabel('Pair 1, second side').fill('Tempolimit');
  await button(page, 'Save and play').click();
  await expect(page.getByRole('region', { name: 'Week 3' })).toBeVisible();
  await button(page, 'Themes').click();
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to share').inputValue();

  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.getByRole('region', { name: 'Week 3' })).toBeVisible();
  await expect(witchPage(other).board.getByRole('button', { name: /face down/ })).toHaveCount(8);
  await other.close();
});

test('the maker pairs pictures with words, and keeps its settings', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  const maker = await openMaker(page);
  const animals = ['dog', 'cat', 'cow', 'hen'];
  await pick(
    page,
    'Add pictures',
    await Promise.all(animals.map((name) => photo(page, `${name}.jpg`))),
  );
  await expect(maker.getByRole('status')).toContainText('4 characters');
  await maker.getByLabel('A pair is').selectOption('pictureAndName');
  await maker.getByRole('switch', { name: 'Bombs' }).uncheck();
  await button(page, 'Save and play').click();
  await expect(page.getByRole('region', { name: 'My theme' })).toBeVisible();
  const { name } = await game.find(0);
  await expect(game.board.getByRole('button', { name: `${name}, found` })).toHaveCount(1);
  await expect(game.board.getByRole('button', { name: `${name}, named` })).toHaveCount(1);

  await button(page, 'Themes').click();
  await button(page, 'Edit').click();
  await expect(page.getByLabel('A pair is')).toHaveValue('pictureAndName');
  await expect(page.getByRole('switch', { name: 'Bombs' })).not.toBeChecked();
  await expect(page.getByRole('radio', { name: 'Meadow' })).toBeChecked();
});

test('a bot takes its turn', async ({ page }) => {
  const game = witchPage(page);
  await game.open();
  await button(page, 'Play against a bot').click();
  await page.getByRole('button', { name: /^Perfect memory/ }).click();
  await expect(game.scores).toHaveText([/Player 1/, /Bot/]);
  await game.tile((await game.pair(0)).squares[0]).click();
  await game.tile((await game.pair(1)).squares[0]).click();
  await expect
    .poll(async () => (await game.record()).moves.some(({ by }) => by === 'bot'))
    .toBe(true);
});
