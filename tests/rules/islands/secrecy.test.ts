/* Change any secret that a seat may not know: its view, its cues and its refusals stay the same. */
import { describe, expect, test } from 'vitest';
import { cardsOf, islandsGame, RESOURCES, sampleSetup } from '../../../machines/islands';
import { play, settle, startMatch } from '../../support/matches';
import { observe, seenIn } from '../../support/secrecy';
import { MIDDLE, oneTurn, positionWith, startOfTurn } from './positions';
import { questionsOf, withOtherSecrets } from './secrets';

/** Every move whose answer depends on a hand, the deck or the fog. */
const PROBES = [
  { type: 'DECLINE', forTurn: true },
  ...['BUY_CARD', 'PLAY_KNIGHT', 'PLAY_ROAD_BUILDING', 'PLAY_YEAR_OF_PLENTY', 'ACCEPT'].map(
    (type) => ({ type }),
  ),
  ...['road', 'ship', 'settlement', 'city'].map((kind) => ({ type: 'BUILD', kind, at: 40 })),
  ...[0, 1, 2].map((from) => ({ type: 'STEAL', from })),
  ...[0, 1, 2].map((partner) => ({ type: 'ACCEPT', partner })),
  ...RESOURCES.flatMap((resource, place) => {
    const other = RESOURCES.at(place - 1);
    return [
      ...['DISCARD', 'TAKE', 'PLAY_MONOPOLY'].map((type) => ({ type, resource })),
      ...['OFFER', 'COUNTER'].map((type) => ({
        type,
        give: cardsOf(resource),
        take: cardsOf(other),
      })),
      { type: 'OFFER', give: cardsOf(resource, 0), take: cardsOf(other), isOpen: true },
      { type: 'TRADE_BANK', give: resource, take: other },
    ];
  }),
];

function withOtherDeal({ setup }) {
  const deck = setup.play.deck.toReversed();
  const fogTerrains = setup.fogTerrains.toReversed();
  return {
    seed: 99,
    setup: { ...setup, fogTerrains, fogTokens: [], play: { ...setup.play, deck } },
  };
}

/** The secrets are changed in every actor that holds them. */
function changed(actor, seat) {
  const { context } = actor;
  return {
    ...actor,
    context: context?.position
      ? withOtherSecrets(context, seat)
      : context?.setup && withOtherDeal(context),
    children: actor.children.map((child) => changed(child, seat)),
  };
}

describe.each(['fog-islands-3p', 'forgotten-tribe-4p'])(
  'at every question of a game of %s',
  (id) => {
    const { questions } = questionsOf(id, ['easy', 'normal', 'normal'], 4);

    test.each([0, 1, 2, null])('seat %s gets the same view and refusals', (seat) => {
      expect(new Set(questions.map(({ question }) => question)).size).toBeGreaterThan(7);
      for (const { snapshot } of questions.filter((_, place) => place % 3 === (seat ?? 0))) {
        const [real, other] = [snapshot, changed(snapshot, seat)].map((each) =>
          JSON.stringify(seenIn(islandsGame, each, seat, PROBES)),
        );
        expect(other === real, `at move ${snapshot.moveCount}`).toBe(true);
      }
    });

    test('the change does show to the seats whose secrets they are', () => {
      const viewOf = (snapshot) => JSON.stringify(islandsGame.viewFor(snapshot, 1));
      expect(
        questions.some(({ snapshot }) => viewOf(changed(snapshot, 0)) !== viewOf(snapshot)),
      ).toBe(true);
    });
  },
);

describe('in a turn that buys a card and steals one', () => {
  const MOVES = [
    { type: 'BUY_CARD' },
    { type: 'PLAY_KNIGHT' },
    { type: 'MOVE_ROBBER', hex: MIDDLE.id },
  ];

  function heardBy(seat, { deck, stolen }) {
    const position = positionWith({
      deck,
      pieces: [[1, 'settlement', MIDDLE.corners[0]]],
      players: [
        { hand: { sheep: 1, wheat: 1, ore: 1 }, developments: ['knight'] },
        { hand: { [stolen]: 1 } },
        { hand: { brick: 2 } },
      ],
    });
    // The bank is public, so it is the same in both games.
    const match = startMatch(oneTurn, startOfTurn({ ...position, bank: cardsOf('wood', 9) }));
    const look = observe(match, seat, PROBES);
    return MOVES.map((move) => {
      play(match, move);
      settle(match);
      return look();
    });
  }

  const usual = { deck: ['knight', 'point'], stolen: 'wood' };
  test.each([
    ['the card bought', { deck: ['point', 'knight'] }, [0]],
    ['the card stolen', { stolen: 'ore' }, [0, 1]],
  ])('%s is told only to those who hold it', (_, change, knowing) => {
    const notices = (seat) =>
      JSON.stringify(heardBy(seat, usual)) !==
      JSON.stringify(heardBy(seat, { ...usual, ...change }));
    expect([0, 1, 2, null].filter(notices)).toEqual(knowing);
  });
});

test('a table shows nothing of its fog stacks, or of the dice to come', () => {
  const seen = (setup, seed) => observe(startMatch(islandsGame, setup, seed), null, PROBES)();
  const other = { ...sampleSetup, fogTerrains: sampleSetup.fogTerrains.toReversed() };
  expect(other).not.toEqual(sampleSetup);
  expect(seen(other, 2)).toEqual(seen(sampleSetup, 1));
});
