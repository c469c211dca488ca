/*
 * A position as numbers, one list for each seat, each scaled to lie near 0 to 1. Of a seat whose
 * cards are not shown, it reads only what is public: how many it holds, and which have been seen.
 *
 * The weights are trained for these lists, so any change here needs `npm run train` again.
 */
import type { Board } from '../../rules/board/board';
import { byId, geometryOf } from '../../rules/board/geometry';
import { COSTS, countCards, plus, SUPPLY } from '../../rules/cards';
import type { Cards, Development } from '../../rules/cards';
import { AWARD_POINTS, SHORTEST_ROUTE, SMALLEST_ARMY } from '../../rules/points';
import { colourOf, playerAt } from '../../rules/position';
import type { Player, Position } from '../../rules/position';
import { isPartnerDue } from '../../rules/special/paired-turns';
import { rulePoints } from '../../rules/special/special-rules';
import { listed } from '../economy';
import { groundOf } from './ground';
import { holdingsOf } from './holdings';
import type { Holding } from './holdings';
import { roomsOf } from './room';
import type { Room } from './room';

/** Whose cards are shown: one seat's, or after a game everybody's. */
export type Sight = number | 'all';

/** A seat's features, in parts. Those that the board decides are shared between positions. */
export type Features = readonly (readonly number[])[];

interface Side {
  readonly player: Player;
  readonly holding: Holding;
  readonly room: Room;
  readonly isShown: boolean;
  readonly points: number;
}

/** A card that stays unplayed is often a point. */
const POINTS_PER_HIDDEN_CARD = 0.4;
const CARDS_PER_FOG_HEX = 0.75;

function countOf(cards: readonly Development[], kind: Development): number {
  let count = 0;
  for (const card of cards) {
    count += Number(card === kind);
  }
  return count;
}

/** Cards that have not been seen are taken to be like the seat's income. */
function likelyHand({ player, holding, room, isShown }: Side): Cards {
  const { hand, seen, picks } = player;
  const unknown =
    (isShown ? 0 : countCards(hand) - countCards(seen)) +
    picks +
    CARDS_PER_FOG_HEX * room.fogTouched;
  const known = isShown ? hand : seen;
  if (unknown === 0) {
    return known;
  }
  const { income } = holding;
  const even = { wood: 2, brick: 2, sheep: 2, wheat: 2, ore: 2 };
  const shares = plus(even, income);
  return plus(known, shares, unknown / countCards(shares));
}

/** How near a hand is to a price: now, and after a round of rolls, with the bank's help. */
function nearness(
  held: readonly number[],
  earned: readonly number[],
  rates: readonly number[],
  price: Cards,
): [now: number, soon: number] {
  const asked = listed(price);
  let [missing, trades, missingSoon, tradesSoon] = [0, 0, 0, 0];
  for (let kind = 0; kind < asked.length; kind += 1) {
    const over = (held[kind] ?? 0) - (asked[kind] ?? 0);
    const soon = over + (earned[kind] ?? 0);
    const rate = rates[kind] ?? 1;
    missing += Math.max(0, -over);
    trades += Math.floor(Math.max(0, over) / rate);
    missingSoon += Math.max(0, -soon);
    tradesSoon += Math.max(0, soon) / rate;
  }
  return [
    1 / (1 + Math.max(0, missing - 0.8 * trades)),
    1 / (1 + Math.max(0, missingSoon - 0.7 * tradesSoon)),
  ];
}

function handFeatures(position: Position, side: Side, rollsToWait: number): number[] {
  const { holding, room } = side;
  const hand = likelyHand(side);
  const held = listed(hand);
  const earned = listed(holding.income).map((pips) => (pips * rollsToWait) / 36);
  const rates = listed(holding.rates);
  const link = COSTS[room.nextLink];
  const canUpgrade = Number(holding.settlements > 0 && holding.cities < SUPPLY.city);
  const canSettle = Number(holding.settlements < SUPPLY.settlement && room.piecesToSpot <= 2);
  const canBuy = Number(position.deck.length > 0);
  const city = nearness(held, earned, rates, COSTS.city);
  const settlement = nearness(held, earned, rates, plus(COSTS.settlement, link, room.piecesToSpot));
  const card = nearness(held, earned, rates, COSTS.development);
  const road = nearness(held, earned, rates, link);
  const size = countCards(hand);
  const over = size - position.house.discardLimit;
  return [
    Math.min(20, size) / 8,
    Math.min(6, hand.wood) / 3,
    Math.min(6, hand.brick) / 3,
    Math.min(6, hand.sheep) / 3,
    Math.min(6, hand.wheat) / 3,
    Math.min(6, hand.ore) / 3,
    over > 0 ? Math.min(20, size) / 10 : 0,
    Math.min(6, Math.max(0, over + (holding.pips * rollsToWait) / 72)) / 4,
    canUpgrade * city[0],
    canUpgrade * city[1],
    canSettle * settlement[0],
    canSettle * settlement[1],
    canBuy * card[0],
    canBuy * card[1],
    road[0],
    road[1],
  ];
}

