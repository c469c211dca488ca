import { RESOURCES, spread } from '../../../machines/islands';
import { expectToFit, SIZES } from '../../support/fit';
import { test as roomTest } from '../room/room-page';
import { expect, test } from '../test';
import { PlayPage } from './play-page';
import { bot, handAt, person, rehearse, unplayed, withFirstSeed } from './rehearsal';
import { TablePage } from './table-page';

const SEATS = [person('Bartholomew'), bot('Blue'), bot('White')];
const LONGEST_REHEARSAL = 500;

/** A room and a shared link each put a strip above the game. */
const WITH_AND_WITHOUT_STRIP = Object.values(SIZES).flatMap((size) => [
  size,
  { ...size, height: size.height - 30 },
]);

const only = (kind) => Object.fromEntries(RESOURCES.map((each) => [each, Number(each === kind)]));

const apart = (one, other) =>
  Math.max(
    one.x - other.x - other.width,
    other.x - one.x - one.width,
    one.y - other.y - other.height,
    other.y - one.y - one.height,
  );

/** At each size, the board is in view with all these, is large enough to play on, and lies under none of them. */
async function expectFitWith(game: TablePage, parts, sizes = WITH_AND_WITHOUT_STRIP) {
  await game.board.waitFor();
  for (const size of sizes) {
    await game.page.setViewportSize(size);
    // A phone has the log and the set-up under its first screenful.
    await expectToFit(game.page, [game.board, ...parts], { mayScrollDown: size.width < 1000 });
    const board = await game.board.boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(180);
    for (const part of parts) {
      expect(apart(board, await part.boundingBox())).toBeGreaterThan(-1);
    }
  }
}

const turnParts = (game: PlayPage) => [
  game.hand,
  game.page.getByRole('region', { name: 'Build' }),
  ...['Roll', 'Trade', 'End turn'].map((name) => game.button(name)),
];

const tableParts = (table: TablePage) => [
  table.page.getByRole('region', { name: 'Pieces' }),
  table.page.getByRole('region', { name: 'Dice' }),
];

/** A game against bots, as it stood when the person was about to make such a move. */
function resumeBefore(page, isSought) {
  const isCutOff = ({ moveCount }) => moveCount > LONGEST_REHEARSAL;
  const [record, step] = withFirstSeed('such a move', (seed) => {
    const { record, steps } = rehearse(seed, { seats: SEATS }, { isCutOff });
    const step = steps.find(isSought);
    return step && [record, step];
  });
  return PlayPage.resumeAt(page, record, step);
}

test('Table mode fits, at the start and after a roll', async ({ page }) => {
  const table = await TablePage.open(page);
  await expectFitWith(table, [...tableParts(table), table.button('Play a game')]);
  await table.fog.first().click();
  await table.button('Roll').click();
  await expect(page.getByRole('img', { name: /^Dice: / })).toBeVisible();
  await expectFitWith(table, tableParts(table));
});

test('the opening fits', async ({ page }) => {
  const game = await PlayPage.resume(page, unplayed(7, { seats: SEATS }));
  await expectFitWith(game, turnParts(game));
});

test('a turn with development cards fits, and so does a trade', async ({ page }) => {
  const game = await resumeBefore(
    page,
    ({ move, play }) =>
      move.type === 'END_TURN' && new Set(play.position.players[0].developments).size > 1,
  );
  await expectFitWith(game, turnParts(game));
  await game.button('Trade').click();
  await expectFitWith(game, [game.dialog, game.card('ore', 'You get')]);
  await game.card('ore', 'You get').click();
  await expectFitWith(game, [game.dialog, game.button('Ask for offers')]);
});

test('a discard leaves the board in view', async ({ page }) => {
  const game = await resumeBefore(page, ({ move }) => move.type === 'DISCARD');
  await expectFitWith(game, [game.dialog, game.button('Discard')]);
});

test('a robbery leaves the board in view', async ({ page }) => {
  const game = await resumeBefore(page, ({ move }) => move.type === 'STEAL');
  await expectFitWith(game, [game.dialog]);
});

test('an offer and a counter-offer leave the board in view', async ({ page }) => {
  const seats = [person('Ann'), person('Ben'), bot('White')];
  const isCutOff = ({ moveCount }) => moveCount > 40;
  const { record, steps } = rehearse(7, { seats }, { isCutOff });
  const step = steps.find(
    ({ move, play, seat }) => move.type === 'END_TURN' && spread(handAt({ play, seat })).length > 0,
  );
  const game = await PlayPage.resumeAt(page, record, step);
  await game.passTo(step);
  const [given] = spread(handAt(step));
  const wanted = RESOURCES.find((resource) => resource !== given);
  await game.make({ ...step, move: { type: 'OFFER', give: only(given), take: only(wanted) } });
  await game.button('Show my hand').click();
  await expectFitWith(game, [game.dialog, game.button('Accept')]);
  await game.button('Counter').click();
  await expectFitWith(game, [game.dialog, game.button('Send counter')]);
});

test('a hint, the results and the next set-up can be read', async ({ page }) => {
  const { record, steps } = rehearse(7, { seats: SEATS, house: { targetScore: 5 } }, {});
  const game = await PlayPage.resumeAt(page, record, steps[0]);
  await game.button('Hint').click();
  await expect(page.locator('[data-callout]').first()).toBeAttached();
  await expectFitWith(game, turnParts(game));
  await page.goto('icon.svg');
  await PlayPage.resume(page, record);
  for (const name of ['Play again', 'Start']) {
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await expectToFit(page, [game.dialog.getByRole('button', { name })], { mayScrollDown: true });
    }
    if (name === 'Play again') {
      await game.dialog.getByRole('button', { name: 'New game' }).click();
    }
  }
});

roomTest('a game of four fits under the strip of a room', async ({ device }) => {
  const host = await device();
  const game = new PlayPage(host.page, 0);
  await host.page.goto('#/islands');
  await game.scenario.selectOption('base');
  await expect(game.fog).toHaveCount(0);
  await host.button('Play with friends').click();
  await host.openRoom('Bartholomew');
  await host.button('Start the game').click();
  await game.hand.waitFor();
  await expectFitWith(game, turnParts(game), Object.values(SIZES));
});
