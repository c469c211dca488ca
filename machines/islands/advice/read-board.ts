import { changeBoard, isBuilding, isFog, isLand, isSea, takesToken } from '../rules/board/board';
import type { Board, Harbour, Tile } from '../rules/board/board';
import { hexName } from '../rules/board/cells';
import { byId, geometryOf } from '../rules/board/geometry';
import type { Cell } from '../rules/board/geometry';
import { groundSuits, piecesOn, siteOf, withPiece } from '../rules/board/pieces';
import { piecesLeft, whyNotOnCorner } from '../rules/board/placement';
import { SUPPLY } from '../rules/cards';
import { colourOf } from '../rules/position';
import type { Atlas } from './atlas';
import { RequestError } from './request';
import type { Request } from './request';

const SEA: Tile = { terrain: 'sea', number: null };

function readTiles({ hexes, fog }: Request, atlas: Atlas): (Tile | null)[] {
  const listed = new Map<number | undefined, Tile | null>();
  function lay(cell: Cell, tile: Tile | null, key: string): void {
    if (listed.has(atlas.hexAt(cell))) {
      throw new RequestError(key, `${hexName(cell)} is listed twice`);
    }
    listed.set(atlas.hexAt(cell), tile);
  }
  hexes.forEach(({ at, terrain, number = null }, index) => {
    if (number !== null && !takesToken(terrain)) {
      throw new RequestError(`hexes[${index}].number`, `${terrain} has no number`);
    }
    lay(at, { terrain, number }, `hexes[${index}].at`);
  });
  fog.forEach((cell, index) => lay(cell, null, `fog[${index}]`));
  return geometryOf(atlas.grid).hexes.map(({ id }) =>
    listed.has(id) ? (listed.get(id) ?? null) : SEA,
  );
}

function readHarbours({ harbours }: Request, atlas: Atlas, board: Board): Harbour[] {
  const read: Harbour[] = [];
  for (const [index, { at, type }] of harbours.entries()) {
    const key = `harbours[${index}].at`;
    const edge = atlas.placeAt('edge', at, key);
    const sides = edge === undefined ? [] : byId(geometryOf(board.grid).edges, edge).hexes;
    const hex =
      sides.find((each) => isLand(board, each)) ?? sides.find((each) => isFog(board, each));
    if (edge === undefined || hex === undefined || sides.every((each) => isLand(board, each))) {
      throw new RequestError(key, 'a harbour must lie between land and sea');
    }
    if (read.some((other) => other.edge === edge)) {
      throw new RequestError(key, 'there is already a harbour there');
    }
    read.push({ hex, edge, type });
  }
  return read;
}

function readVillain(
  request: Request,
  atlas: Atlas,
  board: Board,
  villain: 'robber' | 'pirate',
): number | null {
  const cell = request[villain];
  if (cell === null) {
    return null;
  }
  const hex = atlas.hexAt(cell);
  const [suits, ground] = villain === 'robber' ? [isLand, 'land'] : [isSea, 'sea'];
  if (hex === undefined || !suits(board, hex)) {
    throw new RequestError(villain, `${hexName(cell)} is not ${ground}`);
  }
  return hex;
}

/** It need not be joined to the rest, since a rival's settlement or a ship's move can part them. */
function withPieceRead(
  board: Board,
  { seat, kind, at }: Request['pieces'][number],
  atlas: Atlas,
  key: string,
): Board {
  const [site, colour] = [siteOf(kind), colourOf(seat)];
  const id = atlas.placeAt(site, at, `${key}.at`);
  if (kind === 'ship' && !board.hasShips) {
    throw new RequestError(`${key}.kind`, 'it is a ship, and ships is false');
  }
  if (id === undefined || !groundSuits(board, kind, id)) {
    throw new RequestError(`${key}.at`, `a ${kind} must touch ${kind === 'ship' ? 'sea' : 'land'}`);
  }
  if (piecesOn(board, site)[id]) {
    throw new RequestError(`${key}.at`, 'there is already a piece there');
  }
  if (isBuilding(kind) && whyNotOnCorner(board, id) === 'tooClose') {
    throw new RequestError(`${key}.at`, 'there is a building on the next corner');
  }
  if (piecesLeft(board, colour, kind) === 0) {
    throw new RequestError(
      key,
      `seat ${seat} already has all ${SUPPLY[kind]} of its ${kind} pieces`,
    );
  }
  return withPiece(board, site, id, { kind, colour });
}

export function readBoard(request: Request, atlas: Atlas): Board {
  const { corners, edges } = geometryOf(atlas.grid);
  const bare: Board = {
    grid: atlas.grid,
    hasShips: request.ships,
    harbours: [],
    tiles: readTiles(request, atlas),
    fogTerrains: [],
    fogTokens: [],
    buildings: corners.map(() => null),
    links: edges.map(() => null),
    robber: null,
    pirate: null,
    rules: [],
  };
  return request.pieces.reduce(
    (board, piece, index) => withPieceRead(board, piece, atlas, `pieces[${index}]`),
    changeBoard(bare, {
      harbours: readHarbours(request, atlas, bare),
      robber: readVillain(request, atlas, bare, 'robber'),
      pirate: readVillain(request, atlas, bare, 'pirate'),
    }),
  );
}
