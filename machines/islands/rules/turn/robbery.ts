import { belongsTo, changeBoard, hasPirate, isLand, isSea } from '../board/board';
import type { Board } from '../board/board';
import { cardsOf, countCards, minus, plus, spread, without } from '../cards';
import type { Cards } from '../cards';
import { byId, geometryOf } from '../board/geometry';
import { publicPoints } from '../points';
import { colourOf, payBank, playerAt, withChanges, withPlayer, withTurn } from '../position';
import type { Position } from '../position';
import type { BrokenRule } from '../refusal';
import { isRobberBarred } from '../special/special-rules';
import type { Colour, Resource } from '../vocabulary';

export type Villain = 'robber' | 'pirate';

const SPARED_UP_TO_POINTS = 2;
const ONE_OF_EACH: Cards = { wood: 1, brick: 1, sheep: 1, wheat: 1, ore: 1 };

export function demandDiscards(position: Position): Position {
  return position.players.reduce((demanded, { hand }, seat) => {
    const size = countCards(hand);
    return size > position.house.discardLimit
      ? withPlayer(demanded, seat, { discards: Math.floor(size / 2) })
      : demanded;
  }, position);
}

export function owesDiscards({ players }: Position): boolean {
  return players.some(({ discards }) => discards > 0);
}

export function discard(position: Position, seat: number, resource: Resource): Position {
  const discards = playerAt(position, seat).discards - 1;
  return withPlayer(payBank(position, seat, cardsOf(resource)), seat, { discards });
}

/** The rivals with a building on a hex, for the robber, or with a ship on it, for the pirate. */
export function rivalsAt(
  { board, seat, players }: Position,
  villain: Villain,
  hex: number,
): number[] {
  const { corners, edges } = byId(geometryOf(board.grid).hexes, hex);
  const isThere = (colour: Colour): boolean =>
    villain === 'robber'
      ? corners.some((corner) => belongsTo(board.buildings[corner], colour))
      : edges.some(
          (edge) => belongsTo(board.links[edge], colour) && board.links[edge]?.kind === 'ship',
        );
  return players
    .map((_, owner) => owner)
    .filter((owner) => owner !== seat && isThere(colourOf(owner)));
}

function robberHexes(board: Board): number[] {
  const hexes: number[] = [];
  for (let hex = 0; hex < board.tiles.length; hex += 1) {
    if (hex !== board.robber && isLand(board, hex) && !isRobberBarred(board, hex)) {
      hexes.push(hex);
    }
  }
  return hexes;
}

function pirateHexes(board: Board): number[] {
  const hexes: number[] = [];
  for (let hex = 0; hasPirate(board) && hex < board.tiles.length; hex += 1) {
    if (hex !== board.pirate && isSea(board, hex)) {
      hexes.push(hex);
    }
  }
  return hexes;
}

/** The hexes that a villain may move to. A friendly one spares the weak, if it can. */
export function hexesFor(position: Position, villain: Villain): number[] {
  const { board, house } = position;
  const hexes = villain === 'robber' ? robberHexes(board) : pirateHexes(board);
  if (!house.friendlyRobber) {
    return hexes;
  }
  const harmless = hexes.filter((hex) =>
    rivalsAt(position, villain, hex).every(
      (rival) => publicPoints(position, rival) > SPARED_UP_TO_POINTS,
    ),
  );
  return harmless.length > 0 ? harmless : hexes;
}

export function moveVillain(position: Position, villain: Villain, hex: number): Position {
  const victims = rivalsAt(position, villain, hex).filter(
    (rival) => countCards(playerAt(position, rival).hand) > 0,
  );
  const board = changeBoard(
    position.board,
    villain === 'robber' ? { robber: hex } : { pirate: hex },
  );
  return withTurn(withChanges(position, { board }), { victims });
}

/** Without ships, a pirate that left the board would be out of the game. */
export function whyNotToFrame({ pirate, hasShips }: Board): BrokenRule | undefined {
  if (!hasShips) {
    return 'noShips';
  }
  return pirate === null ? 'pirateOnFrame' : undefined;
}

/** On the frame it holds up no ship, and robs nobody. */
export function sendPirateToFrame(position: Position): Position {
  return withChanges(position, { board: changeBoard(position.board, { pirate: null }) });
}

/** The cards that a steal draws from, each as likely as the next. */
export function lootOf(position: Position, victim: number): Resource[] {
  return spread(playerAt(position, victim).hand);
}

/** Onlookers do not see the card, so they are sure of one fewer of every kind in the victim's hand. */
export function steal(position: Position, victim: number, resource: Resource): Position {
  const [robbed, thief] = [playerAt(position, victim), playerAt(position)];
  const card = cardsOf(resource);
  const lost = withPlayer(position, victim, {
    hand: minus(robbed.hand, card),
    seen: without(robbed.seen, ONE_OF_EACH),
  });
  return withTurn(withPlayer(lost, position.seat, { hand: plus(thief.hand, card) }), {
    victims: [],
  });
}
