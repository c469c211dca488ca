/*
 * What the names of the actions in the charts of Play mode mean. Each is a step, which applies a
 * rule to a draft of the game and logs what happened. No step says what comes next: the charts do.
 */
import type { EventObject } from 'xstate';
import type { Random } from '../../kit';
import { byId } from '../rules/board/geometry';
import { productionOf } from '../rules/board/production';
import { countCards } from '../rules/cards';
import type { Development } from '../rules/cards';
import { throwFrom, totalOf } from '../rules/dice';
import type { Dice } from '../rules/dice';
import type { GameEvent } from '../rules/events';
import { moverOf } from '../rules/play';
import type { Bid, Offer, Question } from '../rules/play';
import { seatOn } from '../rules/play-moves';
import type { MoveOf, PlayMove } from '../rules/play-moves';
import { hasWon, publicPoints, totalPoints } from '../rules/points';
import { afterThrow, colourOf, inTurnOrder, passTurnTo, withChanges } from '../rules/position';
import type { Position } from '../rules/position';
import * as gifts from '../rules/special/gifts';
import { passToPartner } from '../rules/special/paired-turns';
import { rulePoints } from '../rules/special/special-rules';
import { leaderOf } from '../rules/stalemate';
import * as building from '../rules/turn/building';
import * as developments from '../rules/turn/developments';
import * as income from '../rules/turn/income';
import * as opening from '../rules/turn/opening';
import * as robbery from '../rules/turn/robbery';
import * as trade from '../rules/turn/trade';

/** Where dice and stolen cards come from. */
export type Chance = Pick<Random, 'int' | 'pick'>;

/** A step replaces the fields of its draft, and never changes a position or an offer in place. */
export interface Draft {
  position: Position;
  offer: Offer | null;
  dice: Dice | null;
  readonly chance: Chance;
  readonly tradesInTurn?: boolean;
  /** What the step adds to these two. A bot's search keeps neither. */
  readonly log?: GameEvent[];
  readonly pointsByTurn?: number[][];
}

export type Step = (game: Draft, event: EventObject) => void;

/** A step that reads the move which set it off. */
function on<Type extends PlayMove['type']>(
  type: Type,
  step: (game: Draft, move: MoveOf<Type>) => void,
): Step {
  const isOfType = (event: EventObject): event is MoveOf<Type> => event.type === type;
  return (game, event) => {
    if (!isOfType(event)) {
      throw new TypeError(`Expected ${type}, and got ${event.type}.`);
    }
    step(game, event);
  };
}

function diceOf({ dice }: Draft): Dice {
  if (!dice) {
    throw new TypeError('The dice have not been thrown.');
  }
  return dice;
}

function offerOf({ offer }: Draft): Offer {
  if (!offer) {
    throw new TypeError('No offer is open.');
  }
  return offer;
}

/** Whose move an event is, where several seats may be asked. */
function senderOf(game: Draft, event: EventObject, question: Question): number {
  return seatOn(event) ?? moverOf(game, question);
}

function closeDeal(game: Draft, bid: Bid | undefined): void {
  if (!bid) {
    throw new TypeError('There is no such bid.');
  }
  game.position = trade.closeDeal(game.position, bid);
  const { seat } = game.position;
  game.log?.push({ type: 'traded', seat, partner: bid.seat, ...trade.flipped(bid) });
}

/** Goes on to a position in which the bank has paid out, and logs who got what. */
function pay(
  game: Draft,
  paid: Position,
  why: Extract<GameEvent, { type: 'received' }>['why'],
): void {
  game.log?.push(
    ...inTurnOrder(paid).flatMap((seat): GameEvent[] => {
      const cards = income.gainOf(game.position, paid, seat);
      return countCards(cards) > 0 ? [{ type: 'received', seat, cards, why }] : [];
    }),
  );
  game.position = paid;
}

function build(place: typeof building.placePiece): Step {
  return on('BUILD', (game, { kind, at }) => {
    const { board, seat } = game.position;
    game.position = place(game.position, kind, at);
    game.log?.push({ type: 'built', seat, kind, at });
    const points =
      rulePoints(game.position.board, colourOf(seat)) - rulePoints(board, colourOf(seat));
    if (points > 0) {
      game.log?.push({ type: 'bonusEarned', seat, points, at });
    }
  });
}

function playCard(card: Development, rule: (position: Position) => Position): Step {
  return (game) => {
    game.position = rule(game.position);
    game.log?.push({ type: 'played', seat: game.position.seat, card });
  };
}

