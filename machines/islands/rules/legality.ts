/* Why a move is no answer to the question that a chart is asking. */
import { isBuilding } from './board/board';
import { canPay, COSTS } from './cards';
import { whyNotPlayed } from './turn/developments';
import { geometryOf } from './board/geometry';
import { piecesLeft, whyNotLink, whyNotOnCorner, whyNotPlace } from './board/placement';
import { moverOf } from './play';
import type { Asked, Question } from './play';
import type { MoveOf, PlayMove } from './play-moves';
import { colourOf, playerAt } from './position';
import type { Position } from './position';
import { refusalFor } from './refusal';
import type { BrokenRule, IslandsRefusal } from './refusal';
import { harbourPlaces } from './special/gifts';
import { isRobberBarred, whyNotMade, whyNotOpened } from './special/special-rules';
import { hexesFor, whyNotToFrame } from './turn/robbery';
import { liftShip, whyNotLifted } from './turn/ships';
import { bankTerms, whyNotAccepted, whyNotOffered, whyNotTerms } from './turn/trade';
import type { Resource } from './vocabulary';

const CARD_PLAYS = [
  'PLAY_KNIGHT',
  'PLAY_ROAD_BUILDING',
  'PLAY_YEAR_OF_PLENTY',
  'PLAY_MONOPOLY',
] as const;

/** The types of move that answer each question. */
export const ANSWERS: Record<Question, readonly PlayMove['type'][]> = {
  openingSettlement: ['BUILD'],
  openingLink: ['BUILD'],
  roll: ['ROLL', ...CARD_PLAYS],
  action: ['BUILD', 'MOVE_SHIP', 'BUY_CARD', 'TRADE_BANK', 'OFFER', 'END_TURN', ...CARD_PLAYS],
  freeLink: ['BUILD'],
  harbour: ['PLACE_HARBOUR'],
  pick: ['TAKE'],
  discard: ['DISCARD'],
  villain: ['MOVE_ROBBER', 'MOVE_PIRATE', 'PIRATE_TO_FRAME'],
  victim: ['STEAL'],
  reply: ['ACCEPT', 'DECLINE', 'COUNTER'],
  counterReply: ['ACCEPT', 'DECLINE'],
};

function whyNotBuilt(
  position: Position,
  question: Question,
  { kind, at }: MoveOf<'BUILD'>,
): IslandsRefusal | undefined {
  const { board, seat, turn } = position;
  if (question === 'openingSettlement') {
    return kind === 'settlement'
      ? refusalFor(whyNotOnCorner(board, at) ?? whyNotOpened(board, at))
      : { code: 'answerFirst', question };
  }
  if (question !== 'action' && isBuilding(kind)) {
    return { code: 'answerFirst', question };
  }
  if (piecesLeft(board, colourOf(seat), kind) === 0) {
    return { code: 'noPieceLeft', kind };
  }
  if (question === 'action' && !canPay(playerAt(position).hand, COSTS[kind])) {
    return { code: 'cannotAfford', item: kind };
  }
  if (
    question === 'openingLink' &&
    !geometryOf(board.grid).edges[at]?.corners.includes(turn.anchor ?? -1)
  ) {
    return { code: 'notAtNewSettlement' };
  }
  return refusalFor(whyNotPlace(board, colourOf(seat), kind, at));
}

function whyNotSailed(
  position: Position,
  { from, to }: MoveOf<'MOVE_SHIP'>,
): BrokenRule | undefined {
  return (
    whyNotLifted(position, from) ??
    (from === to
      ? 'shipAlreadyThere'
      : whyNotLink(liftShip(position.board, from), colourOf(position.seat), 'ship', to))
  );
}

function whyNotMoved(
  position: Position,
  villain: 'robber' | 'pirate',
  hex: number,
): IslandsRefusal | undefined {
  if (villain === 'robber' && isRobberBarred(position.board, hex)) {
    return { code: 'landIsClosed' };
  }
  return hexesFor(position, villain).includes(hex)
    ? undefined
    : { code: 'wrongHex', villain, isFriendly: position.house.friendlyRobber };
}

function whyNotFromBank({ bank }: Position, resource: Resource): IslandsRefusal | undefined {
  return bank[resource] > 0 ? undefined : { code: 'bankLacks', resource };
}

export function whyIllegal(
  asked: Asked,
  question: Question,
  move: PlayMove,
): IslandsRefusal | undefined {
  if (!ANSWERS[question].includes(move.type)) {
    return { code: 'answerFirst', question };
  }
  const { position, offer } = asked;
  const broken = whyNotMade(position, move.type);
  if (broken) {
    return { code: broken };
  }
  const mover = moverOf(asked, question);
  const { hand } = playerAt(position, mover);
  switch (move.type) {
    case 'BUILD':
      return whyNotBuilt(position, question, move);
    case 'MOVE_SHIP':
      return refusalFor(whyNotSailed(position, move));
    case 'BUY_CARD':
      if ((asked.deckSize ?? position.deck.length) === 0) {
        return { code: 'deckEmpty' };
      }
      return canPay(hand, COSTS.development)
        ? undefined
        : { code: 'cannotAfford', item: 'development' };
    case 'PLAY_KNIGHT':
      return refusalFor(whyNotPlayed(position, 'knight'));
    case 'PLAY_ROAD_BUILDING':
      return refusalFor(whyNotPlayed(position, 'roadBuilding'));
    case 'PLAY_YEAR_OF_PLENTY':
      return refusalFor(whyNotPlayed(position, 'yearOfPlenty'));
    case 'PLAY_MONOPOLY':
      return refusalFor(whyNotPlayed(position, 'monopoly'));
    case 'TAKE':
      return whyNotFromBank(position, move.resource);
    case 'DISCARD':
      return hand[move.resource] > 0 ? undefined : { code: 'handLacks', resource: move.resource };
    case 'MOVE_ROBBER':
      return whyNotMoved(position, 'robber', move.hex);
    case 'MOVE_PIRATE':
      return whyNotMoved(position, 'pirate', move.hex);
    case 'PIRATE_TO_FRAME':
      return refusalFor(whyNotToFrame(position.board));
    case 'PLACE_HARBOUR':
      return harbourPlaces(position.board, colourOf(mover)).some(({ edge }) => edge === move.at)
        ? undefined
        : { code: 'noPlaceForHarbour' };
    case 'STEAL':
      return position.turn.victims.includes(move.from) ? undefined : { code: 'notAVictim' };
    case 'TRADE_BANK':
      return (
        whyNotFromBank(position, move.take) ??
        refusalFor(whyNotTerms(position, mover, bankTerms(position, move.give, move.take)))
      );
    case 'OFFER':
      return refusalFor(whyNotOffered(position, move));
    case 'COUNTER':
      return refusalFor(whyNotTerms(position, mover, move));
    case 'ACCEPT':
      return refusalFor(offer ? whyNotAccepted(position, offer, mover, move.partner) : 'noSuchBid');
    case 'DECLINE':
      return move.forTurn && mover === position.seat ? { code: 'ownOffer' } : undefined;
    case 'ROLL':
    case 'END_TURN':
      return undefined;
  }
}
