import { expect, expectAccessible, savedRecord, test } from '../test';
import { isHarbourTrade, seekGoals, unmetGoals } from './goals';
import { PlayPage } from './play-page';
import { bot, handAt, person, rehearse, replayed, unplayed, withFirstSeed } from './rehearsal';

// `greedy` neither offers nor counters, so that takes a second person.
const SEATS = [person('Red'), person('Blue'), bot('White')];
const HOUSE = { targetScore: 6, discardLimit: 5 };
/** Longer games are passed over, to keep the test quick. */
const MOST_MOVES = 120;

function rehearseWholeGame(seed: number) {
  const isCutOff = (snapshot) => snapshot.moveCount > MOST_MOVES;
  const rehearsal = rehearse(seed, { seats: SEATS, house: HOUSE }, { policy: seekGoals, isCutOff });
  const { play } = rehearsal;
  return play.log.at(-1).type === 'won' && unmetGoals(play).length === 0 && rehearsal;
}

/** The dialog starts from the saved game's seats, and so keeps its bot. */
async function setUp(page, seed: number) {
  const game = await PlayPage.resume(page, unplayed(seed, { seats: SEATS.with(1, bot('Blue')) }));
  await game.button('New game').click();
  await game.seat(2).selectOption('Person');
  await page.getByLabel('Points to win').selectOption(String(HOUSE.targetScore));
  await page.getByLabel('Discard above').selectOption(String(HOUSE.discardLimit));
  await game.button('Start').click();
  return game;
}

/** A hand leaves the screen when another person is asked, and while it is a bot's turn. */
function hasLeftScreen(step, before) {
  const isBotsTurn = ({ type, seat }) => ['turnBegan', 'built'].includes(type) && SEATS[seat].bot;
  return step.seat !== before?.seat || step.play.log.slice(before.play.log.length).some(isBotsTurn);
}

async function makeAndUndo(game: PlayPage, step) {
  await game.make(step);
  await game.expectMoveCount(step.movesBefore + 1);
  await game.button('Undo').click();
  await game.expectMoveCount(step.movesBefore);
  await game.expectHand(handAt(step));
}

async function reload(game: PlayPage, step) {
  await expect(game.button('End turn')).toBeEnabled();
  const before = await game.publicView();
  await game.page.reload();
  await game.passTo(step);
  expect(await game.publicView()).toEqual(before);
}

test('a whole game, with a ship built and moved, a discovery, a harbour trade, an offer and a counter, a discard, an undo and a reload', async ({
  page,
}) => {
  const { record, play, steps } = withFirstSeed('a win with every goal met', rehearseWholeGame);
  const undone = steps.find((step) => isHarbourTrade(step.play, step.move));
  const reloaded = steps.findLast(({ move }) => move.type === 'END_TURN');
  expect([undone, reloaded]).not.toContain(undefined);

  const game = await setUp(page, record.seed);
  for (const [index, step] of steps.entries()) {
    if (hasLeftScreen(step, steps[index - 1])) {
      await game.passTo(step);
    }
    if (step === undone) {
      await makeAndUndo(game, step);
    }
    if (step === reloaded) {
      await reload(game, step);
    }
    await game.make(step);
  }

  const winner = SEATS[play.position.seat].name;
  await expect(game.dialog).toContainText(`${winner} wins!`);
  expect(await game.moves()).toEqual(record.moves.map(({ move }) => move));
  const played = replayed(await savedRecord(page, `islands.seed-${record.seed}`));
  expect(played.seats).toEqual(SEATS);
  expect(unmetGoals(played)).toEqual([]);

  const standings = page.getByRole('table', { name: 'Standings' });
  await expect(standings.getByRole('row').nth(1)).toContainText(winner);
  await expect(page.getByRole('img', { name: /^(Points over|Dice rolled)/ })).toHaveCount(2);
  await expectAccessible(page);
  await game.button('Play again').click();
  await game.passTo(steps[0]);
  await expect(game.lit('Build a settlement').first()).toBeVisible();
});
