import { allLegalMoves } from '../../../machines/kit';
import { islandsGame, moverOf, playOf, questionIn } from '../../../machines/islands';
import { PlayPage } from '../../e2e/islands/play-page';
import { expect } from '../../e2e/test';
import { defineScreen } from '../harness/screen';
import { countOf, kindsIn, RESOURCES } from './account/cards';
import { NAMES } from './cove';
import { searches } from './play-paths';

function seatedAt({ page, snapshot }) {
  const play = playOf(snapshot);
  const seat = moverOf(play, questionIn(snapshot));
  return { game: new PlayPage(page, 0), play, seat, ...play.position.players[seat] };
}

/** Three people share the screen, so a question for another of them comes under a cover. */
async function takeDevice(table) {
  if (await table.game.button('Show my hand').isVisible()) {
    await table.game.passTo(table);
  }
}

/** Whoever is asked sees their own hand and this task. `more` looks at what the state adds. */
function asking(task: RegExp, more) {
  return async (now) => {
    const table = seatedAt(now);
    await takeDevice(table);
    await expect(
      now.page.getByRole('paragraph', { includeHidden: true }).filter({ hasText: /’s turn/ }),
    ).toContainText(task);
    await table.game.expectHand(table.hand);
    await more(table, allLegalMoves(islandsGame, now.snapshot));
  };
}

/** No dialog is open, and one spot is lit for each place that a move names. */
async function lightsEachPlace({ game }, legal) {
  const places = legal
    .filter(({ type }) => ['BUILD', 'MOVE_ROBBER', 'MOVE_PIRATE'].includes(type))
    .map(
      ({ kind, at, hex }) => hex ?? `${['road', 'ship'].includes(kind) ? 'edge' : 'corner'} ${at}`,
    );
  await expect(game.dialog).toHaveCount(0);
  await expect(game.lit(/./)).toHaveCount(new Set(places).size);
}

async function expectToEnable(game, enabled) {
  for (const name of ['Roll', 'Trade', 'End turn']) {
    await expect(game.button(name)).toBeEnabled({ enabled: enabled.includes(name) });
  }
}

const onBoard = (task, ...buttons) =>
  asking(task, async (table, legal) => {
    await lightsEachPlace(table, legal);
    await expectToEnable(table.game, buttons);
  });

/** Nothing can be done, while `shows` holds. */
function watching(shows) {
  return async (now) => {
    const table = seatedAt(now);
    await shows(table);
    await lightsEachPlace(table, []);
    await expectToEnable(table.game, []);
  };
}

async function expectTerms(game, title, { give, take }) {
  const listed = (cards) => kindsIn(cards).map((kind) => `${cards[kind]} ${kind}`);
  await expect(game.dialog).toHaveAccessibleName(title);
  await expect(game.dialog.getByRole('listitem')).toHaveText([...listed(take), ...listed(give)]);
}

export default defineScreen({
  name: 'islands play',
  game: islandsGame,
  searches,
  async make(move, before) {
    const table = seatedAt(before);
    // At one screen, people move in the order in which the device comes to them.
    if ((move.asSeat ?? table.seat) !== table.seat) {
      return false;
    }
    await takeDevice(table);
    return table.game.make({ ...table, move });
  },
  states: {
    'islands-opening.settling': onBoard(/Place a settlement on a lit corner\./),
    'islands-opening.linking': onBoard(/Place a road beside it\./),

    'islands-turn.choosing.beforeRoll': onBoard(/Roll the dice\./, 'Roll'),
    'islands-turn.choosing.acting': onBoard(/trade, or end your turn\./i, 'Trade', 'End turn'),
    'islands-turn.roadBuilding': onBoard(/Place 2 free pieces\./),
    'islands-turn.rolling': watching(async ({ game }) => {
      await expect(game.page.getByText('Rolling…')).toBeVisible();
      await expect(game.page.getByRole('img', { name: /^Dice/ })).toHaveAccessibleName('Dice');
    }),
    'islands-turn.producing': watching(async ({ game, play: { dice, position } }) => {
      const rolled = position.board.tiles.filter((tile) => tile?.number === dice[0] + dice[1]);
      await expect(
        game.page.getByRole('img', { name: `Dice: ${dice.join(' and ')}` }),
      ).toBeVisible();
      await expect(game.spot(/, producing/)).toHaveCount(rolled.length);
    }),

    'islands-windfall.revealing': watching(async ({ game, play: { position, log } }) => {
      const { terrain } = log.findLast(({ type }) => type === 'discovered').tile;
      await expect(game.log).toContainText(`found ${terrain}`);
      await expect(game.spot(/^Fog at/)).toHaveCount(position.board.fogTerrains.length);
    }),
    'islands-windfall.picking': asking(
      /Pick \d cards? from the bank\./,
      async ({ game, play, picks }) => {
        await expect(game.dialog).toHaveAccessibleName(new RegExp(`^Take ${picks} card`));
        for (const resource of RESOURCES) {
          await expect(game.card(resource)).toContainText(
            `${play.position.bank[resource]} in bank`,
          );
        }
      },
    ),

    'islands-robbery.discarding': asking(/Discard \d cards?\./, async ({ game, hand }) => {
      await expect(game.dialog).toContainText(`0 of ${Math.floor(countOf(hand) / 2)} chosen.`);
      await expect(game.button('Discard')).toBeDisabled();
    }),
    'islands-robbery.moving': onBoard(/Move the robber on land, or the pirate at sea\./),
    'islands-robbery.choosingVictim': asking(/Choose whom to rob\./, ({ game }, legal) =>
      expect(game.dialog.getByRole('button', { name: /points?$/ })).toContainText(
        legal.map(({ from }) => NAMES[from]),
      ),
    ),

    'islands-trade.replying': asking(
      /Blue: Answer the offer\. Also waiting for White\./,
      async ({ game, play }) => {
        await expectTerms(game, 'An offer from Red', play.offer);
        await expect(game.button('Counter')).toBeEnabled();
      },
    ),
    'islands-trade.choosing': asking(/Take an answer/, async ({ game, play: { offer } }) => {
      await expect(game.dialog).toHaveAccessibleName('Answers to your offer');
      await expect(game.dialog.getByRole('listitem')).toContainText(NAMES.slice(1));
      await expect(game.dialog.getByRole('button', { name: /^Trade with/ })).toHaveCount(
        offer.bids.length,
      );
    }),

    async 'islands-play.won'({ page }) {
      const winner = page
        .getByRole('row')
        .filter({ has: page.getByRole('img', { name: 'Winner' }) });
      await expect(winner).toContainText('Red');
      await expect(winner.getByRole('cell').last()).toHaveText('3');
    },
  },
});
