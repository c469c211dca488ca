import { belongsTo, isBuilding } from '../board/board';
import { COSTS } from '../cards';
import { byId, geometryOf } from '../board/geometry';
import { longestRoute } from '../board/longest-route';
import { siteOf, withPiece } from '../board/pieces';
import { fogAt, LINK_KINDS, placesFor } from '../board/placement';
import { holderOf, SHORTEST_ROUTE } from '../points';
import { colourOf, copyPlayer, copyPosition, copyTurn, payBank, withTurn } from '../position';
import type { Player, Position } from '../position';
import type { PieceKind } from '../vocabulary';

/** Measures again the routes that a new piece may have lengthened, joined or cut. */
function withRoutes({ board, players, seat }: Position, kind: PieceKind, at: number): Player[] {
  const edges = isBuilding(kind) ? byId(geometryOf(board.grid).corners, at).edges : undefined;
  return players.map((player, each) => {
    const colour = colourOf(each);
    if (edges ? !edges.some((edge) => belongsTo(board.links[edge], colour)) : each !== seat) {
      return player;
    }
    const measured = copyPlayer(player);
    measured.route = longestRoute(board, colour);
    return measured;
  });
}

/** Puts down a piece of the player whose turn it is, without payment. A ship may come `from` an edge. */
export function placePiece(
  position: Position,
  kind: PieceKind,
  at: number,
  from?: number,
): Position {
  const piece = { kind, colour: colourOf(position.seat) };
  const placed = copyPosition(position);
  const turn = copyTurn(position.turn);
  placed.board = withPiece(position.board, siteOf(kind), at, piece, from);
  placed.turn = turn;
  turn.fogReached = isBuilding(kind) ? [] : fogAt(placed.board, at);
  turn.newShips = kind === 'ship' ? [...turn.newShips, at] : turn.newShips;
  turn.hasMovedShip ||= from !== undefined;
  if (kind !== 'city') {
    placed.players = withRoutes(placed, kind, at);
    const routes = placed.players.map(({ route }) => route);
    placed.routeHolder = holderOf(routes, position.routeHolder, SHORTEST_ROUTE);
  }
  return placed;
}

export function buyPiece(position: Position, kind: PieceKind, at: number): Position {
  return placePiece(payBank(position, position.seat, COSTS[kind]), kind, at);
}

export function placeFreeLink(position: Position, kind: PieceKind, at: number): Position {
  return placePiece(withTurn(position, { freeLinks: position.turn.freeLinks - 1 }), kind, at);
}

export function dropFreeLinks(position: Position): Position {
  return position.turn.freeLinks > 0 ? withTurn(position, { freeLinks: 0 }) : position;
}

export function hasPlaceForLink({ board, seat }: Position): boolean {
  return LINK_KINDS.some((kind) => placesFor(board, colourOf(seat), kind).length > 0);
}

/** The route is judged only once the ship has landed, so lifting it loses no award. */
export function moveShip(position: Position, from: number, to: number): Position {
  return placePiece(position, 'ship', to, from);
}
