/* What a seat can see of a game. People's screens and bots both begin from here. */
import type { Board } from './board/board';
import { countCards, NO_CARDS } from './cards';
import type { GameEvent } from './events';
import type { Offer, Play } from './play';
import { publicPoints } from './points';
import type { Player, Position } from './position';

/** What everyone at the table knows of a player, beside the pieces, the knights and the route. */
export interface PublicStanding {
  readonly points: number;
  readonly cards: number;
  readonly developments: number;
}

export interface SeatView {
  /** Null for an onlooker. */
  readonly seat: number | null;
  /** With the secrets left out: the other hands, the deck, the gift cards and the fog stacks are empty. */
  readonly position: Position;
  readonly standings: readonly PublicStanding[];
  readonly deckSize: number;
  readonly offer: Offer | null;
}

export function visibleBoard(board: Board): Board {
  return {
    grid: board.grid,
    hasShips: board.hasShips,
    harbours: board.harbours,
    tiles: board.tiles,
    fogTerrains: [],
    fogTokens: [],
    buildings: board.buildings,
    links: board.links,
    robber: board.robber,
    pirate: board.pirate,
    rules: board.rules,
  };
}

function visiblePlayer(player: Player, isOwn: boolean): Player {
  return {
    hand: isOwn ? player.hand : NO_CARDS,
    seen: player.seen,
    developments: isOwn ? player.developments : [],
    knights: player.knights,
    route: player.route,
    discards: player.discards,
    picks: player.picks,
  };
}

function visiblePosition(position: Position, seat: number | null): Position {
  return {
    board: visibleBoard(position.board),
    house: position.house,
    reward: position.reward,
    players: position.players.map((player, owner) => visiblePlayer(player, owner === seat)),
    bank: position.bank,
    deck: [],
    giftCards: [],
    spent: position.spent,
    cup: position.cup,
    seat: position.seat,
    turn: position.turn,
    routeHolder: position.routeHolder,
    armyHolder: position.armyHolder,
  };
}

export function seatViewOf(
  { position, offer }: Pick<Play, 'position' | 'offer'>,
  seat: number | null,
): SeatView {
  return {
    seat,
    position: visiblePosition(position, seat),
    standings: position.players.map(({ hand, developments }, owner) => ({
      points: publicPoints(position, owner),
      cards: countCards(hand),
      developments: developments.length,
    })),
    deckSize: position.deck.length,
    offer,
  };
}

/** A new development card is known only to its holder, and a stolen one to the thief and the victim. */
export function eventFor(event: GameEvent, seat: number | null): GameEvent {
  if (event.type === 'bought' && event.seat !== seat) {
    return { type: 'bought', seat: event.seat };
  }
  if (event.type === 'giftTaken' && event.seat !== seat) {
    return { type: 'giftTaken', seat: event.seat, gift: event.gift, at: event.at };
  }
  if (event.type === 'stole' && event.seat !== seat && event.from !== seat) {
    return { type: 'stole', seat: event.seat, from: event.from };
  }
  return event;
}

export function logFor({ log }: Pick<Play, 'log'>, seat: number | null): GameEvent[] {
  return log.map((event) => eventFor(event, seat));
}
