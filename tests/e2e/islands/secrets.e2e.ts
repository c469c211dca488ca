/* Two saves that differ only in what a player may not know must give that player the same page. */
import { chooseMove, playOf, questionIn, spread } from '../../../machines/islands';
import { ContentError } from '../../../machines/kit';
import { expect, test } from '../test';
import { PlayPage } from './play-page';
import { bot, person, rehearse, replayed, withFirstSeed } from './rehearsal';

const SEATS = [bot('Red'), person('Blue'), bot('White')];
const VIEWER = 1;

/** A game up to the viewer's first roll at which `isReady` holds. */
function rehearseUntil(seed: number, isReady, choose?) {
  function isCutOff(snapshot) {
    const play = playOf(snapshot);
    return questionIn(snapshot) === 'roll' && play.position.seat === VIEWER && isReady(play);
  }
  return rehearse(seed, { seats: SEATS }, { choose, isCutOff });
}

async function expectSamePage(browser, baseURL, records) {
  const pages: string[] = [];
  for (const record of records) {
    const page = await browser.newPage({ baseURL });
    const game = await PlayPage.resume(page, record);
    await expect(game.button('Roll')).toBeEnabled();
    await game.expectHand(replayed(record).position.players[VIEWER].hand);
    pages.push(await page.locator('body').innerHTML());
    await page.close();
  }
  expect(pages[1]).toBe(pages[0]);
}

/** Reverses what is left of a stack, and leaves what has been drawn. */
const withRestReversed = (stack, rest) => [
  ...stack.slice(0, stack.length - rest.length),
  ...rest.toReversed(),
];

test('the page is the same whatever the fog, the deck and a rival’s development card are', async ({
  browser,
  baseURL,
}) => {
  const { record, play } = withFirstSeed('a rival the only card bought', (seed) => {
    const hasBought = ({ log }) => log.some(({ type }) => type === 'bought');
    const rehearsal = rehearseUntil(seed, hasBought);
    const { position } = rehearsal.play;
    const { deck } = rehearsal.record.setup.play;
    const isHeld = position.players.some(
      ({ developments }, seat) => seat !== VIEWER && developments.length > 0,
    );
    const isOnlyOne = position.deck.length === deck.length - 1;
    return isHeld && isOnlyOne && deck[0] !== deck.at(-1) && rehearsal;
  });
  const { setup } = record;
  const { board } = play.position;
  const twin = {
    ...record,
    setup: {
      ...setup,
      fogTerrains: withRestReversed(setup.fogTerrains, board.fogTerrains),
      fogTokens: withRestReversed(setup.fogTokens, board.fogTokens),
      play: { ...setup.play, deck: setup.play.deck.toReversed() },
    },
  };

  const other = replayed(twin).position;
  expect(other.players).not.toEqual(play.position.players);
  expect(other.deck).not.toEqual(play.position.deck);
  expect(other.board.fogTerrains).not.toEqual(board.fogTerrains);
  expect(other.board.fogTokens).not.toEqual(board.fogTokens);
  await expectSamePage(browser, baseURL, [record, twin]);
});

/** It spends nothing, since that could tell which card it stole. */
const robAtRandom = (seed: number) => (request) =>
  request.moves.find(({ type }) => type === 'END_TURN') ??
  chooseMove({ ...request, bot: 'random', seed: seed + request.seed });

function theftIn(record) {
  try {
    const { dice, log } = replayed(record);
    return { dice: String(dice), card: log.find(({ type }) => type === 'stole').secret };
  } catch (error) {
    // With other dice, the robber's move is refused.
    if (error instanceof ContentError) {
      return undefined;
    }
    throw error;
  }
}

test('the page is the same whichever card one rival stole from the other', async ({
  browser,
  baseURL,
}) => {
  const { record, play } = withFirstSeed('a theft between rivals in the first turn', (seed) => {
    const rehearsal = rehearseUntil(seed, () => true, robAtRandom(seed));
    const { log, position } = rehearsal.play;
    const theft = log.find(({ type, from }) => type === 'stole' && from !== VIEWER);
    const cardsLeft = theft ? spread(position.players[theft.from].hand) : [];
    return cardsLeft.some((card) => card !== theft.secret) && rehearsal;
  });
  // The set-up is in the record, so another seed changes only the dice and the card that is drawn.
  const theft = theftIn(record);
  const twin = withFirstSeed('the same dice and another card', (seed) => {
    const other = theftIn({ ...record, seed });
    return other?.dice === theft.dice && other.card !== theft.card && { ...record, seed };
  });

  const handsIn = ({ position }) => position.players.map(({ hand }) => hand);
  expect(handsIn(replayed(twin))).not.toEqual(handsIn(play));
  await expectSamePage(browser, baseURL, [record, twin]);
});

test('the log loses a player’s secret in the very update that brings the cover', async ({
  page,
}) => {
  const seats = [person('Red'), person('Blue'), bot('White')];
  const endsAfterBuying = ({ play, seat, move }) =>
    seat === 0 && move.type === 'END_TURN' && play.log.at(-1).type === 'bought';
  const { record, step } = withFirstSeed('a card bought at the end of Red’s turn', (seed) => {
    const isCutOff = (snapshot) => snapshot.moveCount > 150;
    const rehearsal = rehearse(seed, { seats }, { isCutOff });
    const found = rehearsal.steps.find(endsAfterBuying);
    return found && { ...rehearsal, step: found };
  });
  const game = await PlayPage.resumeAt(page, record, step);
  await game.passTo(step);
  const SECRET = 'Red bought a development card:';
  await expect(game.log).toContainText(SECRET);

  const firstDrawn = await game.watchFor('Pass the device');
  await game.make(step);
  expect((await firstDrawn()).replace(/<[^>]*>/g, '')).not.toContain(SECRET);
});
