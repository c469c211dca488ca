import { chooseMove, hintRequestFor } from '../../../machines/islands';
import { PlayPage } from '../islands/play-page';
import { ReviewPage } from '../islands/review-page';
import { expect, expectAccessible, savedRecord } from '../test';
import { test } from './room-page';
import type { RoomPage } from './room-page';

function nextMove({ view }: RoomPage) {
  const plain = view.moves.find(({ type }) => ['ROLL', 'END_TURN', 'DECLINE'].includes(type));
  const request = { bot: 'greedy', view: hintRequestFor(view).view, moves: view.moves, seed: 1 };
  return plain ? { type: plain.type } : chooseMove(request);
}

test('five seats play a generated world in a room, with paired turns and the house rules', async ({
  device,
  server,
}) => {
  const friends = [await device(), await device()];
  const [host, guest] = friends;
  const game = new PlayPage(host.page, 0);
  await host.page.goto('#/islands');
  await host.button('New game').click();
  await game.dialog.getByLabel('Scenario').selectOption('New World (2–6 players)');
  await game.dialog.getByRole('slider', { name: 'Islands' }).fill('4');
  await game.dialog.getByRole('slider', { name: 'Under fog' }).fill('0');
  await game.take('5');
  for (const seat of [3, 4, 5]) {
    await game.seat(seat).selectOption('Easy bot');
  }
  await host.page.getByLabel('Rounds without sevens').selectOption('3');
  await host.page.getByLabel('Deck of dice').check();
  await game.dialog.getByRole('button', { name: 'Play with friends' }).click();
  const { link, code } = await host.openRoom('Ann');
  await guest.join(link, 'Ben');
  await expect(host.page.getByRole('combobox', { name: 'Seats' })).toHaveValue('5');
  await expectAccessible(host.page);
  await host.button('Start the game').click();
  await guest.until(() => guest.view);

  const { scenario, tiles, play } = server.setupOf(code);
  expect(scenario.generate).toEqual({ islands: 4, size: 7, fog: 0 });
  expect(tiles.filter(({ terrain }) => terrain !== 'sea')).toHaveLength(28);
  expect(play.house).toMatchObject({ calmRounds: 3, diceDeck: true });
  expect(play.seats.map(({ name, bot }) => bot ?? name).join()).toBe('Ann,Ben,easy,easy,easy');

  // A bot that is asked at the same time may move at any moment, so it goes first.
  const nextToMove = () =>
    host.view?.moveCount === guest.view.moveCount &&
    host.view.toMove.every((seat) => seat < friends.length) &&
    friends.find(({ view }) => view.moves.length > 0);
  const pairs = new Map();
  while (pairs.size < friends.length) {
    await host.until(nextToMove);
    const mover = nextToMove();
    const { view } = mover;
    const { pairedWith } = view.position.turn;
    if (view.question === 'action' && pairedWith !== null) {
      pairs.set(view.seat, pairedWith);
    }
    await new PlayPage(mover.page, 0).make({ play: view, seat: view.seat, move: nextMove(mover) });
    await mover.until(() => mover.view.moveCount > view.moveCount);
  }
  expect(Object.fromEntries(pairs)).toEqual({ 0: 2, 1: 3 });
  const players = guest.page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  await expect(players).toHaveText([/Ann/, /Ben/, /White/, /Orange/, /Green/]);
});

test('a board that is kept goes into the room', async ({ device, server }) => {
  const host = await device();
  const game = new PlayPage(host.page, 7);
  await host.page.goto('#/islands?seed=7');
  await game.scenario.selectOption('New World (2–6 players)');
  const onScreen = async () => (await savedRecord(host.page, 'islands.seed-7'))?.setup;
  await expect.poll(onScreen).toMatchObject({ listedAs: 'new-world', layout: 'shuffled' });
  const { tiles } = await onScreen();
  await host.button('New game').click();
  await game.dialog.getByRole('button', { name: 'Play with friends' }).click();
  const { code } = await host.openRoom('Ann');
  await host.button('Start the game').click();
  await host.until(() => host.view);
  expect(server.setupOf(code).tiles).toEqual(tiles);
});

test('experts play in a room, and its game is reviewed from the results', async ({
  device,
  server,
}) => {
  test.slow();
  const host = await device();
  const game = new PlayPage(host.page, 0);
  await host.page.goto('#/islands');
  await host.button('New game').click();
  await game.seat(2).selectOption('Expert bot');
  await game.seat(3).selectOption('Expert bot');
  await game.dialog.getByLabel('Points to win').selectOption('3');
  await game.dialog.getByLabel('Discard above').selectOption('15');
  await game.dialog.getByRole('button', { name: 'Play with friends' }).click();
  const { code } = await host.openRoom('Ann');
  await host.button('Start the game').click();
  await host.until(() => host.view);
  expect(server.setupOf(code).play.seats.map(({ bot }) => bot)).toEqual([
    undefined,
    'expert',
    'expert',
  ]);

  const isOver = () => host.view.winner !== null;
  // Any other bot answers first, and one that has made an offer waits for the host.
  function isAwaited() {
    const { toMove, moves, offer, turn } = host.view;
    return String(toMove.filter((seat) => !offer || seat !== turn)) === '0' && moves.length > 0;
  }
  for (await host.until(isAwaited); !isOver(); await host.until(() => isOver() || isAwaited())) {
    const { view } = host;
    await game.make({ play: view, seat: 0, move: nextMove(host) });
    await host.until(() => host.view.moveCount > view.moveCount);
  }
  const review = new ReviewPage(host.page);
  await review.button('Review').click();
  await review.expectState('complete');
  await review.button('Close the review').click();
  await expect(host.button('Room')).toBeVisible();
});
