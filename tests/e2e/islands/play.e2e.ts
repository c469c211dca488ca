import { countCards, playOf, questionIn, RESOURCES } from '../../../machines/islands';
import { expect, expectAccessible, savedRecord, test } from '../test';
import { AGAINST_BOTS, PlayPage, rehearse } from './play-page';

const WHOLE_GAME_SEED = 15;

/** It is the first seat's turn to act, and each of the first two holds three kinds of card. */
function canTrade(picture) {
  const { seat, players } = playOf(picture).position;
  const kinds = players.map(
    ({ hand }) => RESOURCES.filter((resource) => hand[resource] > 0).length,
  );
  return questionIn(picture) === 'action' && seat === 0 && kinds[0] >= 3 && kinds[1] >= 3;
}

test('a game is set up, opened and played for two turns by keyboard alone', async ({ page }) => {
  const game = await PlayPage.visit(page, 7);
  await game.button('Play a game').press('Enter');
  await expect(game.button('Start')).toBeFocused();
  await expectAccessible(page);
  await game.press('Enter');

  await expect(game.hand).toBeVisible();
  await game.board.focus();
  for (const piece of ['settlement', 'road', 'settlement', 'road']) {
    await expect(game.lit(`Build a ${piece}`).first()).toBeVisible();
    await game.press('ArrowRight', 'Enter');
  }
  for (const turn of [1, 2]) {
    await expect(game.button('Roll')).toBeEnabled();
    await game.press('r');
    await expect(game.log.getByText(/^Red rolled/)).toHaveCount(turn);
    await expect(game.button('End turn')).toBeEnabled();
    await game.press('e');
  }
  await expect(game.button('Roll')).toBeEnabled();
  await expect(game.board).toBeFocused();
  await expectAccessible(page);

  const before = [await game.names(), await game.hand.ariaSnapshot(), await game.log.innerText()];
  await page.reload();
  await expect(game.button('Roll')).toBeEnabled();
  expect([await game.names(), await game.hand.ariaSnapshot(), await game.log.innerText()]).toEqual(
    before,
  );
});

test('the set-up refuses bad names, keeps its choices, and leads back to the table', async ({
  page,
}) => {
  const game = await PlayPage.visit(page, 7);
  await game.button('Play a game').click();
  await game.dialog.getByLabel('Scenario').selectOption('Base Game (4-player)');
  await game.take('2');
  const name = page.getByLabel('Name of seat 1');
  for (const [text, reason] of [
    [' ', 'Seat 1 needs a name.'],
    ['blue', 'Two seats have the same name.'],
  ]) {
    await name.fill(text);
    await expect(game.dialog).toContainText(reason);
    await expect(game.button('Start')).toBeDisabled();
  }
  await name.fill('<b>Skipper</b>');
  await page.getByLabel('Discard above').selectOption('9');
  await page.getByLabel('Friendly robber').check();
  await game.button('Start').click();

  await expect(page.getByRole('list', { name: 'Players' })).toContainText('<b>Skipper</b>');
  expect((await savedRecord(page, 'islands.seed-7')).setup.play).toMatchObject({
    seats: [{ name: '<b>Skipper</b>' }, { name: 'Blue', bot: 'greedy' }],
    house: { targetScore: 10, discardLimit: 9, friendlyRobber: true },
  });
  await game.button('New game').click();
  await expect(name).toHaveValue('<b>Skipper</b>');
  await game.take('Table');
  await game.button('Start').click();
  await expect(game.button('Play a game')).toBeVisible();
});

test('the page is the same whatever the fog and the deck hold', async ({ browser, baseURL }) => {
  const { record } = rehearse(7, { seats: AGAINST_BOTS }, (picture) => picture.moveCount === 1);
  const { fogTerrains, fogTokens, play } = record.setup;
  const reversed = {
    ...record.setup,
    fogTerrains: fogTerrains.toReversed(),
    fogTokens: fogTokens.toReversed(),
    play: { ...play, deck: play.deck.toReversed() },
  };
  const pages: string[] = [];
  for (const setup of [record.setup, reversed]) {
    const page = await browser.newPage({ baseURL });
    const game = await PlayPage.resume(page, { ...record, setup });
    await expect(game.lit('Build a road').first()).toBeVisible();
    pages.push(await game.root.innerHTML());
    await page.close();
  }
  expect(pages[1]).toBe(pages[0]);
});

