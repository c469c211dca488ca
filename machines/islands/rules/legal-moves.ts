import { canPay, COSTS, countOf } from './cards';
import type { Cards, Development } from './cards';
import { byId, geometryOf } from './board/geometry';
import { BANK_RATE, BEST_RATE, tradeRates } from './board/harbours';
import type { Rates } from './board/harbours';
import { whyIllegal } from './legality';
import { LINK_KINDS, placesFor, sitesFor, whyNotOnCorner } from './board/placement';
import { moverOf } from './play';
import type { Asked, Question } from './play';
import type { MoveOf, PlayMove } from './play-moves';
import { colourOf, playerAt } from './position';
import type { Position } from './position';
import { harbourPlaces } from './special/gifts';
import { whyNotOpened } from './special/special-rules';
import { whyNotPlayed } from './turn/developments';
import { hexesFor, whyNotToFrame } from './turn/robbery';
import { cutOffBy, liftableShips } from './turn/ships';
import { PIECE_KINDS, RESOURCES } from './vocabulary';
import type { PieceKind } from './vocabulary';

const BUY_CARD: PlayMove = { type: 'BUY_CARD' };
const PRICE_LIST = PIECE_KINDS.map((kind) => ({ kind, price: COSTS[kind] }));
const CARD_PLAYS: readonly { card: Development; plays: readonly PlayMove[] }[] = [
  { card: 'knight', plays: [{ type: 'PLAY_KNIGHT' }] },
  { card: 'roadBuilding', plays: [{ type: 'PLAY_ROAD_BUILDING' }] },
  { card: 'yearOfPlenty', plays: [{ type: 'PLAY_YEAR_OF_PLENTY' }] },
  { card: 'monopoly', plays: RESOURCES.map((resource) => ({ type: 'PLAY_MONOPOLY', resource })) },
];

function addCardPlays(moves: PlayMove[], position: Position): void {
  const { developments } = playerAt(position);
  if (position.turn.hasPlayedCard || developments.every((card) => card === 'point')) {
    return;
  }
  for (const { card, plays } of CARD_PLAYS) {
    if (whyNotPlayed(position, card) === undefined) {
      moves.push(...plays);
    }
  }
}

function addBuilds(moves: PlayMove[], { board, seat }: Position, kind: PieceKind): void {
  for (const at of placesFor(board, colourOf(seat), kind)) {
    moves.push({ type: 'BUILD', kind, at });
  }
}

/** Lifting a ship opens no edge but its own, so the places to try are found once. */
function addSailings(moves: Pick<MoveOf<'MOVE_SHIP'>[], 'push'>, position: Position): void {
  const { board, seat, turn } = position;
  if (!board.hasShips || turn.hasMovedShip) {
    return;
  }
  const colour = colourOf(seat);
  let places: number[] | undefined;
  for (const from of liftableShips(position)) {
    places ??= sitesFor(board, colour, 'ship');
    const lost = cutOffBy(board, colour, from);
    for (const to of places) {
      if (!lost.some((edge) => edge === to)) {
        moves.push({ type: 'MOVE_SHIP', from, to });
      }
    }
  }
}

export function sailings(position: Position): MoveOf<'MOVE_SHIP'>[] {
  const moves: MoveOf<'MOVE_SHIP'>[] = [];
  addSailings(moves, position);
  return moves;
}

function addBankTrades(moves: PlayMove[], position: Position): void {
  const { hand } = playerAt(position);
  let rates: Rates | undefined;
  for (const give of RESOURCES) {
    const held = countOf(hand, give);
    if (held < BEST_RATE) {
      continue;
    }
    if (held < BANK_RATE) {
      rates ??= tradeRates(position.board, colourOf(position.seat));
      if (held < countOf(rates, give)) {
        continue;
      }
    }
    for (const take of RESOURCES) {
      if (take !== give && countOf(position.bank, take) > 0) {
        moves.push({ type: 'TRADE_BANK', give, take });
      }
    }
  }
}

