import { cardsOf, NO_CARDS } from '../../../machines/islands';
import { expect } from '../../e2e/test';
import { flowScreen } from '../harness/screen';
import { startAtHome } from '../shell/stage';
import * as charts from './flow-charts';
import { playPage, resumeAt, takeOverAt } from './positions';

const screenOf = (game, { name, ...rest }) =>
  flowScreen(game, playPage, { name: `islands, ${name}`, ...rest });

const press = (name) => (game) => game.page.getByRole('button', { name }).click();
const says = (text) => (game) => expect(game.page.getByRole('main')).toContainText(text);
const dialogSays = (text) => (game) => expect(game.dialog).toContainText(text);

/** The line says this, and every lit spot is for one of these. */
const lights = (text, verbs) => async (game) => {
  await says(text)(game);
  const names = await game.lit(/./).evaluateAll((spots) => spots.map((spot) => spot.ariaLabel));
  expect(new Set(names.map((name) => name.split(':')[0]))).toEqual(new Set(verbs));
};

async function openTable({ page }) {
  await startAtHome(page);
  await page.goto('#/islands');
  await page.getByRole('button', { name: 'Table mode' }).click();
}

const selection = screenOf(charts.selectionGame, {
  name: 'choosing a piece or a ship',
  open: (game) => takeOverAt(game, 'action'),
  acts: {
    CHOOSE_PIECE: (game, { piece }) => press(new RegExp(`^${piece} costs`, 'i'))(game),
    CHOOSE_SHIP_MOVE: press(/^Move ship/),
    LIFT_SHIP: (game) => game.lit(/^Lift/).click(),
  },
  states: {
    nothing: lights('Build on a lit spot', ['Build a road', 'Build a ship']),
    piece: lights('Pick a lit spot for the road.', ['Build a road']),
    'movingShip.choosingShip': lights('Lift a ringed ship.', ['Lift']),
    'movingShip.choosingEdge': lights('Pick a lit edge for the ship.', ['Put back', 'Sail here']),
  },
});

const marks = (isCursorShown, callouts) => async (game) => {
  await expect(game.board).toHaveAttribute('data-cursor', String(isCursorShown));
  await expect(game.board.getByText('Tap again')).toHaveCount(callouts);
};

const picking = screenOf(charts.pickingGame, {
  name: 'picking a spot',
  open: (game) => takeOverAt(game, 'action'),
  acts: {
    async TAP(game) {
      const spot = game.lit('Build a road').first();
      await spot.dispatchEvent('pointerdown', { pointerType: 'touch' });
      await spot.dispatchEvent('pointerup', { pointerType: 'touch' });
      await spot.dispatchEvent('click');
    },
    SHOW_CURSOR: (game) => game.board.press('ArrowDown'),
  },
  states: { pointing: marks(false, 0), previewing: marks(false, 1), cursor: marks(true, 0) },
});

const SHOW_DUE = {
  null: (game) => takeOverAt(game, 'monopoly'),
  cover: (game) => resumeAt(game, 'roll'),
  question: (game) => takeOverAt(game, 'discard'),
  results: (game) => resumeAt(game, 'won'),
};

const dialog = screenOf(charts.dialogGame, {
  name: 'the dialog over a game',
  open: SHOW_DUE.null,
  acts: {
    OTHER_GAME: (game, { due }) => SHOW_DUE[due](game),
    TRADE: press(/^Trade$/),
    MONOPOLY: press(/^Monopoly/),
    SEE_BOARD: press('See board'),
    NEW_GAME: (game) => game.button('New game').last().click(),
  },
  states: {
    none: (game) => expect(game.dialog).toHaveCount(0),
    cover: dialogSays('Pass the device to Red'),
    'docked.subject.question': dialogSays('Discard 1 card'),
    'docked.subject.trade': dialogSays('Pick what you give and what you get.'),
    'docked.subject.monopoly': dialogSays('Monopoly'),
    'docked.size.full': (game) => expect(game.card('ore').first()).toBeVisible(),
    async 'docked.size.folded'(game) {
      await expect(game.button('Back')).toBeVisible();
      await expect(game.card('ore')).toHaveCount(0);
    },
    results: dialogSays('Red wins!'),
    newGame: (game) => expect(game.button('Start')).toBeVisible(),
  },
});

