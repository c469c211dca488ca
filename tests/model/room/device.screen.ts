import { RoomPage } from '../../e2e/room/room-page';
import { expect } from '../../e2e/test';
import { defineScreen, flowScreen, inChart } from '../harness/screen';
import { connectionGame, invitingGame } from './boards';
import { freshDevice, heldRequest, holdRequests } from './stage';

const letThrough = async () => (await heldRequest()).continue();
const dialogOf = ({ page }) => page.getByRole('dialog', { name: 'Play with friends' });
const saying = (page, text) =>
  expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();

const inviting = flowScreen(invitingGame, (page) => new RoomPage(page), {
  name: 'playing with friends',
  async open({ page, button }) {
    await freshDevice(page);
    await page.goto('./#/witch');
    await holdRequests(page, '**/rooms');
    await button('Play with friends').first().click();
  },
  acts: {
    'done find': letThrough,
    'error find': async () => (await heldRequest()).fulfill({ status: 404 }),
    async USE_SERVER({ page, button }) {
      await page.getByLabel('Or give a server’s address').fill(new URL(page.url()).host);
      await button('Use this server').click();
    },
    async OPEN({ page, button }, { name }) {
      await page.getByLabel('Your name').fill(name);
      await button('Open a room').click();
    },
    'done open': letThrough,
  },
  states: {
    looking: ({ page }) => saying(page, 'Looking for a server…'),
    needingServer: (device) => expect(dialogOf(device)).toContainText('statecade serve --host'),
    naming: (device) => expect(dialogOf(device).getByLabel('Your name')).toBeFocused(),
    opening: ({ button }) => expect(button('One moment…')).toBeVisible(),
    opened: ({ button }) => expect(button('Start the game')).toBeVisible(),
  },
});

const CONNECTION_ACTS = {
  HEARD: letThrough,
  async CUT(_, { refusal }) {
    const request = await heldRequest();
    await (refusal.code === 'unreachable'
      ? request.abort()
      : request.fulfill({ status: 403, json: { refusal } }));
  },
  async JOIN({ page, button }, { name }) {
    await page.getByLabel('Your name').fill(name);
    await button('Join').click();
  },
};

/** A line that is open is lost here only to silence. */
const isTried = ({ value }, { type, refusal }) =>
  value.online !== 'connected' &&
  type in CONNECTION_ACTS &&
  (!refusal || ['unreachable', 'unknownToken', 'locked'].includes(refusal.code));

const connection = defineScreen({
  name: 'a device’s connection',
  game: connectionGame,
  searches: [
    {
      name: 'a reload in a room',
      setup: null,
      moves: (snapshot, legal) => legal.filter((move) => isTried(snapshot, move)),
    },
  ],
  async open(page) {
    const device = await freshDevice(page);
    await page.goto('./');
    await device.host('witch');
    await holdRequests(page, '**/rooms/*/join');
    await page.reload();
  },
  make: (step, { page }) => CONNECTION_ACTS[step.type](new RoomPage(page), step),
  states: inChart('connection', {
    'online.joining': ({ page }) => saying(page, 'Joining…'),
    'online.connected': ({ page }) => expect(page.getByText('Take your seats')).toBeVisible(),
    waiting: ({ page }) => saying(page, /cannot be reached\. (Trying again|Reconnecting)…/),
    naming: ({ page }) => expect(page.getByLabel('Your name')).toBeFocused(),
    refused: ({ page }) =>
      expect(page.getByRole('alert')).toHaveText('The host has locked this room.'),
  }),
});

export default [inviting, connection];
