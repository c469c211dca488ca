import { inspectorPage } from '../../e2e/inspector/inspector-page';
import { expect } from '../../e2e/test';
import { witchPage } from '../../e2e/witch/witch-page';
import { savedText } from '../../support/saved';
import { defineScreen } from '../harness/screen';
import { kindOf, only } from '../harness/side-chart';
import { BREAKPOINT, inspectorGame, READER } from '../shell/boards';
import { cutReadShort, endRead, holdRead, inspectWitch } from '../shell/stage';

const press = (page, name) => inspectorPage(page).button(name).click();
const follow = (page) => inspectorPage(page).button('Show the innermost running machine');
const secrets = (page) => page.getByRole('switch', { name: 'Show secrets' });
const dialog = (page) => page.getByRole('dialog');

const CONTROLS = {
  PIN_CHART: (page) => page.getByRole('list', { name: 'Actors' }).getByRole('button').click(),
  TOGGLE_SECRETS: (page) => secrets(page).click(),
  async HIT(page) {
    const game = witchPage(page);
    await game.tile((await game.pair(0)).squares[1]).click();
  },
};

const QUESTIONS = {
  async PLAY_ON(page) {
    await press(page, 'Back');
    await press(page, 'Play on from here');
  },
  async OPEN_RECORD(page) {
    await holdRead(page);
    await inspectorPage(page).openRecord('game.json', savedText('records/witch-mid.json'));
  },
  [`done ${READER}`]: endRead,
  [`error ${READER}`]: cutReadShort,
};

const ACTS = {
  ...CONTROLS,
  ...QUESTIONS,
  async TOGGLE_BREAKPOINT(page) {
    await inspectorPage(page).tab('Breakpoints');
    await page.getByRole('combobox', { name: 'Stop at' }).selectOption('entering identify (witch)');
    await press(page, 'Add');
  },
};

async function leavesTheMatch({ page }) {
  await expect(dialog(page)).toHaveCount(0);
  await expect(witchPage(page).faceUp).toHaveCount(1);
}

export default defineScreen({
  name: 'inspector',
  game: inspectorGame(false),
  searches: [
    {
      name: 'a breakpoint set',
      setup: null,
      lead: [{ type: 'TOGGLE_BREAKPOINT', breakpoint: BREAKPOINT }],
      moves: only(Object.keys(CONTROLS)),
    },
    { name: 'a move to lose', setup: null, moves: only(Object.keys(QUESTIONS)) },
  ],
  open: inspectWitch,
  make: (step, { page }) => ACTS[kindOf(step)](page),
  states: {
    'inspector.chart.following': ({ page }) =>
      expect(follow(page)).toHaveAttribute('aria-pressed', 'true'),
    'inspector.chart.pinned': ({ page }) =>
      expect(follow(page)).toHaveAttribute('aria-pressed', 'false'),
    'inspector.secrets.covered': ({ page }) => expect(secrets(page)).not.toBeChecked(),
    'inspector.secrets.shown': ({ page }) => expect(secrets(page)).toBeChecked(),
    'inspector.breakpoints.watching': ({ page }) =>
      expect(inspectorPage(page).status).toHaveText('Live'),
    'inspector.breakpoints.stopped': ({ page }) =>
      expect(inspectorPage(page).status).toHaveText('Stopped at entering identify'),
    'inspector.replacing.idle': leavesTheMatch,
    'inspector.replacing.reading': leavesTheMatch,
    'inspector.replacing.confirmingPlayOn': ({ page }) =>
      expect(dialog(page)).toContainText('The move that came after it is left behind'),
    'inspector.replacing.confirmingOpen': ({ page }) =>
      expect(dialog(page)).toContainText('Open this record?'),
    'inspector.replacing.refused': ({ page }) =>
      expect(dialog(page)).toContainText(/game\.json.*not valid JSON/),
  },
});
