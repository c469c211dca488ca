import type { Board } from './board/board';
import { fullBank, minus, NO_CARDS, plus, without } from './cards';
import type { Cards, Development } from './cards';
import type { Reward } from './board/discovery';
import { byId } from './board/geometry';
import { EVERY_THROW } from './dice';
import type { DiceCup } from './dice';
import { replaced } from './replaced';
import type { Copy } from './replaced';
import { COLOURS } from './vocabulary';
import type { Colour } from './vocabulary';

export interface HouseRules {
  readonly targetScore: number;
  /** A seven costs half of a hand that is larger than this. */
  readonly discardLimit: number;
  readonly friendlyRobber: boolean;
  /** Whether the dice are drawn from a deck of all 36 throws. */
  readonly diceDeck?: boolean;
  /** How many of the first rounds have no sevens. */
  readonly calmRounds?: number;
}

export const MOST_CALM_ROUNDS = 3;

/** The target score is each scenario's own. */
export const USUAL_RULES: Omit<HouseRules, 'targetScore'> = {
  discardLimit: 7,
  friendlyRobber: false,
};

export interface Player {
  readonly hand: Cards;
  /** The part of the hand that anyone who counts cards is sure of. Only a steal hides one. */
  readonly seen: Cards;
  readonly developments: readonly Development[];
  readonly knights: number;
  /** The length of its longest route. */
  readonly route: number;
  /** Cards that it has still to discard, and still to pick from the bank. */
  readonly discards: number;
  readonly picks: number;
}

/** What the player whose turn it is has done in it, and has still to do. */
export interface Turn {
  /** In the second turn of a pair, the seat that rolled. */
  readonly pairedWith: number | null;
  /** Also true in the second turn of a pair, which has no roll. */
  readonly hasRolled: boolean;
  readonly hasPlayedCard: boolean;
  readonly hasMovedShip: boolean;
  /** How many of the player's last development cards are new, and so cannot be played yet. */
  readonly cardsBought: number;
  readonly newShips: readonly number[];
  readonly offersMade: number;
  /** The rivals who have declined for the rest of the turn. */
  readonly notTrading: readonly number[];
  readonly freeLinks: number;
  /** In the opening, the settlement that the next road or ship must touch. */
  readonly anchor: number | null;
  /** The fog hexes that the last piece reached, and that are still to be revealed. */
  readonly fogReached: readonly number[];
  /** The seats that may be robbed, now that the robber or pirate has moved. */
  readonly victims: readonly number[];
}

/** All that the rules need. A seat's colour is its place in `COLOURS`. */
export interface Position {
  readonly board: Board;
  readonly house: HouseRules;
  readonly reward: Reward;
  readonly players: readonly Player[];
  readonly bank: Cards;
  /** The next card first. */
  readonly deck: readonly Development[];
  /** The development cards that lie face down on the board as gifts, the next first. */
  readonly giftCards: readonly Development[];
  /** The development cards that have been played. */
  readonly spent: readonly Development[];
  readonly cup: DiceCup;
  readonly seat: number;
  readonly turn: Turn;
  readonly routeHolder: number | null;
  readonly armyHolder: number | null;
}

const NEW_TURN: Turn = {
  pairedWith: null,
  hasRolled: false,
  hasPlayedCard: false,
  hasMovedShip: false,
  cardsBought: 0,
  newShips: [],
  offersMade: 0,
  notTrading: [],
  freeLinks: 0,
  anchor: null,
  fogReached: [],
  victims: [],
};

const NEW_PLAYER: Player = {
  hand: NO_CARDS,
  seen: NO_CARDS,
  developments: [],
  knights: 0,
  route: 0,
  discards: 0,
  picks: 0,
};

/*
 * Copies that name every field. A spread would be shorter, but V8 gives a spread of a spread a new
 * hidden class, and the rules then run several times slower. Only the maker of a copy may change it.
 */

export function copyPlayer(player: Player): Copy<Player> {
  return {
    hand: player.hand,
    seen: player.seen,
    developments: player.developments,
    knights: player.knights,
    route: player.route,
    discards: player.discards,
    picks: player.picks,
  };
}

