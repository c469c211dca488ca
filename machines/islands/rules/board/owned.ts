/*
 * Where each colour's pieces are, so that no rule has to search the whole board for them. It is
 * worked out once for a list of pieces, which never changes, and carried on to the lists made from it.
 */
import { COLOURS } from '../vocabulary';
import type { Colour, PieceKind } from '../vocabulary';

export interface Piece {
  readonly kind: PieceKind;
  readonly colour: Colour;
}

/** A board's `buildings`, or its `links`. */
type Pieces = readonly (Piece | null)[];

/** One colour's share of them. */
export interface Owned {
  /** The corners or edges, in order. */
  readonly places: readonly number[];
  /** How many are of these kinds. The rest are settlements, or roads. */
  readonly cities: number;
  readonly ships: number;
}

const NOTHING: Owned = { places: [], cities: 0, ships: 0 };

/** By seat. */
const known = new WeakMap<Pieces, readonly Owned[]>();

/** Counts a piece in, with a `change` of 1, or out, with -1. */
function tally(owners: Owned[], { kind, colour }: Piece, at: number, change: 1 | -1): void {
  const seat = COLOURS.indexOf(colour);
  const { places, cities, ships } = owners[seat] ?? NOTHING;
  owners[seat] = {
    places: change > 0 ? withId(places, at) : places.filter((place) => place !== at),
    cities: cities + (kind === 'city' ? change : 0),
    ships: ships + (kind === 'ship' ? change : 0),
  };
}

function withId(ids: readonly number[], id: number): number[] {
  const more = ids.slice();
  addInOrder(more, id);
  return more;
}

/** Unless it is there already. For lists as short as these, this is quicker than a `Set` and a sort. */
export function addInOrder(ids: number[], id: number): void {
  let carried = id;
  for (let place = 0; place < ids.length; place += 1) {
    const here = ids[place] ?? carried;
    if (here === id) {
      return;
    }
    if (here > carried) {
      ids[place] = carried;
      carried = here;
    }
  }
  ids.push(carried);
}

function survey(pieces: Pieces): readonly Owned[] {
  const owners = COLOURS.map(() => NOTHING);
  pieces.forEach((piece, at) => piece && tally(owners, piece, at, 1));
  known.set(pieces, owners);
  return owners;
}

const ownersOf = (pieces: Pieces): readonly Owned[] => known.get(pieces) ?? survey(pieces);

export function ownedBy(pieces: Pieces, colour: Colour): Owned {
  return ownersOf(pieces)[COLOURS.indexOf(colour)] ?? NOTHING;
}

function put(pieces: (Piece | null)[], owners: Owned[], at: number, piece: Piece | null): void {
  const old = pieces[at];
  if (old) {
    tally(owners, old, at, -1);
  }
  if (piece) {
    tally(owners, piece, at, 1);
  }
  pieces[at] = piece;
}

/** Puts a piece on a place, or clears it. A piece that has moved there also leaves `from`. */
export function replacePiece(
  pieces: Pieces,
  at: number,
  piece: Piece | null,
  from?: number,
): Pieces {
  const changed = pieces.slice();
  const owners = ownersOf(pieces).slice();
  if (from !== undefined) {
    put(changed, owners, from, null);
  }
  put(changed, owners, at, piece);
  known.set(changed, owners);
  return changed;
}
