import { RESOURCES, rulesText, spread } from '../../../machines/islands';
import { expectApart, expectToFit, shareOfWindow, SIZES } from '../../support/fit';
import { test as roomTest } from '../room/room-page';
import { expect, test } from '../test';
import { PlayPage } from './play-page';
import { bot, handAt, person, rehearse, replayed, unplayed } from './rehearsal';
import { LARGEST, resumeBefore, seatsFor } from './screen/positions';
import { TablePage } from './table-page';

const SEATS = seatsFor(3);

/** A room and a shared link each put a strip above the game. */
const WITH_AND_WITHOUT_STRIP = Object.values(SIZES).flatMap((size) => [
  size,
  { ...size, height: size.height - 30 },
]);

const only = (kind) => Object.fromEntries(RESOURCES.map((each) => [each, Number(each === kind)]));

/** Runs in the page. */
function fillOfFrame(board) {
  const hexes = [...board.querySelectorAll('[data-site="hex"]')].map((hex) =>
    hex.getBoundingClientRect(),
  );
  const span = (from, to) =>
    Math.max(...hexes.map((hex) => hex[to])) - Math.min(...hexes.map((hex) => hex[from]));
  return Math.max(
    span('left', 'right') / board.clientWidth,
    span('top', 'bottom') / board.clientHeight,
  );
}

/** At each size, the board is in view with all these, is large enough to play on, and lies under none of them. */
async function expectFitWith(game: TablePage, parts, sizes = WITH_AND_WITHOUT_STRIP) {
  await game.board.waitFor();
  for (const size of sizes) {
    await game.page.setViewportSize(size);
    // At the table, a phone has the set-up under its first screenful.
    const mayScrollDown = size.width < 1000 && !(game instanceof PlayPage);
    await expectToFit(game.page, [game.board, ...parts], { mayScrollDown });
    const board = await game.board.boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(180);
    await expectApart(game.board, parts);
  }
}

const turnParts = (game: PlayPage) => [
  game.page.getByRole('list', { name: 'Players' }),
  game.hand,
  game.page.getByRole('region', { name: 'Build' }),
  ...['Roll', 'Trade', 'End turn'].map((name) => game.button(name)),
];

const tableParts = (table: TablePage) => [
  table.page.getByRole('region', { name: 'Pieces' }),
  table.page.getByRole('region', { name: 'Dice' }),
];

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
  const { game } = await resumeBefore(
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
  const { game } = await resumeBefore(page, ({ move }) => move.type === 'DISCARD');
  await expectFitWith(game, [game.dialog, game.button('Discard')]);
});

test('a robbery leaves the board in view', async ({ page }) => {
  const { game } = await resumeBefore(page, ({ move }) => move.type === 'STEAL');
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

test('six players fit on the largest board, with cards of many kinds and a tip', async ({
  page,
}) => {
  const { game } = await resumeBefore(
    page,
    ({ move, play }) =>
      move.type === 'END_TURN' && new Set(play.position.players[0].developments).size > 1,
    LARGEST,
  );
  const tip = page.getByRole('group', { name: 'Tip', exact: true });
  await expectFitWith(game, [...turnParts(game), tip]);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    const parts = [...turnParts(game), tip, game.button('Undo')];
    for (const [at, part] of parts.entries()) {
      await expectApart(part, parts.slice(at + 1));
    }
  }
  await game.button('Trade').click();
  await expectFitWith(game, [game.dialog]);
});

for (const type of ['DISCARD', 'TAKE', 'STEAL']) {
  test(`with six players, the dialog for ${type} leaves the board in view`, async ({ page }) => {
    const { game } = await resumeBefore(page, ({ move }) => move.type === type, LARGEST);
    await expectFitWith(game, [game.dialog]);
  });
}

test('the tips for a scenario’s own rules cover nothing', async ({ page }) => {
  const record = unplayed(7, { seats: SEATS }, 'forgotten-tribe-4p');
  const rules = rulesText(replayed(record).position.board, SEATS.length);
  expect(rules.length).toBeGreaterThan(1);
  const game = await PlayPage.resume(page, record);
  const tip = page.getByRole('group', { name: 'Tip', exact: true });
  for (const { title } of rules) {
    await game.button('Got it').press('Enter');
    await expect(tip).toContainText(title);
    await expectFitWith(game, [...turnParts(game), tip], Object.values(SIZES));
  }
});

for (const [name, table] of Object.entries({ three: {}, six: LARGEST })) {
  test(`with ${name} players, the board has most of the window`, async ({ page }) => {
    const { game } = await resumeBefore(page, ({ move }) => move.type === 'ROLL', table);
    await game.button('No tips').click();
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      const least = size.width < 1000 ? 0.5 : 0.59;
      await expect.poll(() => shareOfWindow(game.board)).toBeGreaterThan(least);
      // The hexes fill their frame, one way or the other.
      await expect.poll(() => game.board.evaluate(fillOfFrame)).toBeGreaterThan(0.9);
    }
  });
}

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
