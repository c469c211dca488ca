/* What a board shows, in either mode. The map of which hexes, corners and edges touch is all that is borrowed. */
import { geometryOf } from '../../../../machines/islands';
import { coveTable } from '../cove';

export const { hexes, corners, edges } = geometryOf(coveTable.scenario.grid);
export const COLOURS = ['red', 'blue', 'white', 'orange'];

export const bareBoard = ({ tiles, fogTerrains, fogTokens }) => ({
  tiles,
  fogTerrains,
  fogTokens,
  buildings: corners.map(() => null),
  links: edges.map(() => null),
  robber: null,
  pirate: null,
});

export const isFog = (board, hex) => board.tiles[hex] === null;
export const isSea = (board, hex) => board.tiles[hex]?.terrain === 'sea';
export const isLand = (board, hex) => !isFog(board, hex) && !isSea(board, hex);
export const hexesWhere = (board, is) => hexes.map(({ id }) => id).filter((id) => is(board, id));

export const isBuilding = (kind) => kind === 'settlement' || kind === 'city';
export const placesFor = (kind) => (isBuilding(kind) ? corners : edges);
export const piecesLike = (board, kind) => (isBuilding(kind) ? board.buildings : board.links);
export const sizeOf = ({ kind }) => (kind === 'city' ? 2 : 1);

/** A ship needs sea on a side, which is what lies off the grid. All else needs land. */
export function bears(board, kind, place) {
  const isBeside = (is) => place.hexes.some((hex) => is(board, hex));
  return kind === 'ship'
    ? isBeside(isSea) || (place.hexes.length === 1 && !isBeside(isFog))
    : isBeside(isLand);
}

export function turnUp(board, hex) {
  const terrain = board.fogTerrains.shift();
  const number = ['sea', 'desert'].includes(terrain) ? null : board.fogTokens.shift();
  board.tiles[hex] = { terrain, number };
}

/** One item for each card that a roll is worth. */
export function yieldOf(board, total) {
  return hexes
    .filter(({ id }) => board.tiles[id]?.number === total && id !== board.robber)
    .flatMap((hex) =>
      hex.corners
        .flatMap((corner) => board.buildings[corner] ?? [])
        .flatMap((building) =>
          Array(sizeOf(building)).fill({
            colour: building.colour,
            good: board.tiles[hex.id].terrain,
          }),
        ),
    );
}
