/* Where the player whose turn it is may put a piece. */
import {
  bears,
  COLOURS,
  corners,
  edges,
  hexes,
  hexesWhere,
  isLand,
  isSea,
  piecesLike,
  placesFor,
} from './ground';
import { shownPoints } from './standings';

const SUPPLY = { road: 15, ship: 15, settlement: 5, city: 4 };

const isOwn = ({ seat }, piece, kind = piece?.kind) =>
  piece?.colour === COLOURS[seat] && piece.kind === kind;
const ownLinksAt = (game, corner, kind?) =>
  corners[corner].edges.filter((edge) => isOwn(game, game.board.links[edge], kind));
const isBesidePirate = ({ board }, edge) => edge.hexes.includes(board.pirate);

export const isRoomToSettle = ({ board }, corner) =>
  bears(board, 'settlement', corner) &&
  [corner.id, ...corner.neighbours].every((id) => !board.buildings[id]);

function isRoomToLink(game, kind, edge) {
  const { buildings, links } = game.board;
  const joinsAt = (corner) =>
    buildings[corner] ? isOwn(game, buildings[corner]) : ownLinksAt(game, corner, kind).length > 0;
  return !links[edge.id] && bears(game.board, kind, edge) && edge.corners.some(joinsAt);
}

const FITS = {
  road: (game, edge) => isRoomToLink(game, 'road', edge),
  ship: (game, edge) => isRoomToLink(game, 'ship', edge) && !isBesidePirate(game, edge),
  settlement: (game, corner) =>
    isRoomToSettle(game, corner) && ownLinksAt(game, corner.id).length > 0,
  city: (game, corner) => isOwn(game, game.board.buildings[corner.id], 'settlement'),
};

export function buildsOf(game, kind) {
  const built = piecesLike(game.board, kind).filter((piece) => isOwn(game, piece, kind));
  return placesFor(kind)
    .filter((place) => built.length < SUPPLY[kind] && FITS[kind](game, place))
    .map(({ id }) => ({ type: 'BUILD', kind, at: id }));
}

export const linksOf = (game) => [...buildsOf(game, 'road'), ...buildsOf(game, 'ship')];

/** No path here makes a loop of ships. The rulings have tests for those. */
export function sailingsOf(game) {
  const { board, turn } = game;
  const isOpenEnd = (corner) =>
    !isOwn(game, board.buildings[corner]) && ownLinksAt(game, corner, 'ship').length === 1;
  return edges
    .filter(({ id }) => isOwn(game, board.links[id], 'ship') && !turn.newShips.includes(id))
    .filter((edge) => edge.corners.some(isOpenEnd) && !isBesidePirate(game, edge))
    .flatMap(({ id: from }) =>
      buildsOf({ ...game, board: { ...board, links: board.links.with(from, null) } }, 'ship')
        .filter(({ at }) => at !== from)
        .map(({ at }) => ({ type: 'MOVE_SHIP', from, to: at })),
    );
}

/** The rivals with a building on a land hex, or a ship on a sea hex. */
export function rivalsAt({ board, players, seat }, hex) {
  const pieces = isSea(board, hex)
    ? hexes[hex].edges.map((edge) => board.links[edge]).filter((link) => link?.kind === 'ship')
    : hexes[hex].corners.map((corner) => board.buildings[corner]);
  return [...players.keys()].filter(
    (rival) => rival !== seat && pieces.some((piece) => piece?.colour === COLOURS[rival]),
  );
}

export function villainMovesOf(game) {
  const { board, house } = game;
  const isFair = (hex) => rivalsAt(game, hex).every((rival) => shownPoints(game, rival) > 2);
  function movesOnto(ground, type, from) {
    const others = hexesWhere(board, ground).filter((hex) => hex !== from);
    const allowed = house.friendlyRobber && others.some(isFair) ? others.filter(isFair) : others;
    return allowed.map((hex) => ({ type, hex }));
  }
  return [
    ...movesOnto(isLand, 'MOVE_ROBBER', board.robber),
    ...movesOnto(isSea, 'MOVE_PIRATE', board.pirate),
    ...(board.pirate === null ? [] : [{ type: 'PIRATE_TO_FRAME' }]),
  ];
}

const HARBOUR_CORNERS = { sheep: [1, 2], any: [11, 12] };

export function rateFor(game, resource) {
  const has = (harbour) =>
    HARBOUR_CORNERS[harbour]?.some((corner) => isOwn(game, game.board.buildings[corner]));
  return (has(resource) && 2) || (has('any') && 3) || 4;
}
