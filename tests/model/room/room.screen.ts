/* The page is a guest's. The host gives the commands from a device of its own. */
import { RoomPage } from '../../e2e/room/room-page';
import { expect, QUICK, useSettings } from '../../e2e/test';
import { flowScreen } from '../harness/screen';
import { roomGame } from './boards';
import { freshDevice } from './stage';

let host: RoomPage | undefined;
let link: string;

/** Runs in the host's page, so that bots can finish a game in a moment. */
function askForNoPauses() {
  const { set } = FormData.prototype;
  FormData.prototype.set = function (name, value) {
    const isOpening = name === 'opening';
    set.call(this, name, isOpening ? JSON.stringify({ ...JSON.parse(value), pace: 0 }) : value);
  };
}

async function open({ page }) {
  await host?.page.close();
  const guest = await freshDevice(page);
  const hostPage = await page
    .context()
    .browser()
    .newPage({ baseURL: new URL('.', page.url()).href });
  page.once('close', () => void hostPage.close());
  await useSettings(hostPage, QUICK);
  await hostPage.addInitScript(askForNoPauses);
  host = new RoomPage(hostPage);
  ({ link } = await host.host('witch'));
  await guest.join(link, 'Blue');
  // The chart begins with its host away.
  await hostPage.goto('icon.svg');
}

const pressing = (name) => () => host.button(name).click();

async function leaveToBots() {
  await host.button('Room').click();
  for (const name of ['Red', 'Blue']) {
    await host.seat(name).getByRole('button', { name: 'Give to a bot' }).click();
  }
  await host.page.keyboard.press('Escape');
}

const hostIsAway = ({ page }) => page.getByRole('img', { name: 'Not connected' });
const pauseDialog = ({ page }) => page.getByRole('dialog', { name: 'Paused' });

const screen = flowScreen(roomGame, (page) => new RoomPage(page), {
  name: 'a room',
  open,
  acts: {
    PRESENCE: () => host.page.goto(link),
    START: pressing('Start the game'),
    PAUSE: pressing('Pause the game'),
    FINISH: leaveToBots,
    async CLOSE() {
      for (const name of ['Room', 'Close the room', 'Close it']) {
        await host.button(name).click();
      }
    },
  },
  states: {
    'open.host.away': (guest) => expect(hostIsAway(guest)).toHaveCount(1),
    'open.host.here': (guest) => expect(hostIsAway(guest)).toHaveCount(0),
    'open.attendance.attended': (guest) => expect(guest.seat('Seat 2')).toContainText('Blue'),
    'open.game.gathering': ({ page }) =>
      expect(page.getByText('Waiting for Red to start.')).toBeVisible(),
    async 'open.game.playing.running'(guest) {
      await expect(guest.page.getByRole('grid')).toBeVisible();
      await expect(guest.strip().getByRole('img', { name: 'Waiting for' })).toHaveCount(1);
      await expect(pauseDialog(guest)).toHaveCount(0);
    },
    'open.game.playing.paused': (guest) => expect(pauseDialog(guest)).toBeVisible(),
    async 'open.game.over'(guest) {
      await expect(guest.page.getByRole('dialog')).toContainText(/win|won|tie|draw/i);
      await expect(guest.strip().getByRole('img', { name: 'Waiting for' })).toHaveCount(0);
    },
    closed: ({ page }) =>
      expect(page.getByRole('alert')).toHaveText('The host has closed this room.'),
  },
  unseen: {
    'open.attendance.empty': 'No device is there to show it.',
    'open.host.passedOn':
      'It takes two minutes on the server’s clock, and then looks as with any host.',
  },
});

/** The host has to be back to give a command, and gives each from a screen that offers it. */
function isPossible({ value: { open: now } }, { type, connected }) {
  if (now.host === 'away') {
    return connected?.length === 2;
  }
  const next = now.game === 'gathering' ? ['START', 'CLOSE'] : ['PAUSE', 'FINISH'];
  return next.includes(type) && now.game.playing !== 'paused';
}

const moves = (snapshot, legal) => legal.filter((move) => isPossible(snapshot, move));

export default { ...screen, searches: [{ name: 'a guest and its host', setup: null, moves }] };
