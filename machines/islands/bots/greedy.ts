/* The fixed yardstick. Stronger bots are measured against it, so its weights must not change. */
import type { Random } from '../../kit';
import { withPieceBuilt } from './fast-path';
import { sizeOf } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { moveShip } from '../rules/turn/building';
import { COSTS, countCards, shortfall } from '../rules/cards';
import type { Cards } from '../rules/cards';
import { playKnight } from '../rules/turn/developments';
import { geometryOf } from '../rules/board/geometry';
import { takePick } from '../rules/turn/income';
import { piecesLeft, placesFor } from '../rules/board/placement';
import type { PlayMove } from '../rules/play-moves';
import { publicPoints } from '../rules/points';
import { colourOf, payBank, playerAt } from '../rules/position';
import type { Position } from '../rules/position';
import { worthOfPieces } from '../rules/special/special-rules';
import { discard, moveVillain } from '../rules/turn/robbery';
import { bankTerms, tradeWithBank } from '../rules/turn/trade';
import type { Colour, Terrain } from '../rules/vocabulary';
import { pipsAt, pipsOfHex, prospectsOf } from './prospects';
import type { BotView } from '../rules/bot-view';

const WEIGHTS = {
  point: 1000,
  ownPip: 30,
  kind: 60,
  rivalPip: -10,
  spotPips: [8, 4, 2],
  cardShort: -10,
  card: 1,
  cardOverSeven: -4,
  knight: 15,
  otherCard: 15,
  routePiece: 4,
  fogRevealed: 40,
  nearFog: 20,
};

const CARD_MOVES: readonly PlayMove['type'][] = [
  'BUY_CARD',
  'PLAY_ROAD_BUILDING',
  'PLAY_YEAR_OF_PLENTY',
  'PLAY_MONOPOLY',
];

/** The terms that depend on the board alone, and what the player could save up for. */
interface Ground {
  readonly score: number;
  readonly goals: readonly Cards[];
}

/** Gold counts as a kind of its own. */
function outputScore(board: Board, colour: Colour): number {
  const kinds = new Set<Terrain | undefined>();
  let score = 0;
  for (const { id, hexes } of geometryOf(board.grid).corners) {
    const building = board.buildings[id];
    if (building && building.colour === colour) {
      score += WEIGHTS.ownPip * sizeOf(building) * pipsAt(board, id);
      hexes
        .filter((hex) => pipsOfHex(board, hex) > 0)
        .forEach((hex) => kinds.add(board.tiles[hex]?.terrain));
    } else if (building) {
      score += WEIGHTS.rivalPip * sizeOf(building) * pipsAt(board, id);
    }
  }
  return score + WEIGHTS.kind * kinds.size;
}

function groundOf(board: Board, colour: Colour): Ground {
  const { spots, piecesToFog } = prospectsOf(board, colour, 2);
  let bestSpot = 0;
  WEIGHTS.spotPips.forEach((weight, pieces) => {
    for (const corner of spots[pieces] ?? []) {
      bestSpot = Math.max(bestSpot, weight * pipsAt(board, corner));
    }
  });
  const canSettle = Boolean(spots[0]?.length) && piecesLeft(board, colour, 'settlement') > 0;
  return {
    score:
      outputScore(board, colour) +
      bestSpot +
      (piecesToFog === 1 ? WEIGHTS.nearFog : 0) +
      WEIGHTS.point * worthOfPieces(board, colour),
    goals: [
      ...(placesFor(board, colour, 'city').length > 0 ? [COSTS.city] : []),
      ...(canSettle ? [COSTS.settlement] : []),
    ],
  };
}

function scoreOf(position: Position, seat: number, { score, goals }: Ground): number {
  const { hand, knights, route } = playerAt(position, seat);
  const cardsShort =
    goals.length > 0 ? Math.min(...goals.map((price) => shortfall(hand, price))) : 0;
  return (
    WEIGHTS.point * publicPoints(position, seat) +
    score +
    WEIGHTS.cardShort * cardsShort +
    WEIGHTS.card * countCards(hand) +
    WEIGHTS.cardOverSeven * Math.max(0, countCards(hand) - 7) +
    WEIGHTS.knight * knights +
    WEIGHTS.routePiece * route
  );
}

/** The position after a move, without its chance result: the card bought or stolen, the hex revealed. */
function after(view: BotView, seat: number, move: PlayMove): Position {
  const { position } = view;
  switch (move.type) {
    case 'BUILD':
      return withPieceBuilt(view, move);
    case 'MOVE_SHIP':
      return moveShip(position, move.from, move.to);
    case 'BUY_CARD':
      return payBank(position, seat, COSTS.development);
    case 'PLAY_KNIGHT':
      return playKnight(position);
    case 'TAKE':
      return takePick(position, seat, move.resource);
    case 'DISCARD':
      return discard(position, seat, move.resource);
    case 'MOVE_ROBBER':
      return moveVillain(position, 'robber', move.hex);
    case 'MOVE_PIRATE':
      return moveVillain(position, 'pirate', move.hex);
    case 'TRADE_BANK':
      return tradeWithBank(position, bankTerms(position, move.give, move.take));
    default:
      return position;
  }
}

export function chooseGreedily(
  view: BotView,
  moves: readonly PlayMove[],
  random: Random,
): PlayMove {
  const { seat } = view;
  const choices = moves.filter(({ type }) => type !== 'ACCEPT' && type !== 'PIRATE_TO_FRAME');
  if (choices.length === 1) {
    return random.pick(choices);
  }
  const { board } = view.position;
  const ground = groundOf(board, colourOf(seat));
  const scores = choices.map((move) => {
    const next = after(view, seat, move);
    const fog =
      move.type === 'BUILD' || move.type === 'MOVE_SHIP' ? next.turn.fogReached.length : 0;
    return (
      scoreOf(next, seat, next.board === board ? ground : groundOf(next.board, colourOf(seat))) +
      WEIGHTS.fogRevealed * fog +
      (CARD_MOVES.includes(move.type) ? WEIGHTS.otherCard : 0)
    );
  });
  const top = Math.max(...scores);
  const best = choices.filter((_, place) => scores[place] === top);
  return best.find(({ type }) => type === 'END_TURN') ?? random.pick(best);
}
