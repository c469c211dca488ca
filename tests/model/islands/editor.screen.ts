import { EditorPage } from '../../e2e/islands/editor/editor-page';
import { expect } from '../../e2e/test';
import { flowScreen } from '../harness/screen';
import { startAtHome } from '../shell/stage';
import { editorGame, trialGame } from './editor-charts';

const editorOn = (page) => new EditorPage(page);
const press = (name) => (editor) => editor.button(name).click();
const asks = (name) => (editor) => expect(editor.page.getByRole('dialog', { name })).toBeVisible();

async function enter(editor) {
  await startAtHome(editor.page);
  await editor.page.goto('#/islands');
  await editor.enter();
}

/** From now on the browser refuses to store a scenario, as it does when it is full. */
const fillStorage = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (item, ...rest) {
      if (item.kind === 'scenarios') {
        throw new DOMException('It is full.', 'QuotaExceededError');
      }
      return put.call(this, item, ...rest);
    };
  });

const STORING = 'The store answers at once.';
const nothing = () => Promise.resolve();

const tours = flowScreen(editorGame, editorOn, {
  name: 'islands, the map editor',
  open: enter,
  isTried: ({ type, output, grid, change }) =>
    !(type.endsWith('.find') && output) && grid !== '3-4-5-4-3' && change?.to !== 'Seal',
  acts: {
    'done find': nothing,
    START_FROM: press('Fog Islands (3-player)'),
    CHANGE: (editor, { change }) => editor.rename(change.to),
    async PRESS(editor) {
      await editor.hex([1, 1]).hover();
      await editor.page.mouse.down();
    },
    async RESIZE(editor) {
      await editor.tab('Map');
      await editor.button('Decrease Columns').click();
    },
    NEW: press('New map'),
    async SAVE(editor) {
      await fillStorage(editor.page);
      await editor.button('Save').click();
    },
    'error save': nothing,
    PLAY: press('Play'),
    'done saveFirst': nothing,
    SHARE: press('Share'),
  },
  states: {
    choosingStart: asks('Start a map from'),
    confirmingStart: asks(/^Give up/),
    ready: (editor) => expect(editor.problems).toHaveText(['This map is ready to play.']),
    async painting(editor) {
      await editor.expectState('painting');
      await expect(editor.problems).toContainText(['1 hex needs a number.']);
      await editor.page.mouse.up();
    },
    confirmingCut: asks('Cut off part of the map?'),
    seating: asks('New game'),
    notSaved: (editor) => expect(editor.page.getByText(/storage is full\. You can/)).toBeVisible(),
    sharing: asks(/^Share/),
  },
  unseen: { opening: STORING, saving: STORING, savingToPlay: STORING },
});

// The search must tell a changed map from one that is safe to replace.
const editor = {
  ...tours,
  searches: tours.searches.map((search) => ({
    ...search,
    differBy: ({ context }) => context.history.present.scenario.name,
  })),
};

/** The request for the worker's script. It is held, so that the path says how the games end. */
let heldScript;
const shows = (text) => (editor) => expect(editor.page.getByRole('tabpanel')).toContainText(text);

const trial = flowScreen(trialGame, editorOn, {
  name: 'islands, trying a map',
  async open(editor) {
    await enter(editor);
    await editor.button(/^Base Game \(4/).click();
    await editor.tab('Test');
    await editor.page.unrouteAll();
    heldScript = new Promise(
      (hold) => void editor.page.route('**/trial.worker-*.js', hold, { times: 1 }),
    );
  },
  acts: {
    START: press(/^Let bots play/),
    async 'done game'(editor) {
      await (await heldScript)?.continue();
      heldScript = undefined;
      await shows('Seat 4')(editor);
    },
    'error game': async () => (await heldScript).abort(),
  },
  states: {
    untried: shows('Let bots play 100 games'),
    playing: shows(/Game \d+ of 100/),
    async reported(editor) {
      await editor.button('Cancel').click();
      await shows(/Play 100 more.*luck alone/)(editor);
    },
    failed: shows('The bots could not play'),
  },
});

export default [editor, trial];
