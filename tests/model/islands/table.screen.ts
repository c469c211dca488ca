import { islandsGame, tableOf } from '../../../machines/islands';
import { TablePage } from '../../e2e/islands/table-page';
import { expect } from '../../e2e/test';
import { defineScreen } from '../harness/screen';
import { isBuilding } from './account/ground';
import { searches } from './table-paths';

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** What to take from the toolbox for each move, and where to click with it. */
const GESTURES = {
  REVEAL: ({ hex }) => [['explore'], `hex-${hex}`],
  PLACE: ({ colour, kind, at }) => [
    [colour, kind],
    `${isBuilding(kind) ? 'corner' : 'edge'}-${at}`,
  ],
  REMOVE: ({ site, at }) => [['remove'], `${site}-${at}`],
  MOVE_ROBBER: ({ hex }) => [['robber'], `hex-${hex}`],
  MOVE_PIRATE: ({ hex }) => [['pirate'], `hex-${hex}`],
};

function showing(text: RegExp, more) {
  return async ({ page, snapshot }) => {
    await expect(page.locator('main [data-state]').last()).toContainText(text);
    await more(new TablePage(page), tableOf(snapshot).context);
  };
}

const countsTheFog = (table, { board }) => expect(table.fog).toHaveCount(board.fogTerrains.length);

const diceAre =
  (nameOf, { canRoll }) =>
  async (table, { roll }) => {
    await expect(table.page.getByRole('img', { name: /^Dice/ })).toHaveAccessibleName(nameOf(roll));
    await expect(table.button('Roll')).toBeEnabled({ enabled: canRoll });
  };
const unread = () => 'Dice';
const landed = ({ dice }) => `Dice: ${dice.join(' and ')}`;

const [fogAndDice] = searches;

/** The page's two pauses share a clock, so letting one run out would shorten the other. */
const onePauseAtATime = {
  ...fogAndDice,
  moves: (snapshot, legal) => (snapshot.pause ? [] : fogAndDice.moves(snapshot, legal)),
};

export default defineScreen({
  name: 'islands table',
  game: islandsGame,
  searches: [onePauseAtATime],
  // With reduced motion the fog lifts at once.
  settings: { reducedMotion: false },
  async make(move, { page }) {
    const table = new TablePage(page);
    if (move.type === 'ROLL') {
      return table.button('Roll').click();
    }
    const [tools, place] = GESTURES[move.type](move);
    await table.take(...tools.map(capitalised));
    return table.board.locator(`[id$="-${place}"]`).click();
  },
  states: {
    'islands-table.fog.hanging': showing(/2 hexes are still hidden\./, countsTheFog),
    'islands-table.fog.revealing': showing(
      /Found wood 8\. The finder takes 1 wood\./,
      countsTheFog,
    ),
    'islands-table.fog.cleared': showing(/The whole board is charted\./, countsTheFog),

    'islands-table.pieces': showing(/No turns: anyone may move/, (table) =>
      expect(table.spot(/^Red city/)).toHaveCount(1),
    ),

    'islands-table.dice.resting.unthrown': showing(
      /Roll to see what produces\./,
      diceAre(unread, { canRoll: true }),
    ),
    'islands-table.dice.tumbling': showing(/Rolling…/, diceAre(unread, { canRoll: false })),
    'islands-table.dice.resting.producing': showing(/3 hexes produce\./, async (table, context) => {
      const takings = table.page.getByRole('listitem').filter({ hasText: 'Red takes' });
      await diceAre(landed, { canRoll: true })(table, context);
      await expect(takings).toMatchAriaSnapshot('- img "2 wood"\n- img "2 brick"');
    }),
    'islands-table.dice.resting.seven': showing(
      /Nothing produces\./,
      diceAre(landed, { canRoll: true }),
    ),
  },
});