function moveVillain(game: Draft, villain: robbery.Villain, hex: number): void {
  game.position = robbery.moveVillain(game.position, villain, hex);
  game.log?.push({ type: `${villain}Moved`, seat: game.position.seat, hex });
}

function steal(game: Draft, from: number): void {
  const secret = game.chance.pick(robbery.lootOf(game.position, from));
  game.position = robbery.steal(game.position, from, secret);
  game.log?.push({ type: 'stole', seat: game.position.seat, from, secret });
}

export const STEPS = {
  // The opening
  placeOpeningSettlement: on('BUILD', (game, { kind, at }) => {
    game.log?.push({ type: 'built', seat: game.position.seat, kind, at });
    pay(game, opening.placeOpeningSettlement(game.position, at), 'opening');
  }),
  placeOpeningLink: build(building.placePiece),
  passInSnakeOrder(game) {
    game.position = passTurnTo(game.position, opening.nextToOpen(game.position));
  },

  // From turn to turn
  passToFirstSeat(game) {
    game.position = passTurnTo(game.position, 0);
  },
  passToNextSeat(game) {
    const { seat, players, turn } = game.position;
    game.position = passTurnTo(game.position, ((turn.pairedWith ?? seat) + 1) % players.length);
  },
  passToPartner(game) {
    game.position = passToPartner(game.position);
  },
  passToLeader(game, { type }) {
    const { position } = game;
    game.position = passTurnTo(position, leaderOf(position));
    game.offer = null;
    game.log?.push({
      type: type === 'END_EARLY' ? 'endedEarly' : 'stalled',
      seat: game.position.seat,
    });
    game.pointsByTurn?.push(position.players.map((_, seat) => totalPoints(position, seat)));
  },
  logTurn({ position: { seat, turn }, log }) {
    log?.push({ type: 'turnBegan', seat, ...(turn.pairedWith !== null && { isPaired: true }) });
  },
  logPoints({ position, pointsByTurn }) {
    pointsByTurn?.push(
      position.players.map((_, seat) =>
        hasWon(position) ? totalPoints(position, seat) : publicPoints(position, seat),
      ),
    );
  },
  logWinner({ position, log }) {
    log?.push({ type: 'won', seat: position.seat });
  },

  // Dice and income
  throwDice(game) {
    const [dice, cup] = throwFrom(game.position.cup, game.chance);
    game.dice = dice;
    game.position = afterThrow(game.position, cup);
  },
  logRoll(game) {
    const dice = diceOf(game);
    game.log?.push({ type: 'rolled', seat: game.position.seat, dice, total: totalOf(dice) });
  },
  produce(game) {
    const before = game.position;
    const total = totalOf(diceOf(game));
    pay(game, income.produce(before, total), 'roll');
    game.log?.push(
      ...income
        .shortagesOf(before, productionOf(before.board, total).claims)
        .map((resource): GameEvent => ({ type: 'bankShort', seat: before.seat, resource })),
    );
  },
  takePick: on('TAKE', (game, move) => {
    pay(game, income.takePick(game.position, senderOf(game, move, 'pick'), move.resource), 'pick');
  }),
  discover(game) {
    const hex = byId(game.position.turn.fogReached, 0);
    const found = income.discover(game.position);
    const tile = found.board.tiles[hex];
    if (tile) {
      game.log?.push({ type: 'discovered', seat: found.seat, hex, tile });
    }
    pay(game, found, 'discovery');
  },

  // Building
  buyPiece: build(building.buyPiece),
  placeFreeLink: build(building.placeFreeLink),
  dropFreeLinks(game) {
    game.position = building.dropFreeLinks(game.position);
  },
  moveShip: on('MOVE_SHIP', (game, { from, to }) => {
    game.position = building.moveShip(game.position, from, to);
    game.log?.push({ type: 'shipMoved', seat: game.position.seat, from, to });
  }),

  // Gifts
  takeGift(game) {
    const { board, seat, giftCards } = game.position;
    const reached = gifts.giftReached(board, colourOf(seat));
    game.position = gifts.takeGift(game.position);
    if (reached) {
      const { gift, edge: at } = reached;
      const secret = gift === 'card' && { secret: byId(giftCards, 0) };
      game.log?.push({ type: 'giftTaken', seat, gift, at, ...secret });
    }
  },
  placeHarbour: on('PLACE_HARBOUR', (game, { at }) => {
    const { board, seat } = game.position;
    const harbour = byId(gifts.waitingHarbours(board, colourOf(seat)), 0);
    game.position = withChanges(game.position, {
      board: gifts.placeHarbour(board, colourOf(seat), at),
    });
    game.log?.push({ type: 'harbourPlaced', seat, harbour, at });
  }),

  // Development cards
  buyDevelopment(game) {
    const { seat, deck } = game.position;
    game.position = developments.buyDevelopment(game.position);
    game.log?.push({ type: 'bought', seat, secret: byId(deck, 0) });
  },
  playKnight: playCard('knight', developments.playKnight),
  playRoadBuilding: playCard('roadBuilding', developments.playRoadBuilding),
  playYearOfPlenty: playCard('yearOfPlenty', developments.playYearOfPlenty),
  playMonopoly: on('PLAY_MONOPOLY', (game, { resource }) => {
    const { seat, players } = game.position;
    const taken = players.map(({ hand }, owner) => (owner === seat ? 0 : hand[resource]));
    game.position = developments.playMonopoly(game.position, resource);
    game.log?.push(
      { type: 'played', seat, card: 'monopoly' },
      { type: 'monopolised', seat, resource, taken },
    );
  }),

  // The robber and the pirate
  demandDiscards(game) {
    game.position = robbery.demandDiscards(game.position);
  },
  discard: on('DISCARD', (game, move) => {
    const { resource } = move;
    const seat = senderOf(game, move, 'discard');
    game.position = robbery.discard(game.position, seat, resource);
    game.log?.push({ type: 'discarded', seat, resource });
  }),
  moveRobber: on('MOVE_ROBBER', (game, { hex }) => moveVillain(game, 'robber', hex)),
  movePirate: on('MOVE_PIRATE', (game, { hex }) => moveVillain(game, 'pirate', hex)),
  sendPirateToFrame(game) {
    game.position = robbery.sendPirateToFrame(game.position);
    game.log?.push({ type: 'pirateLeft', seat: game.position.seat });
  },
  stealFromChosen: on('STEAL', (game, { from }) => steal(game, from)),
  stealFromOnlyVictim: (game) => steal(game, byId(game.position.turn.victims, 0)),

  // Trade
  tradeWithBank: on('TRADE_BANK', (game, { give, take }) => {
    const terms = trade.bankTerms(game.position, give, take);
    game.position = trade.tradeWithBank(game.position, terms);
    game.log?.push({ type: 'tradedWithBank', seat: game.position.seat, ...terms });
  }),
  makeOffer: on('OFFER', (game, { give, take }) => {
    game.offer = trade.openOffer(game.position, { give, take }, game.tradesInTurn ?? false);
    game.position = trade.countOffer(game.position);
    game.log?.push({ type: 'offered', seat: game.position.seat, give, take });
  }),
  accept(game, event) {
    const seat = senderOf(game, event, 'reply');
    game.offer = trade.withBid(offerOf(game), trade.acceptanceOf(offerOf(game), seat));
    game.log?.push({ type: 'accepted', seat });
  },
  counterOffer: on('COUNTER', (game, move) => {
    const { give, take } = move;
    const seat = senderOf(game, move, 'reply');
    game.offer = trade.withBid(offerOf(game), { seat, give, take, isCounter: true });
    game.log?.push({ type: 'countered', seat, give, take });
  }),
  decline: on('DECLINE', (game, move) => {
    const seat = senderOf(game, move, 'reply');
    game.offer = trade.withoutRival(offerOf(game), seat);
    game.position = move.forTurn ? trade.stopTrading(game.position, seat) : game.position;
    game.log?.push({ type: 'declined', seat, ...(move.forTurn && { forTurn: true }) });
  }),
  takeBid: on('ACCEPT', (game, { partner }) => {
    closeDeal(game, trade.bidFor(game.position, offerOf(game), partner));
  }),
  withdraw({ position, log }) {
    log?.push({ type: 'withdrew', seat: position.seat });
  },
  takeOffer(game, event) {
    closeDeal(game, trade.acceptanceOf(offerOf(game), senderOf(game, event, 'reply')));
  },
  declineCounter(game) {
    game.offer = trade.withoutRival(offerOf(game), byId(offerOf(game).bids, 0).seat);
    game.log?.push({ type: 'declined', seat: game.position.seat });
  },
  closeOffer(game) {
    game.offer = null;
  },
} satisfies Record<string, Step>;