const offer = screenOf(charts.offerGame(null), {
  name: 'composing a trade',
  async open(game) {
    await takeOverAt(game, 'action');
    await game.button('Trade').click();
  },
  acts: {
    CHANGE_TERMS: (game, { side }) =>
      (side === 'give' ? game.card('sheep', 'You give') : game.card('ore', 'You get')).click(),
  },
  states: {
    empty: (game) => expect(game.button('Make offer')).toBeDisabled(),
    open: (game) => expect(game.button('Ask for offers')).toBeEnabled(),
    async complete(game) {
      await dialogSays('The bank asks 2 sheep for 1 ore.')(game);
      await expect(game.button('Make offer')).toBeEnabled();
    },
  },
});

const reply = screenOf(charts.replyGame(null), {
  name: 'answering an offer',
  open: (game) => takeOverAt(game, 'reply'),
  acts: { COUNTER: press(/^Counter$/) },
  states: {
    async reading(game) {
      await dialogSays(/An offer from Red.*1 sheep.*1 wheat/)(game);
      await expect(game.button('Accept')).toBeVisible();
    },
    countering: (game) => expect(game.button('Send counter')).toBeVisible(),
  },
});

const openReply = screenOf(charts.replyGame({ give: cardsOf('sheep'), take: NO_CARDS }), {
  name: 'answering an open offer',
  open: (game) => takeOverAt(game, 'openReply'),
  acts: {},
  states: {
    async naming(game) {
      await dialogSays('What do you want from Red for 1 sheep?')(game);
      await expect(game.button('Accept')).toHaveCount(0);
      await expect(game.button('Send counter')).toBeDisabled();
    },
  },
});

const discard = screenOf(charts.discardGame(1), {
  name: 'picking cards to discard',
  open: (game) => takeOverAt(game, 'discard'),
  acts: { ADD: (game, { resource }) => game.card(resource).click() },
  states: {
    choosing: (game) => expect(game.button('Discard')).toBeDisabled(),
    complete: (game) => expect(game.button('Discard')).toBeEnabled(),
  },
});

const tool = screenOf(charts.toolGame, {
  name: 'the table’s tools',
  open: openTable,
  acts: {
    TAKE_PIECE: (game) => game.take('City'),
    TAKE_ROBBER: (game) => game.take('Robber'),
    TAKE_PIRATE: (game) => game.take('Pirate'),
    REMOVE: (game) => game.take('Remove'),
  },
  states: {
    explore: says('Pick a fog hex to reveal it.'),
    piece: says('Pick a lit corner for a red city.'),
    robber: says('Pick a land hex for the robber.'),
    pirate: says('Pick a sea hex for the pirate.'),
    remove: says('Pick a piece to take it off the board.'),
  },
});

const openNewGame = async (game) => {
  await takeOverAt(game, 'roll');
  await game.button('New game').click();
};

/** The request for the index. It is held, so that the path says how it ends. */
let heldIndex;
const offers = (count) => (game) => expect(game.scenario.getByRole('option')).toHaveCount(count);

const scenarios = screenOf(charts.scenariosGame, {
  name: 'listing the scenarios',
  async open(game) {
    await game.page.unrouteAll();
    heldIndex = new Promise(
      (hold) => void game.page.route('**/scenarios/index.json', hold, { times: 1 }),
    );
    await openNewGame(game);
  },
  acts: {
    async 'done list'({ page }, { output }) {
      if (output.some(({ problem }) => problem)) {
        await page.route('**/scenarios/base.json', (route) => route.fulfill({ body: '{' }));
      }
      await (await heldIndex).continue();
    },
    'error list': async () => (await heldIndex).abort(),
  },
  states: {
    loading: offers(1),
    listed: offers(14),
    async incomplete(game) {
      await offers(13)(game);
      await expect(game.dialog.getByRole('alert')).toContainText('base.json');
    },
    async failed(game) {
      await expect(game.dialog.getByRole('alert')).toContainText('index.json');
      await expect(game.button('Retry')).toBeVisible();
    },
  },
});

const newGame = screenOf(charts.newGameGame, {
  name: 'setting up a game',
  open: openNewGame,
  acts: { FOR_TABLE: (game) => game.take('Table') },
  states: {
    play: (game) => expect(game.seat(3)).toBeVisible(),
    async table(game) {
      await dialogSays('A free board')(game);
      await expect(game.seat(3)).toHaveCount(0);
    },
  },
});

export default [
  selection,
  picking,
  dialog,
  offer,
  reply,
  openReply,
  discard,
  tool,
  scenarios,
  newGame,
];
