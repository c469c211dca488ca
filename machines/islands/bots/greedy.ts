/* The fixed yardstick. Stronger bots are measured against it, so its weights must not change. */
import type { Random } from '../../kit';
import { withPieceBuilt } from '../rules/advance';
import { moveShip } from '../rules/building';
import { COSTS, countCards, shortfall } from '../rules/cards';
import { playKnight } from '../rules/developments';
import { takePick } from '../rules/income';
import { piecesLeft, placesFor } from '../rules/placement';
import type { PlayMove } from '../rules/play-moves';
import { publicPoints } from '../rules/points';
import { colourOf, payBank, playerAt } from '../rules/position';
import type { Position } from '../rules/position';
import { discard, moveVillain } from '../rules/robbery';
import { bankTerms, tradeWithBank } from '../rules/trade';
import { outputOf, pipsAt, prospectsOf } from './prospects';
import type { BotView } from './view';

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

function scoreOf(position: Position, seat: number): number {
  const { board } = position;
  const colour = colourOf(seat);
  const { hand, knights, route } = playerAt(position, seat);
  const { own, rivals, kinds } = outputOf(board, colour);
  const { spots, isNearFog } = prospectsOf(board, colour);
  const spotScores = spots.flatMap((corners, pieces) =>
    corners.map((corner) => pipsAt(board, corner) * (WEIGHTS.spotPips[pieces] ?? 0)),
  );
  const goals = [
    ...(placesFor(board, colour, 'city').length > 0 ? [COSTS.city] : []),
    ...(spots[0].length > 0 && piecesLeft(board, colour, 'settlement') > 0
      ? [COSTS.settlement]
      : []),
  ];
  const cardsShort =
    goals.length > 0 ? Math.min(...goals.map((price) => shortfall(hand, price))) : 0;
  return (
    WEIGHTS.point * publicPoints(position, seat) +
    WEIGHTS.ownPip * own +
    WEIGHTS.kind * kinds +
    WEIGHTS.rivalPip * rivals +
    Math.max(0, ...spotScores) +
    WEIGHTS.cardShort * cardsShort +
    WEIGHTS.card * countCards(hand) +
    WEIGHTS.cardOverSeven * Math.max(0, countCards(hand) - 7) +
    WEIGHTS.knight * knights +
    WEIGHTS.routePiece * route +
    (isNearFog ? WEIGHTS.nearFog : 0)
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
  const seat = view.seat ?? view.position.seat;
  const choices = moves.filter(({ type }) => type !== 'ACCEPT');
  if (choices.length === 1) {
    return random.pick(choices);
  }
  const scores = choices.map((move) => {
    const next = after(view, seat, move);
    const fog =
      move.type === 'BUILD' || move.type === 'MOVE_SHIP' ? next.turn.fogReached.length : 0;
    return (
      scoreOf(next, seat) +
      WEIGHTS.fogRevealed * fog +
      (CARD_MOVES.includes(move.type) ? WEIGHTS.otherCard : 0)
    );
  });
  const top = Math.max(...scores);
  const best = choices.filter((_, place) => scores[place] === top);
  return best.find(({ type }) => type === 'END_TURN') ?? random.pick(best);
}