test('two people trade by offer and counter, and each sees only their own hand', async ({
  page,
}) => {
  const seats = [{ name: 'Red' }, { name: 'Blue' }, AGAINST_BOTS[2]];
  const { record, play } = rehearse(7, { seats }, canTrade);
  const [red, blue] = play.position.players.map(({ hand }) => hand);
  const give = RESOURCES.find((resource) => red[resource] > 0)!;
  const [asked, instead] = RESOURCES.filter((resource) => resource !== give && blue[resource] > 0);
  const game = await PlayPage.resume(page, record);
  const shownCards = page.locator(
    RESOURCES.map((resource) => `[aria-label$=" ${resource}"][data-count]`).join(),
  );

  async function passTo(name, hand) {
    await expect(game.dialog).toContainText(`Pass the device to ${name}`);
    await expect(shownCards).toHaveCount(0);
    await game.button('Show my hand').click();
    await expect(shownCards).toHaveText(RESOURCES.map((resource) => String(hand[resource])));
  }

  await passTo('Red', red);
  await game.button('Trade').click();
  await expectAccessible(page);
  await game.take('The players');
  await expect(game.button('Make offer')).toBeDisabled();
  await game.card(give, 'You give').click();
  await game.card(asked, 'You get').click();
  await game.button('Make offer').click();

  await passTo('Blue', blue);
  await expect(game.dialog).toContainText(new RegExp(`You give1 ${asked}You get1 ${give}`));
  await game.button('Counter').click();
  await game.button(`One ${asked} fewer`).first().click();
  await game.card(instead, 'You give').click();
  await expectAccessible(page);
  await game.button('Send counter').click();

  await passTo('Red', red);
  await expect(game.dialog).toContainText('A counter-offer from Blue');
  await expect(game.button('Counter')).toHaveCount(0);
  await game.button('Accept').click();
  await expect(game.hand.getByLabel(`${red[give] - 1} ${give}`)).toBeVisible();
  await expect(game.hand.getByLabel(`${red[instead] + 1} ${instead}`)).toBeVisible();
});

test('a whole game against bots, through the interface, is the game that the engine plays', async ({
  page,
}) => {
  const { record, play } = rehearse(WHOLE_GAME_SEED, {
    seats: AGAINST_BOTS,
    house: { targetScore: 5, discardLimit: 5 },
  });
  const own = play.story.filter(({ seat }) => seat === 0);
  expect(own.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['shipMoved', 'discovered', 'discarded']),
  );
  expect(own.some((deed) => deed.type === 'tradedWithBank' && countCards(deed.give) < 4)).toBe(
    true,
  );

  const game = await PlayPage.visit(page, WHOLE_GAME_SEED);
  await game.button('Play a game').click();
  await page.getByLabel('Points to win').selectOption('5');
  await page.getByLabel('Discard above').selectOption('5');
  await game.button('Start').click();
  const undone = record.moves.findIndex(
    ({ by, move }) => by === 'player' && move.type === 'TRADE_BANK',
  );
  for (const [index, { by, move }] of record.moves.entries()) {
    if (by !== 'player') {
      continue;
    }
    await game.make(move);
    if (index === undone) {
      await game.button('Undo').click();
      await game.expectMoveCount(index);
      await game.make(move);
    }
    const next = record.moves[index + 1];
    if (move.type === 'DISCARD' && !(next.by === 'player' && next.move.type === 'DISCARD')) {
      await game.button('Discard').click();
    }
  }

  await expect(game.dialog).toContainText(`${play.seats[play.position.seat].name} wins!`);
  // The dialog sends a player's discards in its own order, so those are compared as a set of cards.
  const apartFromOrder = (moves) => [
    moves.map((move) => (move.type === 'DISCARD' ? move.type : move)),
    moves.flatMap((move) => (move.type === 'DISCARD' ? move.resource : [])).sort(),
  ];
  expect(apartFromOrder(await game.moves())).toEqual(
    apartFromOrder(record.moves.map(({ move }) => move)),
  );
  await expect(
    page.getByRole('table', { name: 'Standings' }).getByRole('row').nth(1),
  ).toContainText(play.seats[play.position.seat].name);
  await expect(page.getByRole('img', { name: /^(Points over|Dice rolled)/ })).toHaveCount(2);
  await expectAccessible(page);
  await game.button('Play again').click();
  await expect(game.lit('Build a settlement').first()).toBeVisible();
});
