import { expectToFit, SIZES } from '../../support/fit';
import { PHONE, test } from '../room/room-page';
import { expect } from '../test';
import { button } from './maker-page';
import { witchPage } from './witch-page';

test('the board and all the names fit a phone under the room’s strip', async ({
  device,
  server,
}) => {
  const host = await device(PHONE);
  const game = witchPage(host.page);
  await host.page.goto('#/witch');
  await game.chooseLevel('HARD');
  await host.button('Play with friends').last().click();
  const { code } = await host.openRoom('Red');
  await host.button('Start the game').click();
  await host.until(() => host.view);
  await expectToFit(host.page, [game.board, game.status]);
  const { tiles } = server.setupOf(code);
  await game.tile(tiles.indexOf(0)).tap();
  await game.tile(tiles.lastIndexOf(0)).tap();
  await expect(game.field).toBeEnabled();
  for (const size of [SIZES['upright phone'], SIZES['phone on its side']]) {
    await host.page.setViewportSize(size);
    await expectToFit(host.page, [
      game.board,
      game.status,
      ...(await game.names.getByRole('listitem').all()),
    ]);
  }
});

test('word pairs are played against a bot, and the rematch has only what was missed', async ({
  device,
  server,
}) => {
  const host = await device();
  const game = witchPage(host.page);
  await host.page.goto('#/witch');
  await button(host.page, 'Themes').click();
  await button(host.page, 'Paste word pairs').click();
  await host.page.getByLabel('Paste a list').fill('dog, perro\ncat, gato\ncow, vaca');
  await expect(host.page.getByLabel('Pair 3, first side')).toHaveValue('cow');
  await button(host.page, 'Save and play').click();
  await expect(host.page).toHaveTitle(/^Memory game/);
  await host.button('Play with friends').last().click();
  const { code } = await host.openRoom('Red');
  await host.button('Start the game').click();
  await host.until(() => host.view);
  expect(JSON.stringify(host.messages)).not.toMatch(/perro|gato|vaca/);

  const { tiles } = server.setupOf(code);
  await game.tile(tiles.indexOf(0)).click();
  await game.tile(tiles.indexOf(1)).click();
  await host.until(() => host.view.moveCount >= 4);
  await host.button('Host’s desk').click();
  await host.button('End early').click();
  await host.button('End it').click();
  await host.button('Host’s desk').click();
  await host.until(() => host.view.phase === 'won');
  const names = host.view.missed.map(({ name }) => name);
  await host.button(`Play only the ${names.length} missed`).click();
  await host.until(() => host.view.isPractice);
  expect(
    server
      .setupOf(code)
      .pairs.map(({ text }) => text)
      .sort(),
  ).toEqual(names.sort());
});
