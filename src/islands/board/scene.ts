import { dequal } from 'dequal';
import { geometryOf, marksOf, openHarbours } from '../../../machines/islands';
import type { Board, Colour, PieceKind, RuleMark, Site, Tile } from '../../../machines/islands';

/** What can be seen of a board. It has no stacks, so nothing that draws it can leak them. */
export interface Scene extends Pick<
  Board,
  'grid' | 'tiles' | 'harbours' | 'buildings' | 'links' | 'robber' | 'pirate'
> {
  readonly ruleMarks: readonly RuleMark[];
  /** Hexes that the fog is drifting off. */
  readonly lifting: readonly number[];
  readonly glowing: readonly number[];
}

export function sceneOf(board: Board): Scene {
  const { grid, tiles, buildings, links, robber, pirate } = board;
  const harbours = openHarbours(board);
  return {
    grid,
    tiles,
    harbours,
    buildings,
    links,
    robber,
    pirate,
    ruleMarks: marksOf(board),
    lifting: [],
    glowing: [],
  };
}

function isSamePart(one: unknown, other: unknown): boolean {
  return Array.isArray(one) && Array.isArray(other)
    ? one.length === other.length && one.every((each, index) => dequal(each, other[index]))
    : one === other;
}

/** Most moves leave the board as it was, and then nothing on it has to be looked at again. */
export function isSameScene(one: Scene, other: Scene): boolean {
  const parts = new Map(Object.entries(other));
  return Object.entries(one).every(([name, part]) => isSamePart(part, parts.get(name)));
}

export interface Place {
  readonly site: Site | 'hex';
  readonly id: number;
}

/** What a lit spot shows of the outcome, under the pointer or the keyboard's cursor. */
export type Preview =
  | { readonly kind: PieceKind; readonly colour: Colour }
  | { readonly kind: 'reveal' | 'remove' | 'lift' | 'robber' | 'pirate' | 'harbour' };

export interface Spot extends Place {
  readonly name: string;
  /** Only a spot with a preview is lit, and can be clicked. */
  readonly preview: Preview | null;
  /** Whether a piece stands here. */
  readonly isTaken?: boolean;
  /** The hexes that a building here would draw on, shown with its preview. */
  readonly yields?: readonly Tile[];
}

/** A place that is pointed out, with a word or two. */
export interface Mark {
  readonly place: Place;
  readonly text: string;
}

/** A place where a player has just done something. */
export interface Trace {
  readonly place: Place;
  readonly colour: Colour;
}

export const keyOf = ({ site, id }: Place): string => `${site}-${id}`;

/** Spots by their keys. One that has not changed stays the same object, and is not drawn again. */
export function indexSpots(
  spots: readonly Spot[],
  before?: ReadonlyMap<string, Spot>,
): Map<string, Spot> {
  return new Map(
    spots.map((spot) => {
      const old = before?.get(keyOf(spot));
      return [keyOf(spot), old && JSON.stringify(old) === JSON.stringify(spot) ? old : spot];
    }),
  );
}

/** Hexes, then edges, then corners, so that the smaller spots lie over the larger. */
export function placesOn(grid: string): Place[] {
  const { hexes, corners, edges } = geometryOf(grid);
  return [
    hexes.map(({ id }): Place => ({ site: 'hex', id })),
    edges.map(({ id }): Place => ({ site: 'edge', id })),
    corners.map(({ id }): Place => ({ site: 'corner', id })),
  ].flat();
}
