/* Where a piece may stand. What it costs, and when it may be built, are decided elsewhere. */
import { belongsTo, isFog } from './board';
import type { Board } from './board';
import { SUPPLY } from '../cards';
import { byId, geometryOf } from './geometry';
import { addInOrder, ownedBy } from './owned';
import { groundSuits, piecesOn, siteOf } from './pieces';
import type { BrokenRule } from '../refusal';
import { whyNotSettled } from '../special/special-rules';
import type { Colour, PieceKind } from '../vocabulary';

export const LINK_KINDS = ['road', 'ship'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** For lists as short as these, this is quicker than a `Set`. */
function addNew(ids: number[], more: readonly number[]): void {
  for (const id of more) {
    if (!ids.includes(id)) {
      ids.push(id);
    }
  }
}

export function piecesLeft(
  board: Pick<Board, 'buildings' | 'links'>,
  colour: Colour,
  kind: PieceKind,
): number {
  const { places, cities, ships } = ownedBy(piecesOn(board, siteOf(kind)), colour);
  const laid = kind === 'city' ? cities : kind === 'ship' ? ships : places.length - cities - ships;
  return SUPPLY[kind] - laid;
}

export function isBesidePirate({ grid, pirate }: Board, edge: number): boolean {
  return pirate !== null && byId(geometryOf(grid).edges, edge).hexes.some((hex) => hex === pirate);
}

/**
 * Whether a road or a ship may start from a corner, not counting a piece that is `lifted`. The two
 * kinds join only at a building.
 */
export function leadsOn(
  board: Board,
  colour: Colour,
  kind: LinkKind,
  corner: number,
  lifted = -1,
): boolean {
  const building = board.buildings[corner];
  if (building) {
    return building.colour === colour;
  }
  for (const edge of byId(geometryOf(board.grid).corners, corner).edges) {
    const link = board.links[edge];
    if (link && link.colour === colour && link.kind === kind && edge !== lifted) {
      return true;
    }
  }
  return false;
}

/** Why an edge could not take a road or a ship, whoever's pieces led there. */
export function whyNotOnEdge(board: Board, kind: LinkKind, edge: number): BrokenRule | undefined {
  if (board.links[edge] !== null) {
    return board.links[edge] ? 'edgeTaken' : 'noSuchEdge';
  }
  if (kind === 'ship' && !board.hasShips) {
    return 'noShips';
  }
  if (!groundSuits(board, kind, edge)) {
    return kind === 'ship' ? 'shipNeedsSea' : 'roadNeedsLand';
  }
  return kind === 'ship' && isBesidePirate(board, edge) ? 'pirateBarsEdge' : undefined;
}

export function whyNotLink(
  board: Board,
  colour: Colour,
  kind: LinkKind,
  edge: number,
): BrokenRule | undefined {
  const ends = geometryOf(board.grid).edges[edge]?.corners;
  if (ends && !leadsOn(board, colour, kind, ends[0]) && !leadsOn(board, colour, kind, ends[1])) {
    return kind === 'ship' ? 'shipNotJoined' : 'roadNotJoined';
  }
  return whyNotOnEdge(board, kind, edge);
}

/** Why a corner could not take a settlement, whoever's pieces led there. */
export function whyNotOnCorner(board: Board, corner: number): BrokenRule | undefined {
  if (board.buildings[corner] !== null) {
    return board.buildings[corner] ? 'cornerTaken' : 'noSuchCorner';
  }
  if (
    byId(geometryOf(board.grid).corners, corner).neighbours.some((other) => board.buildings[other])
  ) {
    return 'tooClose';
  }
  return groundSuits(board, 'settlement', corner)
    ? whyNotSettled(board, corner)
    : 'settlementNeedsLand';
}

export function whyNotPlace(
  board: Board,
  colour: Colour,
  kind: PieceKind,
  at: number,
): BrokenRule | undefined {
  if (kind === 'city') {
    const there = board.buildings[at];
    return there?.kind === 'settlement' && there.colour === colour
      ? undefined
      : 'cityNeedsSettlement';
  }
  if (kind !== 'settlement') {
    return whyNotLink(board, colour, kind, at);
  }
  const edges = geometryOf(board.grid).corners[at]?.edges;
  const isCutOff = edges?.every((edge) => !belongsTo(board.links[edge], colour));
  return isCutOff ? 'settlementNotJoined' : whyNotOnCorner(board, at);
}

/** The corners that a colour's pieces stand on or reach. All that it builds next must touch one. */
export function networkOf(board: Board, colour: Colour): number[] {
  const { edges } = geometryOf(board.grid);
  const network = ownedBy(board.buildings, colour).places.slice();
  for (const edge of ownedBy(board.links, colour).places) {
    addNew(network, byId(edges, edge).corners);
  }
  return network;
}

function settlementSites(board: Board, colour: Colour): number[] {
  const { edges } = geometryOf(board.grid);
  const sites: number[] = [];
  for (const edge of ownedBy(board.links, colour).places) {
    for (const corner of byId(edges, edge).corners) {
      if (whyNotOnCorner(board, corner) === undefined) {
        addInOrder(sites, corner);
      }
    }
  }
  return sites;
}

function linkSites(board: Board, colour: Colour, kind: LinkKind): number[] {
  const { corners, edges } = geometryOf(board.grid);
  const sites: number[] = [];

  function addFrom(corner: number): void {
    for (const edge of byId(corners, corner).edges) {
      if (whyNotOnEdge(board, kind, edge) === undefined) {
        addInOrder(sites, edge);
      }
    }
  }

  for (const corner of ownedBy(board.buildings, colour).places) {
    addFrom(corner);
  }
  for (const edge of ownedBy(board.links, colour).places) {
    if (board.links[edge]?.kind === kind) {
      for (const corner of byId(edges, edge).corners) {
        if (!board.buildings[corner]) {
          addFrom(corner);
        }
      }
    }
  }
  return sites;
}

/**
 * The corners or edges where a piece could go, in order, whatever is left of its supply. They are
 * those that `whyNotPlace` allows, found by working outward from the colour's pieces.
 */
export function sitesFor(board: Board, colour: Colour, kind: PieceKind): number[] {
  if (kind === 'city') {
    const { places } = ownedBy(board.buildings, colour);
    return places.filter((corner) => board.buildings[corner]?.kind === 'settlement');
  }
  return kind === 'settlement' ? settlementSites(board, colour) : linkSites(board, colour, kind);
}

/** The same, but none if the supply has run out. */
export function placesFor(board: Board, colour: Colour, kind: PieceKind): number[] {
  const hasPiece = (kind !== 'ship' || board.hasShips) && piecesLeft(board, colour, kind) > 0;
  return hasPiece ? sitesFor(board, colour, kind) : [];
}

export function fogAt(board: Board, edge: number): number[] {
  const { edges, corners } = geometryOf(board.grid);
  const fog: number[] = [];
  for (const corner of byId(edges, edge).corners) {
    for (const hex of byId(corners, corner).hexes) {
      if (isFog(board, hex) && !fog.includes(hex)) {
        fog.push(hex);
      }
    }
  }
  return fog;
}
