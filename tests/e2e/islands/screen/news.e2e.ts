/* What the screen tells of the last roll and of the rivals, and what the log lights. */
import { cardsText, colourOf, siteOf } from '../../../../machines/islands';
import { expectToFit, SIZES } from '../../../support/fit';
import { expect, expectAccessible, test } from '../../test';
import { resumeBefore } from './positions';

const cardOf = (page, seat) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(seat);
const since = (log, isStart) => log.slice(log.findLastIndex(isStart));

/** White's turn lies just before the person's. */
const builtByWhite = ({ log }) =>
  since(log, ({ type, seat }) => type === 'turnBegan' && seat === 2).find(
    ({ type, kind }) => type === 'built' && kind === 'road',
  );
const paidBy = ({ log }) =>
  since(log, ({ type }) => type === 'rolled').filter(({ why }) => why === 'roll');

const afterWhiteBuilt = (page) =>
  resumeBefore(
    page,
    ({ move, play }) => move.type === 'ROLL' && builtByWhite(play) && paidBy(play).length === 2,
  );

test('the last roll’s cards and a rival’s last turn still show when the next turn begins', async ({
  page,
}) => {
  const { game, step } = await afterWhiteBuilt(page);
  const { kind, at } = builtByWhite(step.play);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    for (const { seat, cards } of paidBy(step.play)) {
      const name = `Got ${cardsText(cards)} from the roll`;
      await expect(cardOf(page, seat).getByRole('img', { name })).toBeInViewport();
    }
    await expect(page.getByRole('img', { name: /from the roll$/ })).toHaveCount(2);
    await expect(cardOf(page, 2).getByRole('img', { name: /^Last turn: .*road/ })).toBeInViewport();
    await expectAccessible(page);
  }
  const traces = (start) => game.board.locator(`[data-trace^="${start}"]`);
  await expect(traces(`${colourOf(2)} ${siteOf(kind)}-${at}`)).toHaveCount(1);
  await expect(traces(colourOf(0))).toHaveCount(0);
});

test('a line of the log lights its place, under the mouse or the keyboard', async ({ page }) => {
  const { game, step } = await afterWhiteBuilt(page);
  const { at } = step.play.log.findLast(({ kind }) => kind === 'road');
  const line = game.log.getByRole('listitem').filter({ hasText: 'White built a road.' }).last();
  const lit = game.board.locator('[data-spotlight]');
  await line.hover();
  await expect(lit).toHaveAttribute('data-spotlight', `edge-${at}`);
  await game.hand.hover();
  await expect(lit).toHaveCount(0);

  const linesBelow = await line.locator('~ li').count();
  await game.log.focus();
  await game.press(...Array(linesBelow + 1).fill('ArrowUp'));
  await expect(line).toBeFocused();
  await expect(lit).toHaveAttribute('data-spotlight', `edge-${at}`);
  await game.press('Tab');
  await expect(lit).toHaveCount(0);
});

test('a discard is one line, in pictures and in words', async ({ page }) => {
  const isAfterOneDiscard = ({ move, play: { log } }) =>
    move.type === 'ROLL' &&
    log.length < 120 &&
    log.filter(({ type, seat }) => type === 'discarded' && seat === 0).length === 4;
  const { game } = await resumeBefore(page, isAfterOneDiscard);
  const line = game.log.getByRole('listitem').filter({ hasText: 'Bartholomew discarded' });
  await expect(line).toHaveText(/^Bartholomew discarded \d \w+.*\.$/);
  const counts = await line
    .locator('[data-times]')
    .evaluateAll((cards) => cards.map((card) => Number(card.dataset.times)));
  expect(counts.reduce((sum, count) => sum + count)).toBe(4);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  for (const name of ['upright phone', 'phone on its side']) {
    test(`the log opens beside the board, and a tap lights a place: ${name}`, async ({ page }) => {
      await page.setViewportSize(SIZES[name]);
      const { game } = await afterWhiteBuilt(page);
      await game.button('More').tap();
      await game.log.getByText('White built a road.').last().tap();
      await expect(game.board.locator('[data-spotlight]')).toBeInViewport();
      await expectToFit(page, [game.board, game.log, game.button('Rules')]);
      await expectAccessible(page);
      await game.button('More').tap();
      await expect(game.button('Roll')).toBeInViewport();
      await expect(game.board.locator('[data-spotlight]')).toHaveCount(0);
    });
  }
});
