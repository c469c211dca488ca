import { belongsTo, isBuilding } from '../board/board';
import { COSTS } from '../cards';
import { byId, geometryOf } from '../board/geometry';
import { longestRoute } from '../board/longest-route';
import { siteOf, withPiece } from '../board/pieces';
import { fogAt, LINK_KINDS, placesFor } from '../board/placement';
import { holderOf, SHORTEST_ROUTE } from '../points';
import { colourOf, copyPlayer, payBank, withChanges, withTurn } from '../position';
import type { Position } from '../position';
import { liftShip } from './ships';
import type { PieceKind } from '../vocabulary';

/** Measures again the routes that a new piece may have lengthened, joined or cut. */
function judgeRoutes(position: Position, kind: PieceKind, at: number): Position {
  const { board } = position;
  const edges = isBuilding(kind) ? byId(geometryOf(board.grid).corners, at).edges : [at];
  const players = position.players.map((player, seat) =>
    edges.some((edge) => belongsTo(board.links[edge], colourOf(seat)))
      ? Object.assign(copyPlayer(player), { route: longestRoute(board, colourOf(seat)) })
      : player,
  );
  const routeHolder = holderOf(
    players.map(({ route }) => route),
    position.routeHolder,
    SHORTEST_ROUTE,
  );
  return withChanges(position, { players, routeHolder });
}

/** Puts down a piece of the player whose turn it is, without payment. */
export function placePiece(position: Position, kind: PieceKind, at: number): Position {
  const board = withPiece(position.board, siteOf(kind), at, {
    kind,
    colour: colourOf(position.seat),
  });
  const { newShips } = position.turn;
  const placed = withTurn(withChanges(position, { board }), {
    fogReached: isBuilding(kind) ? [] : fogAt(board, at),
    newShips: kind === 'ship' ? [...newShips, at] : newShips,
  });
  return kind === 'city' ? placed : judgeRoutes(placed, kind, at);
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
  const lifted = withChanges(position, { board: liftShip(position.board, from) });
  return placePiece(withTurn(lifted, { hasMovedShip: true }), 'ship', to);
}
