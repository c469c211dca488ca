import { expect, savedRecord } from '../../e2e/test';
import { button } from '../../e2e/witch/maker-page';
import { readItems } from '../../support/device';
import { defineScreen } from '../harness/screen';
import { kindOf, only } from '../harness/side-chart';
import { lobbyGame } from './boards';
import { startAtHome } from './stage';

/** Requests to this address wait, until the function that is returned says how to answer them. */
async function hold(page, address) {
  let release;
  const answer = new Promise((resolve) => (release = resolve));
  await page.route(address, async (route) => (await answer)(route));
  return release;
}

const PASS = (route) => route.continue();
const NOT_FOUND = (route) => route.fulfill({ status: 404 });
const game = (page) => page.locator('main [data-state]');

async function isSettingUp({ page }) {
  await expect(page.getByRole('main')).toHaveText('Setting up…');
  await expect(game(page)).toHaveCount(0);
}

/** A deal takes time only if it has `pictures` to fetch. */
function lobbyScreen(id, file, pictures?) {
  let answerFile, answerPictures;
  const acts = {
    'done load': () => answerFile(PASS),
    'error load': () => answerFile(NOT_FOUND),
    'done deal': () => answerPictures?.(PASS),
    async OVERTAKEN(page) {
      // What another tab says when it has saved a move in this game.
      await expect.poll(() => savedRecord(page, id)).not.toBeNull();
      await page.waitForFunction(() => !Object.keys(localStorage).join().includes('unsaved'));
      const { value } = (await page.evaluate(readItems)).find(({ kind }) => kind === 'addresses');
      await page.evaluate(
        (game) => new BroadcastChannel('statecade.games').postMessage(game),
        value,
      );
    },
  };
  const moves = only(Object.keys(acts));

  return defineScreen({
    name: `${id}, the lobby`,
    game: lobbyGame(false),
    searches: [
      {
        name: `a first visit to ${id}`,
        setup: null,
        moves: (snapshot, legal) =>
          moves(snapshot, legal).filter(
            ({ type }) => type !== 'OVERTAKEN' || snapshot.context.hasMatch,
          ),
      },
    ],
    async open(page) {
      await startAtHome(page);
      await page.unrouteAll();
      answerFile = await hold(page, `**/${file}`);
      answerPictures = pictures && (await hold(page, pictures));
      await page.goto(`#/${id}`);
    },
    make: async (step, { page }) => acts[kindOf(step)](page),
    states: {
      'lobby.loading': isSettingUp,
      ...(pictures && { 'lobby.dealing': isSettingUp }),
      async 'lobby.playing'({ page }) {
        await expect(game(page).first()).toBeVisible();
        await expect(page.getByText('Setting up…')).toHaveCount(0);
      },
      async 'lobby.overtaken'({ page }) {
        await expect(page.getByRole('dialog')).toContainText('has gone on elsewhere');
        await expect(button(page, 'Go on from there')).toBeFocused();
      },
      async 'lobby.failed'({ page }) {
        await expect(page.getByRole('main')).toContainText('This game could not be set up');
        await expect(page.getByRole('main')).toContainText(file);
        await expect(button(page, 'Retry')).toBeFocused();
      },
    },
  });
}

export default [
  lobbyScreen('witch', 'themes/witches/gameConfig.json', '**/themes/witches/assets/**'),
  lobbyScreen('wheel', 'puzzles/puzzles.json'),
  lobbyScreen('islands', 'scenarios/fog-islands-3p.json'),
];
