/* The dialogs of trade, and the results, with six seats at every size. */
import { readFileSync } from 'node:fs';
import {
  cardsOf,
  chooseMove,
  dealPlay,
  dealSetup,
  islandsGame,
  NO_CARDS,
  plus,
  readScenario,
  RESOURCES,
} from '../../../machines/islands';
import { createMatch, playOut } from '../../../machines/kit';
import { expectApart, expectToFit, SIZES } from '../../support/fit';
import { expect, expectAccessible, test } from '../test';
import { PlayPage } from './play-page';

const FILE = 'public/scenarios/fog-islands-6p.json';
const SCENARIO = readScenario(readFileSync(FILE, 'utf8'), FILE);
const NAMES = ['Ann', 'Bartholomew', 'Cleo', 'Dev', 'Esther', 'Farid'];
const SEED = 5;

const viewOf = (snapshot, seat) => islandsGame.viewFor(snapshot, seat);

/** Six people who play as `greedy` does, until the view of the one whose turn it is `isReached`. */
function playedUntil(isReached) {
  const board = dealSetup(SCENARIO, { seed: SEED, layout: 'fixed', listedAs: SCENARIO.id });
  const seats = NAMES.map((name) => ({ name }));
  const setup = dealPlay(board, { seats, house: { targetScore: 8 } }, SEED);
  return playOut(
    islandsGame,
    setup,
    SEED,
    { choose: chooseMove },
    {
      standIn: (view) =>
        chooseMove({ bot: 'greedy', view, moves: view.moves, seed: view.moveCount }),
      isCutOff: (snapshot) => isReached(viewOf(snapshot, viewOf(snapshot, null).turn), snapshot),
    },
  );
}

async function takeOver(page, match) {
  const game = await PlayPage.resume(page, { ...match.record(), playTime: 6_000_000 });
  await game.button('Show my hand').click();
  return game;
}

const kindsHeld = (snapshot, seat) =>
  RESOURCES.filter((resource) => viewOf(snapshot, seat).position.players[seat].hand[resource] > 0);

/** All of the dialog shows, with nothing to scroll to. */
async function expectWhole(game: PlayPage) {
  for (const size of Object.values(SIZES)) {
    await game.page.setViewportSize(size);
    await expectToFit(game.page, [game.board, game.dialog]);
    await expect
      .poll(() =>
        game.dialog.evaluate(
          (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth,
        ),
      )
      .toBe(0);
  }
  await expectAccessible(game.page);
}

/** An open offer for one kind, of which at least three rivals hold a card. */
function withOpenOffer() {
  const holdersOf = (resource, { turn }, snapshot) =>
    [...NAMES.keys()].filter(
      (seat) => seat !== turn && kindsHeld(snapshot, seat).includes(resource),
    );
  const played = playedUntil(
    (view, snapshot) =>
      view.question === 'action' &&
      view.position.turn.pairedWith === null &&
      kindsHeld(snapshot, view.turn).filter((kind) => kind !== 'wheat').length >= 2 &&
      holdersOf('wheat', view, snapshot).length >= 3,
  );
  const match = createMatch(islandsGame, { ...played.record(), playTime: 6_000_000 });
  const view = viewOf(match.snapshot(), null);
  match.send({ type: 'OFFER', give: NO_CARDS, take: cardsOf('wheat'), isOpen: true });
  return { match, turn: view.turn, holders: holdersOf('wheat', view, match.snapshot()) };
}

test('in a paired turn the composer has only the bank, and says why', async ({ page }) => {
  const match = playedUntil(
    ({ position, moves }) =>
      position.turn.pairedWith !== null && moves.some(({ type }) => type === 'TRADE_BANK'),
  );
  const { turn } = viewOf(match.snapshot(), null);
  const { give, take } = viewOf(match.snapshot(), turn).moves.find(
    ({ type }) => type === 'TRADE_BANK',
  );
  const game = await takeOver(page, match);
  await game.heldCard(give).click();
  await game.card(take, 'You get').click();
  await expect(game.dialog).toContainText('In a paired turn you may trade only with the bank.');
  await expect(game.dialog.getByRole('button', { name: /offer/ })).toHaveCount(0);
  await expectWhole(game);
  await game.dialog.getByRole('button', { name: /^Bank \d:1/ }).click();
  await expect
    .poll(async () => (await game.moves()).at(-1))
    .toEqual({ type: 'TRADE_BANK', give, take });
});

test('the reply to an open offer fits', async ({ page }) => {
  const { match } = withOpenOffer();
  match.stop();
  const game = await takeOver(page, match);
  await expect(game.dialog).toContainText('You do not have the 1 wheat that Ann wants.');
  await expectWhole(game);
});

test('the answers of five rivals fit', async ({ page }) => {
  const { match, turn, holders } = withOpenOffer();
  const [one, other] = kindsHeld(match.snapshot(), turn).filter((kind) => kind !== 'wheat');
  for (const seat of viewOf(match.snapshot(), null).offer.asking) {
    const take = seat === holders[0] ? plus(cardsOf(one), cardsOf(other)) : cardsOf(one);
    const answer = holders.includes(seat)
      ? { type: 'COUNTER', give: cardsOf('wheat'), take }
      : { type: 'DECLINE', forTurn: true };
    expect(match.send(answer, 'inspector', seat)).toEqual({ accepted: true });
  }
  match.stop();
  const game = await takeOver(page, match);
  await expect(game.dialog.getByRole('listitem')).toHaveCount(5);
  await expect(game.dialog.getByRole('button', { name: /^Trade with/ })).toHaveCount(
    holders.length,
  );
  await expectWhole(game);
});

test('the results of six players can be read', async ({ page }) => {
  const game = await PlayPage.resume(page, playedUntil(() => false).record());
  const tables = ['Standings', 'Cards'].map((name) => page.getByRole('table', { name }));
  const charts = [/^Points over/, /^Dice rolled/].map((name) => page.getByRole('img', { name }));
  for (const table of tables) {
    await expect(table.getByRole('rowheader')).toHaveCount(6);
  }
  for (const column of await charts[1].locator('g').all()) {
    await expectApart(column.locator('text').first(), await column.locator('path').all());
  }
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    for (const part of [...tables, ...charts]) {
      await part.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await expectToFit(page, [part, game.button('Play again')], { mayScrollDown: true });
    }
    expect(await game.dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
  await expectAccessible(page);
});
