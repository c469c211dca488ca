import { botViewFor, hintFor, spread } from '../../../machines/islands';
import { announcements, expect, expectAccessible, test } from '../test';
import { PlayPage } from './play-page';
import { bot, handAt, person, rehearse, replayed, unplayed, withFirstSeed } from './rehearsal';
import { workerStub } from './worker-stub';

const SEATS = [person('Red'), bot('Blue'), bot('White')];

const cardOf = (page) => page.getByRole('group', { name: 'Hint' });
const hintAt = (play, question) =>
  hintFor({ view: botViewFor(play, question), names: SEATS.map(({ name }) => name) });

test('a hint is shown, announced and marked, and is no move until it is followed', async ({
  page,
}) => {
  const record = unplayed(7, { seats: SEATS });
  const { move, advice, reason } = hintAt(replayed(record), 'openingSettlement');
  const game = await PlayPage.resume(page, record);
  await game.button('Hint').click();
  await expect(cardOf(page)).toContainText(`${advice} ${reason}`);
  await expect(announcements(page)).toContainText(advice);
  const spot = game.board.locator(`[id$="-corner-${move.at}"]`);
  const mark = game.board.locator('[data-callout="Hint"]');
  await expect(mark).toHaveAttribute('transform', await spot.getAttribute('transform'));
  await expectAccessible(page);
  expect(await game.moves()).toEqual([]);

  await game.button('Do it').click();
  await expect.poll(() => game.moves()).toEqual([move]);
  await expect(cardOf(page).or(mark)).toHaveCount(0);
  await expect(announcements(page)).not.toContainText(advice);
});

test('the next best choice can be marked and followed, and says what it costs', async ({
  page,
}) => {
  const record = unplayed(7, { seats: SEATS });
  const { chance, others } = hintAt(replayed(record), 'openingSettlement');
  const game = await PlayPage.resume(page, record);
  await game.button('Hint').click();
  const second = cardOf(page).getByRole('button', { name: /^2nd/ });
  await expect(cardOf(page)).toContainText(`Best ${Math.round(100 * chance)}% to win`);
  await expect(second).toContainText((100 * (chance - others[0].chance)).toFixed(1));
  await second.click();
  await expect(cardOf(page)).toContainText(`${others[0].advice} ${others[0].reason}`);
  await game.button('Do it').click();
  await expect.poll(() => game.moves()).toEqual([others[0].move]);
});

test('a discard starts on a card in hand, a hinted one is made whole, and Undo takes back the whole', async ({
  page,
}) => {
  const { record, step } = withFirstSeed('a discard by the roller alone, with no wood', (seed) => {
    const party = { seats: SEATS, house: { discardLimit: 5 } };
    const { record, steps } = rehearse(seed, party, {
      isCutOff: ({ moveCount }) => moveCount > 60,
    });
    const step = steps.find(({ move, play: { position } }) => {
      const debtors = position.players.filter(({ discards }) => discards > 0);
      const isAlone = position.seat === 0 && debtors.length === 1;
      return move.type === 'DISCARD' && isAlone && position.players[0].hand.wood === 0;
    });
    return step && step.play.position.players[0].discards > 1 && { record, step };
  });
  const game = await PlayPage.resumeAt(page, record, step);
  const { move, advice } = hintAt(step.play, 'discard');
  await expect(game.card(spread(handAt(step))[0])).toBeFocused();
  await game.press('h');
  await expect(game.dialog).toContainText(advice);
  await expect(game.card(move.resource)).toHaveAttribute('data-hinted', 'true');
  await game.button('Do it').click();
  await game.expectMoveCount(step.movesBefore + step.play.position.players[0].discards);

  await game.button('Undo').click();
  await game.expectMoveCount(step.movesBefore);
  await game.expectHand(handAt(step));
});

test('a failed hint can be retried, and a move ends its search', async ({ page }) => {
  await workerStub(page).failToLoad();
  const game = await PlayPage.resume(page, unplayed(7, { seats: SEATS }));
  await game.button('Hint').click();
  await expect(cardOf(page)).toContainText('The hint failed: its worker could not be started.');

  await workerStub(page).thinkForEver();
  await Promise.all([page.waitForEvent('worker'), game.button('Retry').click()]);
  await expect(cardOf(page)).toContainText('Thinking…');
  await game.lit('Build a settlement').first().click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(cardOf(page)).toHaveCount(0);
});
