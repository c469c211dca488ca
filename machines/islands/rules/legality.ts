/* Why a move is no answer to the question that a chart is asking. */
import { isBuilding } from './board';
import { canPay, COSTS } from './cards';
import { whyNotPlayed } from './developments';
import { geometryOf } from './geometry';
import { piecesLeft, whyNotLink, whyNotOnCorner, whyNotPlace } from './placement';
import { moverOf } from './play';
import type { Play, Question } from './play';
import type { MoveOf, PlayMove } from './play-moves';
import { colourOf, playerAt } from './position';
import type { Position } from './position';
import { hexesFor } from './robbery';
import { liftShip, whyNotLifted } from './ships';
import { whyNotTerms, whyNotWithBank } from './trade';

export type Asked = Pick<Play, 'position' | 'offer'>;

const CARD_PLAYS = [
  'PLAY_KNIGHT',
  'PLAY_ROAD_BUILDING',
  'PLAY_YEAR_OF_PLENTY',
  'PLAY_MONOPOLY',
] as const;

/** The types of move that answer each question, and what to say to any other. */
const ANSWERS: Record<Question, readonly [types: readonly PlayMove['type'][], otherwise: string]> =
  {
    openingSettlement: [['BUILD'], 'Place a settlement first.'],
    openingLink: [['BUILD'], 'Place a road or a ship first.'],
    roll: [['ROLL', ...CARD_PLAYS], 'Roll the dice first.'],
    action: [
      ['BUILD', 'MOVE_SHIP', 'BUY_CARD', 'TRADE_BANK', 'OFFER', 'END_TURN', ...CARD_PLAYS],
      'Trade, build, play a card or end the turn.',
    ],
    freeLink: [['BUILD'], 'Place the free road or ship first.'],
    pick: [['TAKE'], 'Pick a card from the bank first.'],
    discard: [['DISCARD'], 'Discard first.'],
    villain: [['MOVE_ROBBER', 'MOVE_PIRATE'], 'Move the robber or the pirate first.'],
    victim: [['STEAL'], 'Choose whom to rob first.'],
    reply: [['ACCEPT', 'DECLINE', 'COUNTER'], 'Answer the offer first.'],
    counterReply: [['ACCEPT', 'DECLINE'], 'Accept or decline the counter-offer first.'],
  };

function whyNotBuilt(
  position: Position,
  question: Question,
  { kind, at }: MoveOf<'BUILD'>,
): string | undefined {
  const { board, seat, turn } = position;
  if (question === 'openingSettlement') {
    return kind === 'settlement' ? whyNotOnCorner(board, at) : ANSWERS[question][1];
  }
  if (question !== 'action' && isBuilding(kind)) {
    return ANSWERS[question][1];
  }
  if (piecesLeft(board, colourOf(seat), kind) === 0) {
    return `You have no ${kind} left to place.`;
  }
  if (question === 'action' && !canPay(playerAt(position).hand, COSTS[kind])) {
    return `You do not have the cards for a ${kind}.`;
  }
  if (
    question === 'openingLink' &&
    !geometryOf(board.grid).edges[at]?.corners.includes(turn.anchor ?? -1)
  ) {
    return 'It must touch the settlement that you have just placed.';
  }
  return whyNotPlace(board, colourOf(seat), kind, at);
}

function whyNotSailed(position: Position, { from, to }: MoveOf<'MOVE_SHIP'>): string | undefined {
  return (
    whyNotLifted(position, from) ??
    (from === to
      ? 'The ship is already there.'
      : whyNotLink(liftShip(position.board, from), colourOf(position.seat), 'ship', to))
  );
}

function whyNotMoved(
  position: Position,
  villain: 'robber' | 'pirate',
  hex: number,
): string | undefined {
  if (hexesFor(position, villain).includes(hex)) {
    return undefined;
  }
  const ground = villain === 'robber' ? 'land' : 'sea';
  const friendly = position.house.friendlyRobber
    ? ', and spare those with two points or fewer'
    : '';
  return `The ${villain} must move to another face-up ${ground} hex${friendly}.`;
}

export function whyIllegal(asked: Asked, question: Question, move: PlayMove): string | undefined {
  const [types, otherwise] = ANSWERS[question];
  if (!types.includes(move.type)) {
    return otherwise;
  }
  const { position, offer } = asked;
  const mover = moverOf(asked, question);
  const { hand } = playerAt(position, mover);
  switch (move.type) {
    case 'BUILD':
      return whyNotBuilt(position, question, move);
    case 'MOVE_SHIP':
      return whyNotSailed(position, move);
    case 'BUY_CARD':
      if (position.deck.length === 0) {
        return 'No development card is left.';
      }
      return canPay(hand, COSTS.development)
        ? undefined
        : 'You do not have the cards for a development card.';
    case 'PLAY_KNIGHT':
      return whyNotPlayed(position, 'knight');
    case 'PLAY_ROAD_BUILDING':
      return whyNotPlayed(position, 'roadBuilding');
    case 'PLAY_YEAR_OF_PLENTY':
      return whyNotPlayed(position, 'yearOfPlenty');
    case 'PLAY_MONOPOLY':
      return whyNotPlayed(position, 'monopoly');
    case 'TAKE':
      return position.bank[move.resource] > 0 ? undefined : `The bank has no ${move.resource}.`;
    case 'DISCARD':
      return hand[move.resource] > 0 ? undefined : `You have no ${move.resource}.`;
    case 'MOVE_ROBBER':
      return whyNotMoved(position, 'robber', move.hex);
    case 'MOVE_PIRATE':
      return whyNotMoved(position, 'pirate', move.hex);
    case 'STEAL':
      return position.turn.victims.includes(move.from)
        ? undefined
        : 'That player cannot be robbed from here.';
    case 'TRADE_BANK':
      return whyNotWithBank(position, move.give, move.take);
    case 'OFFER':
    case 'COUNTER':
      return whyNotTerms(position, mover, move);
    case 'ACCEPT': {
      const terms = offer?.counter ?? offer;
      return terms && canPay(hand, terms.take) ? undefined : 'You do not have the cards for that.';
    }
    case 'ROLL':
    case 'END_TURN':
    case 'DECLINE':
      return undefined;
  }
}
