/* The part of a seat's worth that the board alone decides. A turn's plans share few boards, so it is kept. */
import { belongsTo, isFog } from '../rules/board/board';
import type { Board } from '../rules/board/board';
import { COSTS, plus, SUPPLY } from '../rules/cards';
import type { Cards } from '../rules/cards';
import { byId, geometryOf } from '../rules/board/geometry';
import { tradeRates } from '../rules/board/harbours';
import type { Rates } from '../rules/board/harbours';
import { piecesLeft } from '../rules/board/placement';
import type { LinkKind } from '../rules/board/placement';
import { worthOfCorner, worthOfPieces } from '../rules/special/special-rules';
import type { Colour } from '../rules/vocabulary';
import { earningsOf, paceOf } from './economy';
import type { Earnings, Income } from './economy';
import { pipsOfNumber, prospectsOf } from './prospects';
import { POINT } from './weights';
import type { Weights } from './weights';

export interface Outlook extends Earnings {
  readonly rates: Rates;
  readonly incomeWorth: number;
  /** Of open corners, of fog, and of what the special rules hold out. */
  readonly roomWorth: number;
  readonly canUpgrade: boolean;
  /** How many roads or ships must come before another settlement; Infinity if none can be built. */
  readonly piecesToSpot: number;
  /** The kind of piece that is worth saving for. */
  readonly nextLink: LinkKind;
  readonly linksLeft: number;
}

const SETTLEMENT_AND_ROAD = plus(COSTS.settlement, COSTS.road);
/** With fractions under keys in the usual order, V8 would box every count of every hand. */
const MIXED_DIET: Cards = { ore: 2.5, wheat: 2.7, sheep: 1.7, brick: 1.7, wood: 2 };
const FEW_LINKS = 5;

function worthOfIncome(income: Income, rates: Rates, weights: Weights): number {
  return (
    weights.wood * income.wood +
    weights.brick * income.brick +
    weights.sheep * income.sheep +
    weights.wheat * income.wheat +
    weights.ore * income.ore +
    weights.gold * income.gold +
    weights.cityPace * paceOf(income, rates, COSTS.city) +
    weights.settlementPace * paceOf(income, rates, SETTLEMENT_AND_ROAD) +
    weights.cardPace * paceOf(income, rates, COSTS.development) +
    weights.mixedPace * paceOf(income, rates, MIXED_DIET)
  );
}

/** Whether a rival's road or ship touches a corner, or one beside it. */
function isContested(board: Board, colour: Colour, corner: number): boolean {
  const { corners } = geometryOf(board.grid);
  return byId(corners, corner).neighbours.some((next) =>
    byId(corners, next).edges.some(
      (edge) => board.links[edge] && !belongsTo(board.links[edge], colour),
    ),
  );
}

function worthOfSpot(
  board: Board,
  colour: Colour,
  corner: number,
  income: Income,
  weights: Weights,
): number {
  const { hexes, edges } = byId(geometryOf(board.grid).corners, corner);
  let worth = weights.spot + POINT * worthOfCorner(board, colour, corner);
  for (const hex of hexes) {
    const tile = board.tiles[hex];
    if (!tile) {
      worth += weights.spotFog;
    } else if (tile.terrain !== 'sea' && tile.terrain !== 'desert') {
      const novelty = tile.terrain === 'gold' ? 1 : 2 / (2 + income[tile.terrain]);
      worth += pipsOfNumber(tile.number) * (weights.spotPip + weights.spotNewKind * novelty);
    }
  }
  for (const { edge, type } of board.harbours) {
    if (edges.includes(edge)) {
      worth += weights.spotHarbour * (type === '3:1' ? 1 : income[type] / 6);
    }
  }
  return isContested(board, colour, corner) ? worth * weights.contested : worth;
}

/** The best open corner, and the best that could still be settled after it. */
function worthOfSpots(
  board: Board,
  colour: Colour,
  spots: readonly (readonly number[])[],
  income: Income,
  weights: Weights,
): number {
  const shares = [
    weights.reached,
    weights.onePieceOff,
    weights.twoPiecesOff,
    weights.threePiecesOff,
  ];
  const rated: { corner: number; worth: number }[] = [];
  let best = { corner: -1, worth: 0 };
  spots.forEach((corners, pieces) => {
    for (const corner of corners) {
      const spot = {
        corner,
        worth: byId(shares, pieces) * worthOfSpot(board, colour, corner, income, weights),
      };
      rated.push(spot);
      best = spot.worth > best.worth ? spot : best;
    }
  });
  const barred = geometryOf(board.grid).corners[best.corner]?.neighbours ?? [];
  const second = rated.reduce(
    (top, { corner, worth }) =>
      corner === best.corner || barred.includes(corner) ? top : Math.max(top, worth),
    0,
  );
  return best.worth + weights.secondSpot * second;
}

/** A plan leaves the fog where it is, so this counts the hexes that its pieces would reveal. */
function fogTouched(board: Board, colour: Colour): number {
  const { hexes, corners } = geometryOf(board.grid);
  let count = 0;
  for (const hex of hexes) {
    const isTouched =
      isFog(board, hex.id) &&
      hex.corners.some((corner) =>
        byId(corners, corner).edges.some((edge) => belongsTo(board.links[edge], colour)),
      );
    count += Number(isTouched);
  }
  return count;
}

export function outlookOf(board: Board, colour: Colour, weights: Weights): Outlook {
  const { income, pipsBySeat } = earningsOf(board, colour, weights.blockedPip);
  const rates = tradeRates(board, colour);
  const { spots, piecesToFog, byRoad } = prospectsOf(board, colour, 3);
  const settlementsLeft = piecesLeft(board, colour, 'settlement');
  const roadsLeft = piecesLeft(board, colour, 'road');
  const shipsLeft = board.hasShips ? piecesLeft(board, colour, 'ship') : 0;
  const nearestSpot = spots.findIndex((corners) => corners.length > 0);
  const fogWorth = weights.discovery * fogTouched(board, colour) + weights.nearFog / piecesToFog;
  return {
    income,
    pipsBySeat,
    rates,
    incomeWorth: worthOfIncome(income, rates, weights),
    roomWorth:
      worthOfSpots(board, colour, spots, income, weights) *
        (settlementsLeft > 0 ? 1 : weights.noSettlementLeft) +
      fogWorth +
      POINT * worthOfPieces(board, colour) -
      weights.piecesRunningOut * Math.max(0, FEW_LINKS - roadsLeft),
    canUpgrade: settlementsLeft < SUPPLY.settlement && piecesLeft(board, colour, 'city') > 0,
    piecesToSpot: settlementsLeft > 0 && nearestSpot >= 0 ? nearestSpot : Infinity,
    nextLink: shipsLeft > 0 && byRoad.length === 0 ? 'ship' : 'road',
    linksLeft: roadsLeft + shipsLeft,
  };
}
