import { canPay, COSTS } from './cards';
import { byId, geometryOf } from './board/geometry';
import { tradeRates } from './board/harbours';
import { whyIllegal } from './legality';
import { LINK_KINDS, placesFor, sitesFor, whyNotLink } from './board/placement';
import type { Asked, Question } from './play';
import type { MoveOf, PlayMove } from './play-moves';
import { colourOf, playerAt } from './position';
import type { Position } from './position';
import { harbourPlaces } from './special/gifts';
import { hexesFor } from './turn/robbery';
import { liftShip, whyNotLifted } from './turn/ships';
import { PIECE_KINDS, RESOURCES } from './vocabulary';
import type { PieceKind } from './vocabulary';

const BUY_CARD: PlayMove = { type: 'BUY_CARD' };
const CARD_PLAYS: readonly PlayMove[] = [
  { type: 'PLAY_KNIGHT' },
  { type: 'PLAY_ROAD_BUILDING' },
  { type: 'PLAY_YEAR_OF_PLENTY' },
  ...RESOURCES.map((resource): PlayMove => ({ type: 'PLAY_MONOPOLY', resource })),
];

function cardPlays(asked: Asked, question: Question): PlayMove[] {
  const { turn } = asked.position;
  const isHopeless =
    turn.hasPlayedCard || playerAt(asked.position).developments.every((card) => card === 'point');
  return isHopeless
    ? []
    : CARD_PLAYS.filter((move) => whyIllegal(asked, question, move) === undefined);
}

function addBuilds(moves: PlayMove[], { board, seat }: Position, kind: PieceKind): void {
  for (const at of placesFor(board, colourOf(seat), kind)) {
    moves.push({ type: 'BUILD', kind, at });
  }
}

/** Lifting a ship opens no edge but its own, so the places to try are found once. */
export function sailings(position: Position): MoveOf<'MOVE_SHIP'>[] {
  const { board, seat, turn } = position;
  const moves: MoveOf<'MOVE_SHIP'>[] = [];
  if (!board.hasShips || turn.hasMovedShip) {
    return moves;
  }
  const colour = colourOf(seat);
  const places = sitesFor(board, colour, 'ship');
  for (let from = 0; places.length > 0 && from < board.links.length; from += 1) {
    if (board.links[from] && whyNotLifted(position, from) === undefined) {
      const lifted = liftShip(board, from);
      for (const to of places) {
        if (whyNotLink(lifted, colour, 'ship', to) === undefined) {
          moves.push({ type: 'MOVE_SHIP', from, to });
        }
      }
    }
  }
  return moves;
}

function addBankTrades(moves: PlayMove[], position: Position): void {
  const { hand } = playerAt(position);
  const rates = tradeRates(position.board, colourOf(position.seat));
  for (const give of RESOURCES.filter((resource) => hand[resource] >= rates[resource])) {
    for (const take of RESOURCES) {
      if (take !== give && position.bank[take] > 0) {
        moves.push({ type: 'TRADE_BANK', give, take });
      }
    }
  }
}

function actions(asked: Asked): PlayMove[] {
  const { position } = asked;
  const moves: PlayMove[] = [{ type: 'END_TURN' }];
  if (whyIllegal(asked, 'action', BUY_CARD) === undefined) {
    moves.push(BUY_CARD);
  }
  moves.push(...cardPlays(asked, 'action'));
  for (const kind of PIECE_KINDS) {
    if (canPay(playerAt(position).hand, COSTS[kind])) {
      addBuilds(moves, position, kind);
    }
  }
  moves.push(...sailings(position));
  addBankTrades(moves, position);
  return moves;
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
  const legal = (moves: readonly PlayMove[]): PlayMove[] =>
    moves.filter((move) => whyIllegal(asked, question, move) === undefined);
  switch (question) {
    case 'openingSettlement':
      return legal(board.buildings.map((_, at) => ({ type: 'BUILD', kind: 'settlement', at })));
    case 'openingLink': {
      const { edges } = byId(geometryOf(board.grid).corners, turn.anchor ?? -1);
      return legal(
        LINK_KINDS.flatMap((kind) => edges.map((at): PlayMove => ({ type: 'BUILD', kind, at }))),
      );
    }
    case 'roll':
      return [{ type: 'ROLL' }, ...cardPlays(asked, question)];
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
      return legal(RESOURCES.map((resource) => ({ type: 'TAKE', resource })));
    case 'discard':
      return legal(RESOURCES.map((resource) => ({ type: 'DISCARD', resource })));
    case 'villain':
      return [
        ...hexesFor(position, 'robber').map((hex): PlayMove => ({ type: 'MOVE_ROBBER', hex })),
        ...hexesFor(position, 'pirate').map((hex): PlayMove => ({ type: 'MOVE_PIRATE', hex })),
        ...legal([{ type: 'PIRATE_TO_FRAME' }]),
      ];
    case 'victim':
      return turn.victims.map((from) => ({ type: 'STEAL', from }));
    case 'reply':
      return legal([{ type: 'DECLINE' }, { type: 'ACCEPT' }]);
    case 'counterReply': {
      const bids = asked.offer?.bids ?? [];
      return legal([
        { type: 'DECLINE' },
        ...bids.map(({ seat }): PlayMove => ({ type: 'ACCEPT', partner: seat })),
      ]);
    }
  }
}
