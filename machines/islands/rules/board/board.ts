import type { Copy } from '../replaced';
import type { Colour, HarbourType, PieceKind, Terrain } from '../vocabulary';
import { ownedBy } from './owned';
import type { Piece } from './owned';

export type { Piece };

export const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12] as const;

export interface Tile {
  readonly terrain: Terrain;
  /** Null on sea, desert and closed land. */
  readonly number: number | null;
}

export interface Harbour {
  /** The hex on its landward side. */
  readonly hex: number;
  readonly edge: number;
  readonly type: HarbourType;
}

/** A special rule as it stands. Each rule in `../special/` adds its own fields. */
export interface LaidRule {
  readonly name: string;
}

/** All that lies on the table, as JSON. Hexes, corners and edges are ids of `geometryOf(grid)`. */
export interface Board {
  readonly grid: string;
  readonly hasShips: boolean;
  readonly harbours: readonly Harbour[];
  /** For each hex; null under fog. */
  readonly tiles: readonly (Tile | null)[];
  /** What the fog will give, next first. No hex has a face until it is revealed. */
  readonly fogTerrains: readonly Terrain[];
  readonly fogTokens: readonly number[];
  /** For each corner. */
  readonly buildings: readonly (Piece | null)[];
  /** For each edge: a road or a ship. */
  readonly links: readonly (Piece | null)[];
  readonly robber: number | null;
  /** Null on the frame. */
  readonly pirate: number | null;
  readonly rules: readonly LaidRule[];
}

/** It names every field, for the reason that `position.ts` gives. */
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
    rules: board.rules,
  };
}

export function changeBoard(board: Board, changes: Partial<Board>): Board {
  return Object.assign(copyBoard(board), changes);
}

export function hasRule(board: Board, name: string): boolean {
  return board.rules.some((rule) => rule.name === name);
}

export function withRule<State extends LaidRule>(board: Board, state: State): Board {
  const rules = board.rules.map((rule) => (rule.name === state.name ? state : rule));
  return changeBoard(board, { rules });
}

export function takesToken(terrain: Terrain): boolean {
  return terrain !== 'sea' && terrain !== 'desert';
}

/** The two likeliest numbers, which are printed in red. */
export function isRed(number: number | null): boolean {
  return number === 6 || number === 8;
}

export function isFog(board: Board, hex: number): boolean {
  return board.tiles[hex] === null;
}

export function isSea(board: Board, hex: number): boolean {
  const tile = board.tiles[hex];
  return tile ? tile.terrain === 'sea' : false;
}

export function isLand(board: Board, hex: number): boolean {
  const tile = board.tiles[hex];
  return tile ? tile.terrain !== 'sea' : false;
}

/** Where there are ships, the pirate may also begin off the board. */
export function hasPirate(board: Board): boolean {
  return board.hasShips || board.pirate !== null;
}

/** `piece?.colour === colour` says the same, but V8 cannot then compare the two as plain pointers. */
export function belongsTo(piece: Piece | null | undefined, colour: Colour): boolean {
  return piece ? piece.colour === colour : false;
}

export function isBuilding(kind: PieceKind): boolean {
  return kind === 'settlement' || kind === 'city';
}

/** A settlement counts once and a city twice, in cards as in points. */
export function sizeOf(building: Piece): number {
  return building.kind === 'city' ? 2 : 1;
}

export function buildingPoints(board: Board, colour: Colour): number {
  const { places, cities } = ownedBy(board.buildings, colour);
  return places.length + cities;
}
