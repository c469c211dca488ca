import { canPay, COSTS } from './cards';
import { byId, geometryOf } from './geometry';
import { tradeRates } from './harbours';
import { whyIllegal } from './legality';
import type { Asked } from './legality';
import { LINK_KINDS, placesFor } from './placement';
import type { Question } from './play';
import type { PlayMove } from './play-moves';
import { colourOf, playerAt } from './position';
import type { Position } from './position';
import { hexesFor } from './robbery';
import { liftShip, whyNotLifted } from './ships';
import { PIECE_KINDS, RESOURCES } from './vocabulary';
import type { PieceKind } from './vocabulary';

const CARD_PLAYS: readonly PlayMove[] = [
  { type: 'PLAY_KNIGHT' },
  { type: 'PLAY_ROAD_BUILDING' },
  { type: 'PLAY_YEAR_OF_PLENTY' },
  ...RESOURCES.map((resource): PlayMove => ({ type: 'PLAY_MONOPOLY', resource })),
];

function builds({ board, seat }: Position, kinds: readonly PieceKind[]): PlayMove[] {
  return kinds.flatMap((kind) =>
    placesFor(board, colourOf(seat), kind).map((at): PlayMove => ({ type: 'BUILD', kind, at })),
  );
}

function sailings(position: Position): PlayMove[] {
  const { board, seat } = position;
  const ships = [...board.links.keys()].filter(
    (edge) => whyNotLifted(position, edge) === undefined,
  );
  return ships.flatMap((from) =>
    placesFor(liftShip(board, from), colourOf(seat), 'ship')
      .filter((to) => to !== from)
      .map((to): PlayMove => ({ type: 'MOVE_SHIP', from, to })),
  );
}

function bankTrades(position: Position): PlayMove[] {
  const rates = tradeRates(position.board, colourOf(position.seat));
  return RESOURCES.filter((give) => playerAt(position).hand[give] >= rates[give]).flatMap((give) =>
    RESOURCES.filter((take) => take !== give && position.bank[take] > 0).map((take): PlayMove => ({
      type: 'TRADE_BANK',
      give,
      take,
    })),
  );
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
      return legal([{ type: 'ROLL' }, ...CARD_PLAYS]);
    case 'action':
      return [
        ...legal([{ type: 'END_TURN' }, { type: 'BUY_CARD' }, ...CARD_PLAYS]),
        ...builds(
          position,
          PIECE_KINDS.filter((kind) => canPay(playerAt(position).hand, COSTS[kind])),
        ),
        ...sailings(position),
        ...bankTrades(position),
      ];
    case 'freeLink':
      return builds(position, LINK_KINDS);
    case 'pick':
      return legal(RESOURCES.map((resource) => ({ type: 'TAKE', resource })));
    case 'discard':
      return legal(RESOURCES.map((resource) => ({ type: 'DISCARD', resource })));
    case 'villain':
      return [
        ...hexesFor(position, 'robber').map((hex): PlayMove => ({ type: 'MOVE_ROBBER', hex })),
        ...hexesFor(position, 'pirate').map((hex): PlayMove => ({ type: 'MOVE_PIRATE', hex })),
      ];
    case 'victim':
      return turn.victims.map((from) => ({ type: 'STEAL', from }));
    case 'reply':
    case 'counterReply':
      return legal([{ type: 'DECLINE' }, { type: 'ACCEPT' }]);
  }
}