function actions(asked: Asked): PlayMove[] {
  const { position } = asked;
  const { hand } = playerAt(position);
  const moves: PlayMove[] = [{ type: 'END_TURN' }];
  if (canPay(hand, COSTS.development) && whyIllegal(asked, 'action', BUY_CARD) === undefined) {
    moves.push(BUY_CARD);
  }
  addCardPlays(moves, position);
  for (const { kind, price } of PRICE_LIST) {
    if (canPay(hand, price)) {
      addBuilds(moves, position, kind);
    }
  }
  addSailings(moves, position);
  addBankTrades(moves, position);
  return moves;
}

function rolls(position: Position): PlayMove[] {
  const moves: PlayMove[] = [{ type: 'ROLL' }];
  addCardPlays(moves, position);
  return moves;
}

function openingSettlements({ board }: Position): PlayMove[] {
  const moves: PlayMove[] = [];
  for (let at = 0; at < board.buildings.length; at += 1) {
    if ((whyNotOnCorner(board, at) ?? whyNotOpened(board, at)) === undefined) {
      moves.push({ type: 'BUILD', kind: 'settlement', at });
    }
  }
  return moves;
}

/** One move for each kind that a pile has any of. */
function cardMoves(type: 'TAKE' | 'DISCARD', pile: Cards): PlayMove[] {
  return RESOURCES.filter((resource) => countOf(pile, resource) > 0).map((resource) => ({
    type,
    resource,
  }));
}

function villainMoves(position: Position): PlayMove[] {
  const moves: PlayMove[] = [];
  for (const hex of hexesFor(position, 'robber')) {
    moves.push({ type: 'MOVE_ROBBER', hex });
  }
  for (const hex of hexesFor(position, 'pirate')) {
    moves.push({ type: 'MOVE_PIRATE', hex });
  }
  if (whyNotToFrame(position.board) === undefined) {
    moves.push({ type: 'PIRATE_TO_FRAME' });
  }
  return moves;
}

function legal(asked: Asked, question: Question, moves: readonly PlayMove[]): PlayMove[] {
  return moves.filter((move) => whyIllegal(asked, question, move) === undefined);
}

function freeLinks(position: Position): PlayMove[] {
  const moves: PlayMove[] = [];
  LINK_KINDS.forEach((kind) => addBuilds(moves, position, kind));
  return moves;
}

/** Offers and counter-offers are too many to list, and are only checked. The first move is always harmless. */
export function legalMovesFor(asked: Asked, question: Question): PlayMove[] {
  const { position } = asked;
  const { board, turn } = position;
  switch (question) {
    case 'openingSettlement':
      return openingSettlements(position);
    case 'openingLink': {
      const { edges } = byId(geometryOf(board.grid).corners, turn.anchor ?? -1);
      return legal(
        asked,
        question,
        LINK_KINDS.flatMap((kind) => edges.map((at): PlayMove => ({ type: 'BUILD', kind, at }))),
      );
    }
    case 'roll':
      return rolls(position);
    case 'action':
      return actions(asked);
    case 'freeLink':
      return freeLinks(position);
    case 'harbour':
      return harbourPlaces(board, colourOf(position.seat)).map(({ edge }) => ({
        type: 'PLACE_HARBOUR',
        at: edge,
      }));
    case 'pick':
      return cardMoves('TAKE', position.bank);
    case 'discard':
      return cardMoves('DISCARD', playerAt(position, moverOf(asked, question)).hand);
    case 'villain':
      return villainMoves(position);
    case 'victim':
      return turn.victims.map((from) => ({ type: 'STEAL', from }));
    case 'reply':
      return legal(asked, question, [{ type: 'DECLINE' }, { type: 'ACCEPT' }]);
    case 'counterReply': {
      const bids = asked.offer?.bids ?? [];
      return legal(asked, question, [
        { type: 'DECLINE' },
        ...bids.map(({ seat }): PlayMove => ({ type: 'ACCEPT', partner: seat })),
      ]);
    }
  }
}