export function copyTurn(turn: Turn): Copy<Turn> {
  return {
    pairedWith: turn.pairedWith,
    hasRolled: turn.hasRolled,
    hasPlayedCard: turn.hasPlayedCard,
    hasMovedShip: turn.hasMovedShip,
    cardsBought: turn.cardsBought,
    newShips: turn.newShips,
    offersMade: turn.offersMade,
    notTrading: turn.notTrading,
    freeLinks: turn.freeLinks,
    anchor: turn.anchor,
    fogReached: turn.fogReached,
    victims: turn.victims,
  };
}

export function copyPosition(position: Position): Copy<Position> {
  return {
    board: position.board,
    house: position.house,
    reward: position.reward,
    players: position.players,
    bank: position.bank,
    deck: position.deck,
    giftCards: position.giftCards,
    spent: position.spent,
    cup: position.cup,
    seat: position.seat,
    turn: position.turn,
    routeHolder: position.routeHolder,
    armyHolder: position.armyHolder,
  };
}

export function startPosition(
  start: Pick<Position, 'board' | 'house' | 'reward' | 'deck' | 'giftCards'>,
  seatCount: number,
): Position {
  const players = Array<Player>(seatCount).fill(NEW_PLAYER);
  const { calmRounds = 0, diceDeck } = start.house;
  return {
    board: start.board,
    house: start.house,
    reward: start.reward,
    players,
    bank: fullBank(seatCount),
    deck: start.deck,
    giftCards: start.giftCards,
    spent: [],
    cup: { calmRolls: calmRounds * seatCount, deck: diceDeck ? EVERY_THROW : null },
    seat: 0,
    turn: NEW_TURN,
    routeHolder: null,
    armyHolder: null,
  };
}

export const colourOf = (seat: number): Colour => byId(COLOURS, seat);
export const seatOf = (colour: Colour): number => COLOURS.indexOf(colour);

export function playerAt(position: Position, seat = position.seat): Player {
  return byId(position.players, seat);
}

/** Every seat, beginning with the one whose turn it is. */
export function inTurnOrder({ players, seat }: Position): number[] {
  return players.map((_, step) => (seat + step) % players.length);
}

export function withChanges(position: Position, changes: Partial<Position>): Position {
  return Object.assign(copyPosition(position), changes);
}

export function withPlayer(position: Position, seat: number, changes: Partial<Player>): Position {
  const changed = copyPosition(position);
  changed.players = replaced(
    position.players,
    seat,
    Object.assign(copyPlayer(playerAt(position, seat)), changes),
  );
  return changed;
}

export function withTurn(position: Position, changes: Partial<Turn>): Position {
  const changed = copyPosition(position);
  changed.turn = Object.assign(copyTurn(position.turn), changes);
  return changed;
}

export function passTurnTo(position: Position, seat: number): Position {
  const passed = copyPosition(position);
  passed.seat = seat;
  passed.turn = NEW_TURN;
  return passed;
}

export function afterThrow(position: Position, cup: DiceCup): Position {
  const turn = copyTurn(position.turn);
  turn.hasRolled = true;
  const thrown = copyPosition(position);
  thrown.turn = turn;
  thrown.cup = cup;
  return thrown;
}

function withHand(position: Position, seat: number, player: Player, bank: Cards): Position {
  const changed = copyPosition(position);
  changed.players = replaced(position.players, seat, player);
  changed.bank = bank;
  return changed;
}

/** This and `payBank` move cards in everyone's sight. */
export function takeFromBank(position: Position, seat: number, cards: Cards): Position {
  const player = copyPlayer(playerAt(position, seat));
  player.hand = plus(player.hand, cards);
  player.seen = plus(player.seen, cards);
  return withHand(position, seat, player, minus(position.bank, cards));
}

export function payBank(position: Position, seat: number, cards: Cards): Position {
  const player = copyPlayer(playerAt(position, seat));
  player.hand = minus(player.hand, cards);
  player.seen = without(player.seen, cards);
  return withHand(position, seat, player, plus(position.bank, cards));
}

export function exchange(position: Position, seat: number, give: Cards, take: Cards): Position {
  return takeFromBank(payBank(position, seat, give), seat, take);
}

export function handOver(position: Position, from: number, to: number, cards: Cards): Position {
  return takeFromBank(payBank(position, from, cards), to, cards);
}