function shipsHeldUp({ grid, pirate, links }: Board, seat: number): number {
  const edges = pirate === null ? [] : byId(geometryOf(grid).hexes, pirate).edges;
  return edges.filter(
    (edge) => links[edge]?.kind === 'ship' && links[edge].colour === colourOf(seat),
  ).length;
}

function raceFeatures(position: Position, sides: readonly Side[], seat: number): number[] {
  const side = byId(sides, seat);
  const { player, holding, room, isShown } = side;
  let [points, route, knights, pips] = [0, 0, 0, 0];
  for (const rival of sides) {
    if (rival !== side) {
      points = Math.max(points, rival.points);
      route = Math.max(route, rival.player.route);
      knights = Math.max(knights, rival.player.knights);
      pips = Math.max(pips, rival.holding.pips);
    }
  }
  const { targetScore } = position.house;
  const toGo = Math.max(0, targetScore - side.points);
  const rivalToGo = Math.max(0, targetScore - points);
  const { developments } = player;
  const held = (kind: Development): number => (isShown ? countOf(developments, kind) : 0);
  const hidden = isShown ? 0 : developments.length;
  const hasRoute = position.routeHolder === seat;
  const hasArmy = position.armyHolder === seat;
  const routeGap = Math.max(SHORTEST_ROUTE, route + 1) - player.route;
  const army = player.knights + held('knight') + hidden / 3;
  const armyGap = Math.max(SMALLEST_ARMY, knights + 1) - army;
  const blocked = holding.pipsByHex.get(position.board.robber ?? -1) ?? 0;
  return [
    Math.min(20, toGo) / 5,
    Math.max(0, 1 - toGo),
    Math.max(0, 1 - toGo / 2),
    Math.max(0, 1 - toGo / 3),
    Math.max(0, 1 - toGo / 5),
    Math.min(20, rivalToGo) / 8,
    Math.max(0, 1 - rivalToGo / 4),
    pips / 30,
    Number(hasRoute),
    hasRoute ? 1 - 0.6 ** (player.route - route) : 0,
    !hasRoute && routeGap <= room.linksLeft ? 0.65 ** (routeGap - 1) : 0,
    player.route / 8,
    (room.linksLaid - player.route) / 6,
    Number(hasArmy),
    hasArmy ? 1 - 0.5 ** (army - knights) : 0,
    hasArmy ? 0 : 0.6 ** Math.max(0, armyGap),
    player.knights / 3,
    Math.min(1, held('knight')),
    held('knight') / 2,
    held('roadBuilding'),
    held('yearOfPlenty'),
    held('monopoly'),
    hidden / 2,
    Number(isShown),
    blocked / 8,
    blocked / (1 + holding.pips),
    Math.min(2, shipsHeldUp(position.board, seat)) / 2,
  ];
}

function sidesOf(position: Position, sight: Sight): Side[] {
  const { board, players, routeHolder, armyHolder } = position;
  const holdings = holdingsOf(board, players.length);
  const rooms = roomsOf(board, players.length);
  return holdings.map((holding, seat) => {
    const player = playerAt(position, seat);
    const isShown = sight === 'all' || sight === seat;
    const { developments } = player;
    const points =
      holding.settlements +
      2 * holding.cities +
      rulePoints(board, colourOf(seat)) +
      AWARD_POINTS * (Number(routeHolder === seat) + Number(armyHolder === seat)) +
      (isShown ? countOf(developments, 'point') : POINTS_PER_HIDDEN_CARD * developments.length);
    return { player, holding, room: byId(rooms, seat), isShown, points };
  });
}

/** By seat. A turn in which the dice have been rolled is taken to be over. */
export function featuresOf(position: Position, sight: Sight): Features[] {
  const { board, deck, turn } = position;
  const sides = sidesOf(position, sight);
  const seats = sides.length;
  const built = sides.reduce((sum, { holding }) => sum + holding.homes.length, 0);
  const isOpening = built < 2 * seats || turn.anchor !== null;
  const roller = turn.hasRolled ? (turn.pairedWith ?? position.seat) + 1 : position.seat;
  const isPartnerNext = turn.hasRolled && isPartnerDue(position);
  return sides.map((side, seat) => {
    const wait = (seat + seats - (isOpening ? 0 : roller)) % seats;
    const table = [
      wait / seats,
      Number(wait === 0),
      Number(isPartnerNext && wait === 2),
      (seats - 4) / 2,
      Number(board.hasShips),
      Math.min(12, groundOf(board).fogLeft) / 12,
      Math.min(12, deck.length) / 12,
      Number(isOpening),
      Math.max(0, 2 - side.holding.homes.length),
      Number(side.room.linksLaid < side.holding.homes.length && isOpening),
    ];
    return [
      side.holding.features,
      side.room.features,
      raceFeatures(position, sides, seat),
      handFeatures(position, side, wait + 1),
      table,
    ];
  });
}
