import { button, openMaker, photo, pick } from '../witch/maker-page';
import { witchPage } from '../witch/witch-page';
import { expect } from '../test';
import { PHONE, test } from './room-page';

test('two homes play the memory game on their own photos, which only members can fetch', async ({
  device,
  server,
  request,
}) => {
  const [home, away] = [await device(), await device(PHONE)];
  await home.page.goto('#/witch');
  const maker = await openMaker(home.page);
  const names = ['grandma', 'grandpa', 'baby', 'rex'];
  await pick(
    home.page,
    'Add pictures',
    await Promise.all(names.map((name) => photo(home.page, `${name}.jpg`))),
  );
  await maker.getByLabel('Title').fill('Our family');
  await button(home.page, 'Save and play').click();
  await expect(witchPage(home.page).name('Grandma')).toBeVisible();
  await home.button('Play with friends').last().click();
  const { link, code } = await home.openRoom('Mum');

  const fetched = new Set<string>();
  away.page.on('request', (each) => each.url().includes('/pictures/') && fetched.add(each.url()));
  await away.join(link, '<b>Nan</b>');
  await home.button('Start the game').click();
  await home.until(() => home.view);
  const { tiles, pairs, names: listed } = server.setupOf(code);
  const squaresOf = (pair) => [tiles.indexOf(pair), tiles.lastIndexOf(pair)];
  const [here, there] = [witchPage(home.page), witchPage(away.page)];

  // Out of turn, a tile stays as it is. Then Mum misses, with two quick presses.
  await there.tile(squaresOf(0)[0]).tap({ force: true });
  await here.tile(squaresOf(0)[0]).click();
  await here.tile(squaresOf(1)[0]).click();
  await expect(there.status).toContainText('<b>Nan</b>: Turn a tile.');
  expect(away.view.moveCount).toBe(2);

  for (const [pair, { name }] of pairs.entries()) {
    await there.tile(squaresOf(pair)[0]).tap();
    await there.tile(squaresOf(pair)[1]).tap();
    await expect(there.tile(squaresOf(pair)[0]).locator('img').last()).toHaveJSProperty(
      'naturalWidth',
      166,
    );
    await there.name(listed[name].name).tap();
    await away.until(() => away.view.named.length === pair + 1);
  }
  await expect(home.page.getByRole('dialog', { name: '<b>Nan</b> won!' })).toBeVisible();
  await away.expectInHistory('Our family');

  expect(fetched.size).toBe(names.length);
  expect([...fetched].join()).not.toMatch(new RegExp(names.join('|'), 'i'));
  const [address] = fetched;
  const stranger = { headers: { authorization: `Bearer ${'0'.repeat(32)}` } };
  expect([
    (await request.get(address)).status(),
    (await request.get(address, stranger)).status(),
  ]).toEqual([403, 403]);
});
