/* Where a piece may stand. What it costs, and when it may be built, are decided elsewhere. */
import { belongsTo, isBuilding } from './board';
import type { Board } from './board';
import { SUPPLY } from '../cards';
import { byId, geometryOf } from './geometry';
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
  const pieces = piecesOn(board, siteOf(kind));
  let left = SUPPLY[kind];
  for (let at = 0; at < pieces.length; at += 1) {
    const piece = pieces[at];
    left -= piece && piece.kind === kind && piece.colour === colour ? 1 : 0;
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
    (edge) => belongsTo(board.links[edge], colour) && board.links[edge]?.kind === kind,
  );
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
  const network: number[] = [];
  for (let corner = 0; corner < board.buildings.length; corner += 1) {
    if (belongsTo(board.buildings[corner], colour)) {
      network.push(corner);
    }
  }
  for (let edge = 0; edge < board.links.length; edge += 1) {
    if (belongsTo(board.links[edge], colour)) {
      addNew(network, byId(edges, edge).corners);
    }
  }
  return network;
}

/** The corners or edges where a piece could go, in order, whatever is left of its supply. */
export function sitesFor(board: Board, colour: Colour, kind: PieceKind): number[] {
  const { corners } = geometryOf(board.grid);
  const nearby: number[] = [];
  for (const corner of networkOf(board, colour)) {
    addNew(nearby, isBuilding(kind) ? [corner] : byId(corners, corner).edges);
  }
  return nearby
    .filter((at) => whyNotPlace(board, colour, kind, at) === undefined)
    .sort((one, other) => one - other);
}

/** The same, but none if the supply has run out. */
export function placesFor(board: Board, colour: Colour, kind: PieceKind): number[] {
  const hasPiece = (kind !== 'ship' || board.hasShips) && piecesLeft(board, colour, kind) > 0;
  return hasPiece ? sitesFor(board, colour, kind) : [];
}

export function fogAt(board: Board, edge: number): number[] {
  const { edges, corners } = geometryOf(board.grid);
  const hexes: number[] = [];
  for (const corner of byId(edges, edge).corners) {
    addNew(hexes, byId(corners, corner).hexes);
  }
  return hexes.filter((hex) => board.tiles[hex] === null);
}
