/*
 * Copies that name every field. A spread would be shorter, but V8 gives a spread of a spread a new
 * hidden class, and the rules then run several times slower. Only the maker of a copy may change it.
 */
import type { Board } from './board';
import type { Player, Position, Turn } from './position';

type Copy<Original> = { -readonly [Key in keyof Original]: Original[Key] };

/** The same as `items.with`, which is slower. */
export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export function copyBoard(board: Board): Copy<Board> {
  return {
    grid: board.grid,
    hasShips: board.hasShips,
    harbours: board.harbours,
    tiles: board.tiles,
    fogTerrains: board.fogTerrains,
    fogTokens: board.fogTokens,
    buildings: board.buildings,
    links: board.links,
    robber: board.robber,
    pirate: board.pirate,
  };
}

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
    hasRolled: turn.hasRolled,
    hasPlayedCard: turn.hasPlayedCard,
    hasMovedShip: turn.hasMovedShip,
    cardsBought: turn.cardsBought,
    newShips: turn.newShips,
    offersMade: turn.offersMade,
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
    spent: position.spent,
    seat: position.seat,
    turn: position.turn,
    routeHolder: position.routeHolder,
    armyHolder: position.armyHolder,
  };
}
