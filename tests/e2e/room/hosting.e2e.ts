import { createFileServer, listen } from '../../../tools/server/static-files';
import { witchPage } from '../witch/witch-page';
import { expect, expectAccessible } from '../test';
import { PHONE, test } from './room-page';

test('a host pauses, lends a seat to a bot, locks, removes and closes', async ({ device }) => {
  const [host, guest, late] = [await device(), await device(), await device()];
  const { link } = await host.host('witch');
  await guest.join(link, 'Blue');
  await expect(guest.button('Start the game')).toHaveCount(0);
  await host.button('Start the game').click();

  await late.join(link, 'Green');
  await expect(late.strip()).toContainText('Watching');
  await late.button('React').click();
  await late.button('Wow!').click();
  await expect(host.page.getByRole('log', { name: 'Reactions' })).toHaveText('Green: Wow!');

  await host.button('Pause the game').click();
  await expect(guest.page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await host.button('Resume').click();

  await host.button('Room').click();
  await expectAccessible(host.page);
  await host.seat('Red').getByRole('button', { name: 'Give to a bot' }).click();
  await guest.until(() => guest.view.moveCount > 0);
  await host.seat('Red').getByRole('button', { name: 'Take back from the bot' }).click();
  await expect(host.seat('Red')).not.toContainText('A bot');

  await host.page.getByRole('switch', { name: 'Lock the room' }).check();
  await host.page.getByLabel('Manage Green').selectOption('Remove from the room');
  await expect(late.page.getByRole('alert')).toHaveText('The host has removed you from this room.');
  await late.page.evaluate(() => localStorage.clear());
  await late.page.reload();
  await late.page.getByLabel('Your name').fill('Green');
  await late.button('Join').click();
  await expect(late.page.getByRole('alert')).toHaveText('The host has locked this room.');

  await host.button('Close the room').click();
  await host.button('Close it').click();
  await expect(guest.page.getByRole('alert')).toHaveText('The host has closed this room.');
  await guest.page.reload();
  await expect(guest.page.getByRole('alert')).toContainText('There is no room with that code.');
});

test('a link moves a seat to another device, and Join a room leads back to it', async ({
  device,
}) => {
  const [laptop, phone] = [await device(), await device(PHONE)];
  const { link, code } = await laptop.host('witch');
  await laptop.page.getByLabel('Turn timer').selectOption('5 minutes');
  await laptop.button('Start the game').click();
  await expect(laptop.strip().getByRole('timer')).toBeVisible();
  await laptop.button('Room').click();
  await laptop.button('Move to another device').click();
  await phone.page.goto(await laptop.page.getByLabel('Link to your seat').inputValue());
  await expect(phone.page).toHaveURL(link);
  await witchPage(phone.page).tile(0).tap();
  await laptop.until(() => laptop.view.moveCount > 0);

  await phone.page.goto('#/room');
  await phone.page.getByRole('link', { name: new RegExp(code) }).tap();
  await expect(phone.strip().getByRole('listitem').first()).toContainText('Red(you)');
});

test.describe('on a static host', () => {
  const PORT = Number(process.env.TEST_PORT ?? 4319) + 50;
  test.use({ flags: ['--allow-origin', `http://localhost:${PORT}`] });

  test('the button says what rooms need, takes a server, and only then fetches the room client', async ({
    device,
    server,
  }) => {
    const files = createFileServer('dist');
    await listen(files, PORT);
    try {
      const host = await device({ baseURL: `http://localhost:${PORT}/` });
      const scripts = [];
      host.page.on('request', (request) => scripts.push(request.url()));
      await host.page.goto('#/wheel');
      await host.button('Play with friends').last().click();
      await expect(host.page.getByRole('dialog')).toContainText('needs a server');
      await host.page
        .getByLabel('Or give a server’s address')
        .fill(server.url.replace(/^http:\/\/|\/$/g, ''));
      await host.button('Use this server').click();
      await host.page.getByLabel('Your name').waitFor();
      expect(scripts.join()).not.toContain('room-client');
      const { link } = await host.openRoom('Red');
      expect(scripts.join()).toContain('room-client');

      await (await device()).join(link, 'Blue');
      await expect(host.seat('Seat 2')).toContainText('Blue');
    } finally {
      files.close();
      files.closeAllConnections();
    }
  });
});
