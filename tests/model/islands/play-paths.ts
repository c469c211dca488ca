import { islandsGame, moverOf, playOf, questionIn } from '../../../machines/islands';
import { anyMove } from '../harness/paths';
import { build, cove, FOUR_SETTLEMENTS, OPENING, ROLL, seedThatRolls } from './cove';

const END_TURN = { type: 'END_TURN' };
const NOTHING = { wood: 0, brick: 0, sheep: 0, wheat: 0, ore: 0 };

const oneOfEachKind = (legal) =>
  legal.filter(
    (move) => move === legal.find(({ type, kind }) => type === move.type && kind === move.kind),
  );
const debts = (snapshot) =>
  playOf(snapshot).position.players.map(({ discards, picks }) => discards + picks);
const isAsking = (question) => (snapshot) => questionIn(snapshot) === question;

/** Offers are checked and never listed, so a path has to bring its own: a card for one of another kind. */
function offersIn(snapshot) {
  const { position, offer } = playOf(snapshot);
  const type = { action: 'OFFER', reply: 'COUNTER' }[questionIn(snapshot)];
  const { hand } = position.players[moverOf({ position, offer }, questionIn(snapshot))];
  const take = offer?.give ?? { ...NOTHING, sheep: 1 };
  const spare = Object.keys(hand).find((resource) => hand[resource] > 0 && take[resource] === 0);
  return type && spare ? [{ type, give: { ...NOTHING, [spare]: 1 }, take }] : [];
}

const lastSettlements = {
  name: 'the last two settlements, beside gold and fog',
  setup: cove({ fogTerrains: ['gold', 'sea'] }),
  lead: FOUR_SETTLEMENTS,
  // Edge 25 reaches both fog hexes at once.
  moves: (_, legal) =>
    legal.filter(({ kind, at, resource }) =>
      kind === 'settlement' ? [21, 7].includes(at) : [25, 7].includes(at) || resource === 'ore',
    ),
  differBy: (snapshot) => playOf(snapshot).log.length,
  stopWhen: isAsking('roll'),
};

const oneOfEverything = {
  name: 'a hand with one of everything',
  setup: cove(),
  seed: seedThatRolls(5),
  lead: [...OPENING, ...ROLL],
  moves: (_, legal) => oneOfEachKind(legal),
  stopWhen: isAsking('roll'),
};

const aShipNearFog = {
  ...oneOfEverything,
  name: 'an old ship that can sail past a new one, into the fog',
  lead: [...OPENING.with(1, build('ship', 1)), ...ROLL, build('ship', 19)],
  moves: (_, legal) => legal.filter(({ type }) => type === 'MOVE_SHIP'),
  // Or a chart that overlooked the fog would make every voyage look the same, and only one be checked.
  differBy: (snapshot) => playOf(snapshot).position.board.links,
};

/** The moves of each seat that is asked, and not only of the first that could make them. */
function movesOfEach(snapshot, most = Infinity) {
  return islandsGame.viewFor(snapshot, null).toMove.flatMap((asSeat) =>
    islandsGame
      .viewFor(snapshot, asSeat)
      .moves.slice(0, most)
      .map((move) => ({ ...move, asSeat })),
  );
}

const anOffer = {
  ...oneOfEverything,
  name: 'an offer that only Blue can accept',
  moves: (snapshot) => [
    ...(playOf(snapshot).offer ? movesOfEach(snapshot) : []),
    ...offersIn(snapshot),
  ],
  differBy: (snapshot) => playOf(snapshot).offer,
};

const anOfferInTurn = {
  ...anOffer,
  name: 'the same offer, in a game that was dealt to be answered in turn',
  setup: { ...cove(), play: { ...cove().play, answersAtOnce: undefined } },
};

const anOpenOffer = {
  ...anOffer,
  name: 'an offer of wheat for whatever the rivals will give',
  lead: [
    ...anOffer.lead,
    { type: 'OFFER', give: { ...NOTHING, wheat: 1 }, take: NOTHING, isOpen: true },
  ],
  stopWhen: isAsking('action'),
};

const aSecondOffer = {
  ...anOffer,
  name: 'more offers, after Blue has declined for the rest of the turn',
  lead: [
    ...anOpenOffer.lead,
    { type: 'DECLINE', forTurn: true, asSeat: 1 },
    { type: 'DECLINE', asSeat: 2 },
  ],
};

const aSeven = {
  name: 'a seven, with two hands just over the limit',
  setup: cove({ house: { discardLimit: 2 } }),
  seed: seedThatRolls(7),
  lead: OPENING,
  moves: (snapshot, legal) => (isAsking('discard')(snapshot) ? movesOfEach(snapshot, 1) : legal),
  differBy: debts,
  stopWhen: isAsking('action'),
};

const gold = {
  name: 'gold for two rivals',
  setup: cove(),
  seed: seedThatRolls(6),
  lead: OPENING,
  moves: (snapshot) => movesOfEach(snapshot, 1),
  differBy: debts,
  stopWhen: isAsking('action'),
};

const holding = (card) => ({
  name: `a ${card} card, bought a turn ago`,
  setup: cove({ deck: [card] }),
  seed: seedThatRolls(9, 9, 9, 5),
  lead: [...OPENING, ...ROLL, { type: 'BUY_CARD' }, END_TURN, ...ROLL, END_TURN, ...ROLL, END_TURN],
  // Edge 23 reaches the gold under the fog.
  moves: (_, legal) => [...oneOfEachKind(legal), ...legal.filter(({ at }) => at === 23)],
  stopWhen: isAsking('action'),
});

const onePointShort = {
  name: 'one point short, with a point card on top of the deck',
  setup: cove({ house: { targetScore: 3 }, deck: ['point'] }),
  seed: seedThatRolls(9),
  lead: [...OPENING, ...ROLL],
  moves: (_, legal) => legal.filter(({ type }) => type === 'BUY_CARD'),
};

export const searches = [
  lastSettlements,
  oneOfEverything,
  aShipNearFog,
  anOffer,
  anOfferInTurn,
  anOpenOffer,
  aSecondOffer,
  aSeven,
  gold,
  ...['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly'].map(holding),
  onePointShort,
];

const anyMoveOrOffer = (snapshot, legal, random) =>
  anyMove(snapshot, [...legal, ...(random.int(1, 6) === 1 ? offersIn(snapshot) : [])], random);

/** Players who make one of these moves whenever they can, the first for choice. */
const keenTo =
  (...types) =>
  (snapshot, legal, random) => {
    const type = types.find((wanted) => legal.some((move) => move.type === wanted));
    return anyMove(snapshot, type ? legal.filter((move) => move.type === type) : legal, random);
  };

/** Cities, awards and a short bank lie too many turns away for a search. */
export const playOuts = [
  { name: 'the usual rules', setup: cove(), seed: 2, choose: anyMoveOrOffer },
  {
    name: 'a race for the largest army, with a friendly robber',
    setup: cove({ house: { friendlyRobber: true }, deck: Array(14).fill('knight') }),
    seed: 2,
    choose: keenTo('PLAY_KNIGHT', 'BUY_CARD', 'TRADE_BANK'),
  },
  {
    name: 'hoarders, who empty the bank',
    setup: cove({ house: { discardLimit: 99 } }),
    lead: OPENING,
    choose: keenTo('END_TURN'),
  },
].map((playOut) => ({
  ...playOut,
  mostSteps: 600,
  choose: (snapshot, legal, random) =>
    playOut.choose(
      snapshot,
      legal.filter(({ type }) => type !== 'STALEMATE'),
      random,
    ),
}));
