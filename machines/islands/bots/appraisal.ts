/* What a position is worth to one seat. It reads that seat's cards, and of the others only what is public. */
import type { Board } from '../rules/board/board';
import { COSTS, countCards, plus } from '../rules/cards';
import type { Cards } from '../rules/cards';
import { byId } from '../rules/board/geometry';
import {
  AWARD_POINTS,
  publicPoints,
  SHORTEST_ROUTE,
  SMALLEST_ARMY,
  totalPoints,
} from '../rules/points';
import { colourOf, playerAt } from '../rules/position';
import type { Player, Position } from '../rules/position';
import { listed } from './economy';
import { outlookOf } from './outlook';
import type { Outlook } from './outlook';
import { POINT } from './weights';
import type { Weights } from './weights';

/** On top of the points. It is finite, so that a search can weigh a chance of winning. */
export const WIN = 6 * POINT;

/** A card that stays unplayed is often a point. */
const POINTS_PER_HIDDEN_CARD = 0.4;

/** Judges positions by the standings of the one that it was made from, so that its verdicts compare. */
export interface Judge {
  readonly seat: number;
  readonly weights: Weights;
  /** How much each seat matters as a rival, with 1 for an average one and 0 for the judge's own. */
  readonly threats: readonly number[];
  outlook(board: Board): Outlook;
  worth(position: Position): number;
}

export function likelyPoints(position: Position, seat: number): number {
  return (
    publicPoints(position, seat) +
    POINTS_PER_HIDDEN_CARD * playerAt(position, seat).developments.length
  );
}

function threatsTo(seat: number, points: readonly number[], weights: Weights): number[] {
  const raw = points.map((score, rival) => (rival === seat ? 0 : Math.exp(weights.leader * score)));
  const mean = raw.reduce((sum, threat) => sum + threat) / (points.length - 1);
  return raw.map((threat) => threat / mean);
}

/** From 1 with the cards in hand, down towards 0. A card that the player seldom earns is missed most. */
function readiness(
  { hand, picks }: Player,
  price: Cards,
  { income, rates }: Outlook,
  weights: Weights,
): number {
  const [held, asked, earned, rate] = [listed(hand), listed(price), listed(income), listed(rates)];
  let [missing, effort, spare] = [0, 0, picks];
  for (let kind = 0; kind < held.length; kind += 1) {
    const over = (held[kind] ?? 0) - (asked[kind] ?? 0);
    if (over < 0) {
      missing -= over;
      effort -= over * (0.5 + (2 * weights.scarcity) / (2 + (earned[kind] ?? 0) + income.gold));
    } else {
      // What is not yet enough for a trade is still half a step towards one.
      const trades = over / (rate[kind] ?? 1);
      spare += (trades + Math.floor(trades)) / 2;
    }
  }
  const unmet = missing === 0 ? 0 : Math.max(0.2, 1 - spare / missing);
  return Math.exp(-weights.fallOff * effort * unmet);
}

function worthOfHand(
  position: Position,
  player: Player,
  outlook: Outlook,
  weights: Weights,
): number {
  const ready = (price: Cards): number => readiness(player, price, outlook, weights);
  const size = countCards(player.hand);
  const { piecesToSpot } = outlook;
  const link = COSTS[outlook.nextLink];
  const goals = [
    outlook.canUpgrade ? weights.cityReady * ready(COSTS.city) : 0,
    piecesToSpot <= 2
      ? weights.settlementReady * ready(plus(COSTS.settlement, link, piecesToSpot))
      : 0,
    piecesToSpot > 0 ? weights.linkReady * ready(link) : 0,
    position.deck.length > 0 ? weights.cardReady * ready(COSTS.development) : 0,
  ];
  const atRisk = size > position.house.discardLimit ? Math.floor(size / 2) : 0;
  return (
    // The same cards cannot pay for every goal, so the lesser ones count for half.
    (Math.max(...goals) + goals.reduce((sum, worth) => sum + worth)) / 2 +
    weights.resourceCard * (size + player.picks) -
    weights.overLimit * atRisk
  );
}

function bestRival({ players }: Position, seat: number, field: 'route' | 'knights'): number {
  return players.reduce(
    (best, player, rival) => (rival === seat ? best : Math.max(best, player[field])),
    0,
  );
}

function worthOfRoute(
  position: Position,
  seat: number,
  { linksLeft }: Outlook,
  weights: Weights,
): number {
  const { route } = playerAt(position, seat);
  const rival = bestRival(position, seat, 'route');
  const gap = Math.max(SHORTEST_ROUTE, rival + 1) - route;
  const race =
    position.routeHolder === seat
      ? weights.routeLead * Math.min(3, route - rival)
      : (gap <= linksLeft ? weights.routeRace : 0) * 0.6 ** (gap - 1);
  return weights.routePiece * route + race;
}

function worthOfCards(position: Position, seat: number, weights: Weights): number {
  const { knights, developments } = playerAt(position, seat);
  const held = developments.filter((card) => card === 'knight').length;
  const others = developments.filter((card) => card !== 'knight' && card !== 'point').length;
  const rival = bestRival(position, seat, 'knights');
  // A knight in hand is most of the way to being played.
  const army = knights + 0.75 * held;
  const gap = Math.max(SMALLEST_ARMY, rival + 1) - army;
  const race =
    position.armyHolder === seat
      ? weights.armyLead * Math.min(2, army - rival)
      : weights.armyRace * 0.55 ** Math.max(0, gap);
  return (
    weights.knightPlayed * knights +
    weights.knightHeld * held +
    weights.progressHeld * others +
    race
  );
}

export function judgeFor(start: Position, seat: number, weights: Weights): Judge {
  const { targetScore } = start.house;
  const points = start.players.map((_, each) =>
    each === seat ? totalPoints(start, seat) : likelyPoints(start, each),
  );
  const threats = threatsTo(seat, points, weights);
  const gameLeft = Math.min(
    1,
    Math.max(0, targetScore - 1 - Math.max(...points)) / Math.max(1, targetScore - 3),
  );
  const future = weights.lastTurn + (1 - weights.lastTurn) * gameLeft;
  const outlooks = new WeakMap<Board, Outlook>();

  function outlook(board: Board): Outlook {
    const known = outlooks.get(board) ?? outlookOf(board, colourOf(seat), weights);
    outlooks.set(board, known);
    return known;
  }

  function worth(position: Position): number {
    const own = outlook(position.board);
    const score = totalPoints(position, seat);
    const awards = Number(position.routeHolder === seat) + Number(position.armyHolder === seat);
    let sum =
      // An award can be lost again.
      POINT * (score - AWARD_POINTS * awards * (1 - Math.min(1, weights.award))) +
      (score >= targetScore ? WIN : 0) +
      future * own.incomeWorth +
      own.roomWorth +
      worthOfHand(position, playerAt(position, seat), own, weights) +
      worthOfRoute(position, seat, own, weights) +
      worthOfCards(position, seat, weights);
    threats.forEach((threat, rival) => {
      const held = Number(position.routeHolder === rival) + Number(position.armyHolder === rival);
      sum -=
        threat *
        (weights.rivalPoint * AWARD_POINTS * held + weights.rivalPip * byId(own.pipsBySeat, rival));
    });
    return sum;
  }

  return { seat, weights, threats, outlook, worth };
}
