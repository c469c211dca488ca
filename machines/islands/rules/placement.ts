/* Where a piece may stand. What it costs, and when it may be built, are decided elsewhere. */
import { isBuilding } from './board';
import type { Board } from './board';
import { SUPPLY } from './cards';
import { byId, geometryOf } from './geometry';
import { groundSuits, piecesOn, siteOf } from './pieces';
import type { Colour, PieceKind } from './vocabulary';

export const LINK_KINDS = ['road', 'ship'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export function piecesLeft(
  board: Pick<Board, 'buildings' | 'links'>,
  colour: Colour,
  kind: PieceKind,
): number {
  let left = SUPPLY[kind];
  for (const piece of piecesOn(board, siteOf(kind))) {
    left -= piece?.kind === kind && piece.colour === colour ? 1 : 0;
  }
  return left;
}

export function isBesidePirate(board: Board, edge: number): boolean {
  return (
    board.pirate !== null && byId(geometryOf(board.grid).edges, edge).hexes.includes(board.pirate)
  );
}

/** Whether a road or a ship may start from a corner. The two kinds join only at a building. */
export function leadsOn(board: Board, colour: Colour, kind: LinkKind, corner: number): boolean {
  const building = board.buildings[corner];
  if (building) {
    return building.colour === colour;
  }
  return byId(geometryOf(board.grid).corners, corner).edges.some(
    (edge) => board.links[edge]?.colour === colour && board.links[edge].kind === kind,
  );
}

/** Why an edge could not take a road or a ship, whoever's pieces led there. */
export function whyNotOnEdge(board: Board, kind: LinkKind, edge: number): string | undefined {
  if (board.links[edge] !== null) {
    return board.links[edge] ? 'That edge is taken.' : 'There is no such edge.';
  }
  if (kind === 'ship' && !board.hasShips) {
    return 'This scenario has no ships.';
  }
  if (!groundSuits(board, kind, edge)) {
    return kind === 'ship' ? 'A ship needs sea on one side.' : 'A road needs land on one side.';
  }
  return kind === 'ship' && isBesidePirate(board, edge) ? 'The pirate bars that edge.' : undefined;
}

export function whyNotLink(
  board: Board,
  colour: Colour,
  kind: LinkKind,
  edge: number,
): string | undefined {
  const ends = geometryOf(board.grid).edges[edge]?.corners;
  if (ends && !leadsOn(board, colour, kind, ends[0]) && !leadsOn(board, colour, kind, ends[1])) {
    return kind === 'ship'
      ? "A ship must join your ship or building, and not through a rival's building."
      : "A road must join your road or building, and not through a rival's building.";
  }
  return whyNotOnEdge(board, kind, edge);
}

/** Why a corner could not take a settlement, whoever's pieces led there. */
export function whyNotOnCorner(board: Board, corner: number): string | undefined {
  if (board.buildings[corner] !== null) {
    return board.buildings[corner] ? 'That corner is taken.' : 'There is no such corner.';
  }
  if (
    byId(geometryOf(board.grid).corners, corner).neighbours.some((other) => board.buildings[other])
  ) {
    return 'Settlements stand at least two edges apart.';
  }
  return groundSuits(board, 'settlement', corner) ? undefined : 'A settlement needs face-up land.';
}

export function whyNotPlace(
  board: Board,
  colour: Colour,
  kind: PieceKind,
  at: number,
): string | undefined {
  if (kind === 'city') {
    const there = board.buildings[at];
    return there?.kind === 'settlement' && there.colour === colour
      ? undefined
      : 'A city replaces one of your settlements.';
  }
  if (kind !== 'settlement') {
    return whyNotLink(board, colour, kind, at);
  }
  const edges = geometryOf(board.grid).corners[at]?.edges;
  const isCutOff = edges?.every((edge) => board.links[edge]?.colour !== colour);
  return isCutOff ? 'A settlement must stand on your road or ship.' : whyNotOnCorner(board, at);
}

/** The corners or edges where a piece could go. None if its supply has run out. */
export function placesFor(board: Board, colour: Colour, kind: PieceKind): number[] {
  if (piecesLeft(board, colour, kind) === 0 || (kind === 'ship' && !board.hasShips)) {
    return [];
  }
  const count = isBuilding(kind) ? board.buildings.length : board.links.length;
  const places: number[] = [];
  for (let at = 0; at < count; at += 1) {
    if (whyNotPlace(board, colour, kind, at) === undefined) {
      places.push(at);
    }
  }
  return places;
}

export function fogAt(board: Board, edge: number): number[] {
  const { edges, corners } = geometryOf(board.grid);
  const hexes = byId(edges, edge).corners.flatMap((corner) => byId(corners, corner).hexes);
  return [...new Set(hexes)].filter((hex) => board.tiles[hex] === null);
}
