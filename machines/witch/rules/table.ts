import { seedApart, seedState } from '../../kit';
import type { GameInput, RandomState } from '../../kit';
import { isPicture } from './setup';
import type { Setup, Tile } from './setup';
import { squaresOf } from './squares';

/** A game in progress. Pairs, names, squares and seats are all referred to by number. */
export interface Table {
  readonly setup: Setup;
  readonly random: RandomState;
  /** The tile on each square. A swap moves them. */
  readonly tiles: readonly Tile[];
  /** The squares whose tiles show the other side of an unlike pair. */
  readonly twinSquares: readonly number[];
  /** Where the tiles that have been turned now lie, the latest last. */
  readonly seen: readonly number[];
  /** The squares turned in this attempt: never more than two. */
  readonly turned: readonly number[];
  /** The squares of the special tiles that have acted, which stay face up. */
  readonly spent: readonly number[];
  /** The squares that a special tile is acting on. A swap exchanges them two by two. */
  readonly targets: readonly number[];
  /** The pairs that are named and face up, the latest last. */
  readonly finished: readonly number[];
  /** The pairs that have ever been matched, named and wrongly named, so that none pays twice. */
  readonly everMatched: readonly number[];
  readonly everNamed: readonly number[];
  readonly everMisnamed: readonly number[];
  /** The pairs that a person got wrong, which are worth playing again. */
  readonly missed: readonly number[];
  /** By pair, the seat that first finished it. */
  readonly finders: readonly (number | null)[];
  /** The name that was picked last, or null if the host judged a spoken one wrong. */
  readonly guess: number | null;
  readonly seat: number;
  readonly scores: readonly number[];
  /** What the last move did to the score of whoever made it. */
  readonly gain: number;
  readonly attempts: number;
}

export function layTable({ seed, setup }: GameInput<Setup>): Table {
  return {
    setup,
    // The deal began at `seed`, and the bombs must not repeat its draws.
    random: seedState(typeof seed === 'number' ? ~seed >>> 0 : seedApart(seed, `bombs ${seed}`)),
    tiles: setup.tiles,
    twinSquares: setup.twinSquares ?? [],
    seen: [],
    turned: [],
    spent: [],
    targets: [],
    finished: [],
    everMatched: [],
    everNamed: [],
    everMisnamed: [],
    missed: [],
    finders: setup.pairs.map(() => null),
    guess: null,
    seat: 0,
    scores: Array.from({ length: setup.players }, () => 0),
    gain: 0,
    attempts: 0,
  };
}

export function isFinishedSquare(table: Table, square: number): boolean {
  const tile = table.tiles[square];
  return isPicture(tile) && table.finished.includes(tile);
}

export function coveredSquares(table: Table): number[] {
  return squaresOf(table.setup.grid.gridSize).filter(
    (square) =>
      table.tiles[square] !== 'gap' &&
      !table.turned.includes(square) &&
      !table.spent.includes(square) &&
      !isFinishedSquare(table, square),
  );
}

export function lastTurnedTile({ tiles, turned }: Table): Tile | undefined {
  return turned.map((square) => tiles[square]).at(-1);
}

/** The pair whose two tiles are turned, if they are twins. */
export function turnedPair({ tiles, turned }: Table): number | undefined {
  const [first, second] = turned.map((square) => tiles[square]);
  return isPicture(first) && first === second ? first : undefined;
}

export function isTicked({ finished, setup }: Table, name: number): boolean {
  return finished.some((pair) => setup.pairs[pair]?.name === name);
}

export function isWon({ finished, setup }: Table): boolean {
  return finished.length === setup.pairs.length;
}

export function hasNaming({ setup }: Table): boolean {
  return setup.hasNaming !== false;
}

export function nextSeat({ seat, setup }: Table): number {
  return (seat + 1) % setup.players;
}

/** The seats with the highest score. A tie is shared. */
export function winners(scores: readonly number[]): number[] {
  return [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
}

/** Adds points to a score, by default that of whoever is to move. A score never drops below 0. */
export function award(table: Table, points: number, seat = table.seat): Table {
  const before = table.scores[seat] ?? 0;
  const after = Math.max(0, before + points);
  return { ...table, scores: table.scores.with(seat, after), gain: after - before };
}
