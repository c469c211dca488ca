/* Every move that the rules allow, for each thing that can be due. */
import { countOf, holds, kindsIn, PRICES, RESOURCES } from './cards';
import { corners } from './ground';
import { buildsOf, isRoomToSettle, linksOf, rateFor, sailingsOf, villainMovesOf } from './places';

const when = (isSo, ...moves) => (isSo ? moves : []);
const oneFor = (type, resources) => resources.map((resource) => ({ type, resource }));

function cardPlays(game) {
  const { developments } = game.players[game.seat];
  const { cardsBought, hasPlayedCard } = game.turn;
  const ready = hasPlayedCard ? [] : developments.slice(0, developments.length - cardsBought);
  return [
    ...when(ready.includes('knight'), { type: 'PLAY_KNIGHT' }),
    ...when(ready.includes('roadBuilding') && linksOf(game).length > 0, {
      type: 'PLAY_ROAD_BUILDING',
    }),
    ...when(ready.includes('yearOfPlenty'), { type: 'PLAY_YEAR_OF_PLENTY' }),
    ...when(ready.includes('monopoly'), ...oneFor('PLAY_MONOPOLY', RESOURCES)),
  ];
}

function actions(game) {
  const { hand } = game.players[game.seat];
  const bankTrades = RESOURCES.filter((give) => hand[give] >= rateFor(game, give)).flatMap((give) =>
    kindsIn({ ...game.bank, [give]: 0 }).map((take) => ({ type: 'TRADE_BANK', give, take })),
  );
  return [
    { type: 'END_TURN' },
    ...['road', 'ship', 'settlement', 'city']
      .filter((kind) => holds(hand, PRICES[kind]))
      .flatMap((kind) => buildsOf(game, kind)),
    ...when(!game.turn.hasMovedShip, ...sailingsOf(game)),
    ...when(holds(hand, PRICES.card) && game.deck.length > 0, { type: 'BUY_CARD' }),
    ...bankTrades,
    ...cardPlays(game),
  ];
}

/** To accept an offer with an empty side would be a gift. */
const answers = (game, { seat, give, take }) => [
  { type: 'DECLINE' },
  ...when(countOf(give) > 0 && countOf(take) > 0 && holds(game.players[seat].hand, take), {
    type: 'ACCEPT',
  }),
];

export const CHOICES = {
  settle: (game) =>
    corners
      .filter((corner) => isRoomToSettle(game, corner))
      .map(({ id }) => ({ type: 'BUILD', kind: 'settlement', at: id })),
  link: (game, { corner }) => linksOf(game).filter(({ at }) => corners[corner].edges.includes(at)),
  roll: (game) => [{ type: 'ROLL' }, ...cardPlays(game)],
  act: actions,
  buildFree: linksOf,
  pick: (game) => oneFor('TAKE', kindsIn(game.bank)),
  discard: (game, { seat }) => oneFor('DISCARD', kindsIn(game.players[seat].hand)),
  moveVillain: villainMovesOf,
  steal: (_, { victims }) => victims.map((from) => ({ type: 'STEAL', from })),
  answerOffer: answers,
  chooseBid: (game) => [
    { type: 'DECLINE' },
    ...game.bids
      .filter(({ take }) => holds(game.players[game.seat].hand, take))
      .map(({ seat }) => ({ type: 'ACCEPT', partner: seat })),
  ],
};
