/* What the people must do in the whole game, and a way of playing that goes after it. */
import {
  BANK_RATE,
  cardsOf,
  colourOf,
  countCards,
  geometryOf,
  openHarbours,
  RESOURCES,
  tradeRates,
} from '../../../machines/islands';
import { greedily } from './rehearsal';

export const isHarbourTrade = ({ position }, move) =>
  move.type === 'TRADE_BANK' &&
  tradeRates(position.board, colourOf(position.seat))[move.give] < BANK_RATE;

const GOALS = {
  ship: ({ type, kind }) => type === 'built' && kind === 'ship',
  voyage: ({ type }) => type === 'shipMoved',
  discovery: ({ type }) => type === 'discovered',
  harbourTrade: ({ type, give }) => type === 'tradedWithBank' && countCards(give) < BANK_RATE,
  offer: ({ type }) => type === 'offered',
  counter: ({ type }) => type === 'countered',
  deal: ({ type }) => type === 'traded',
  discard: ({ type }) => type === 'discarded',
};

/** Neither a bot's events count, nor the free pieces of the opening. */
export function unmetGoals({ seats, log }) {
  const afterOpening = log.slice(log.findIndex(({ type }) => type === 'turnBegan'));
  const events = afterOpening.filter(({ seat }) => !seats[seat].bot);
  return Object.keys(GOALS).filter((goal) => !events.some(GOALS[goal]));
}

const kindsHeld = ({ position }, seat) =>
  RESOURCES.filter((resource) => position.players[seat].hand[resource] > 0);

/** One card for one, where the other person holds a third kind to counter with. */
function offerBy(play, seat) {
  const partner = play.seats.findIndex(({ bot }, other) => !bot && other !== seat);
  const [give] = kindsHeld(play, seat);
  const [take, third] = kindsHeld(play, partner).filter((resource) => resource !== give);
  return give && third ? { type: 'OFFER', give: cardsOf(give), take: cardsOf(take) } : undefined;
}

function counterBy(play, seat) {
  const { give, take } = play.offer;
  const third = kindsHeld(play, seat).find((resource) => give[resource] + take[resource] === 0);
  return { type: 'COUNTER', give: cardsOf(third), take: give };
}

/** First by a 3:1 harbour, and then as near to the fog as can be. */
function openingCorners({ position: { board } }, seat) {
  const { corners, edges } = geometryOf(board.grid);
  const isFoggy = (corner) => corners[corner].hexes.some((hex) => board.tiles[hex] === null);
  const sought = board.buildings.some((building) => building?.colour === colourOf(seat))
    ? edges.filter((edge) => edge.corners.some(isFoggy))
    : openHarbours(board).flatMap(({ edge, type }) => (type === '3:1' ? edges[edge] : []));
  return sought.flatMap((edge) => edge.corners);
}

function actionsTowards(goals, { play, seat, moves }) {
  const ways = {
    ship: moves.filter(({ kind }) => kind === 'ship'),
    voyage: moves.filter(({ type }) => type === 'MOVE_SHIP'),
    discovery: moves.filter(({ type, kind }) => type === 'MOVE_SHIP' || kind === 'ship'),
    harbourTrade: moves.filter((move) => isHarbourTrade(play, move)),
    offer: offerBy(play, seat),
  };
  return goals.flatMap((goal) => ways[goal] ?? []);
}

function wantedMoves(asked) {
  const { play, seat, question, moves } = asked;
  switch (question) {
    case 'openingSettlement':
      return moves.filter(({ at }) => openingCorners(play, seat).includes(at));
    case 'openingLink':
      return moves.filter(({ kind }) => kind === 'ship');
    case 'action':
      return actionsTowards(unmetGoals(play), asked);
    case 'reply':
      return [counterBy(play, seat)];
    case 'counterReply':
      return moves.filter(({ type }) => type === 'ACCEPT');
    case 'discard':
      // In the order in which the dialog sends them.
      return [{ type: 'DISCARD', resource: kindsHeld(play, seat)[0] }];
    default:
      return [];
  }
}

/** Plays as `greedy` would, but keeps to the moves that serve a goal whenever there are any. */
export function seekGoals(asked) {
  const wanted = wantedMoves(asked);
  // `greedy` never deals with a player, so it is not asked about that.
  const dealing = wanted.find(({ type }) => ['OFFER', 'COUNTER', 'ACCEPT'].includes(type));
  return dealing ?? greedily({ ...asked, moves: wanted.length > 0 ? wanted : asked.moves });
}
