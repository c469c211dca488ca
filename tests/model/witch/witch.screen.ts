import { witch } from '../../../machines/witch';
import { expect } from '../../e2e/test';
import { witchPage } from '../../e2e/witch/witch-page';
import { defineScreen } from '../harness/screen';
import { playOuts, searches } from './boards';

/** The status line says this, and no tile shows but those that are turned, named, spent or peeked at. */
function showing(status: RegExp, { isPeeking = false } = {}) {
  return async ({ page, snapshot: { context } }) => {
    const { turned, finished, spent, targets, tiles } = context;
    const isFaceUp = (square) =>
      [...turned, ...spent, ...(isPeeking ? targets : [])].includes(square) ||
      finished.includes(tiles[square]);
    await expect(witchPage(page).status).toHaveText(status);
    await expect(witchPage(page).faceUp).toHaveCount([...tiles.keys()].filter(isFaceUp).length);
  };
}

export default defineScreen({
  name: 'witch',
  game: witch,
  // One way to each state is enough here.
  searches: searches.map((search) => ({ ...search, differBy: undefined })),
  playOuts: playOuts.slice(0, 1),
  make(step, { page, snapshot }) {
    const { tile, name } = witchPage(page);
    return (
      step.type === 'FLIP' ? tile(step.square) : name(snapshot.context.setup.names[step.name].name)
    ).click();
  },
  states: {
    'witch.flip.first': showing(/Turn a tile\./),
    'witch.flip.second': showing(/Now find its (twin|partner)\./),
    'witch.match.kept': showing(/A pair!/),
    'witch.match.unlike': showing(/No match\./),
    async 'witch.identify.asking'(now) {
      await showing(/A match! Who's that witch\?/)(now);
      await expect(witchPage(now.page).field).toBeVisible();
    },
    'witch.identify.right': showing(/Yes, it’s (Elphaba|Kiki|Jadis)!/),
    'witch.identify.wrong': showing(/No, it’s not \w+\./),
    'witch.bonus.peeking': showing(/Bonus! Remember these tiles\./, { isPeeking: true }),
    'witch.bonus.fizzling': showing(/The bonus fizzles/),
    'witch.bomb.swapping': showing(/Swap bomb!/),
    'witch.bomb.redoing': showing(/Redo bomb! [12] pairs? to find again\./),
    'witch.bomb.fizzling': showing(/The redo bomb fizzles\./),
    async 'witch.won'({ page, snapshot }) {
      const results = page.getByRole('dialog', {
        name: /won!|share the win!|You named them all!/,
      });
      await expect(results).toContainText(`${Math.max(...snapshot.context.scores)}`);
    },
  },
});
