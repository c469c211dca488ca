import { hasTag, isIn, viewBasics } from '../kit';
import type { Snapshot, StatePath, View } from '../kit';
import { witchMachine } from './charts/witch.machine';
import type { Move } from './rules/moves';
import { isPicture } from './rules/setup';
import type { Grid, Setup, Special } from './rules/setup';
import { squaresOf } from './rules/squares';
import { coveredSquares, isFinishedSquare, isTicked, isWon, nextSeat } from './rules/table';
import type { Table } from './rules/table';

/** The states that play rests in. */
const PHASES = [
  'flip.first',
  'flip.second',
  'match.unlike',
  'identify.asking',
  'identify.right',
  'identify.wrong',
  'bonus.peeking',
  'bonus.fizzling',
  'bomb.swapping',
  'bomb.redoing',
  'bomb.fizzling',
  'won',
] as const satisfies readonly StatePath<typeof witchMachine>[];
export type Phase = (typeof PHASES)[number];

export interface PictureFace {
  readonly kind: 'picture';
  /** Twins have the same number, which says nothing else about them. */
  readonly pair: number;
  /** Within the theme's folder. */
  readonly path: string;
  /** What it looks like, if the theme says. */
  readonly altText: string | null;
  /** Only where there is no `altText`: its character's clue, for a player who cannot see it. */
  readonly clue: string | null;
  /** Only once a player has given it. */
  readonly name: string | null;
}

export type Face = PictureFace | { readonly kind: Special };

export interface SquareView {
  /** Whether its tile is yet to be turned. It still is while a peek shows its face. */
  readonly isCovered: boolean;
  readonly face: Face | null;
}

export interface Character {
  readonly name: string;
  readonly description: string;
}

/** All seats see the same, apart from `moves`. What a player saw earlier is for them to remember. */
export interface WitchView extends View<Move> {
  readonly turn: number;
  readonly phase: Phase;
  readonly theme: Setup['theme'];
  readonly level: string;
  readonly grid: Grid;
  /** Which characters the pairs show is secret, since some of the names are decoys. */
  readonly pairCount: number;
  readonly squares: readonly SquareView[];
  /** The squares turned in this attempt. */
  readonly turned: readonly number[];
  /** The square of the special tile that is acting, and the squares that it acts on. */
  readonly acting: number | null;
  readonly targets: readonly number[];
  readonly names: readonly (Character & { readonly isTicked: boolean })[];
  /** The place in `names` of the name that was picked last. */
  readonly guess: number | null;
  /** The finished pairs, the latest last. */
  readonly named: readonly (Character & { readonly path: string })[];
  /** True from the last right name on, which is a pause before the phase `won`. */
  readonly isWon: boolean;
  readonly scores: readonly number[];
  /** What the last move did to the score of whoever made it. */
  readonly gain: number;
  readonly attempts: number;
}

function phaseOf(snapshot: Snapshot<Table>): Phase {
  const phase = PHASES.find((path) => isIn(snapshot, witchMachine, path));
  if (!phase) {
    throw new Error(`No phase is listed for the state ${JSON.stringify(snapshot.value)}.`);
  }
  return phase;
}

function pairOf(
  { pairs, names }: Setup,
  pair: number,
): Character & Omit<Setup['pairs'][0], 'name'> {
  const picture = pairs[pair];
  const character = picture && names[picture.name];
  if (!character) {
    throw new RangeError(`There is no pair ${pair}.`);
  }
  return { ...picture, ...character };
}

function faceOn(table: Table, square: number): Face | null {
  const tile = table.tiles[square];
  if (!isPicture(tile)) {
    return tile ? { kind: tile } : null;
  }
  const { path, altText, name, description } = pairOf(table.setup, tile);
  return {
    kind: 'picture',
    pair: tile,
    path,
    altText: altText ?? null,
    clue: altText === undefined ? description : null,
    name: isFinishedSquare(table, square) ? name : null,
  };
}

function squaresIn(table: Table, phase: Phase): SquareView[] {
  const covered = coveredSquares(table);
  const peeked = phase === 'bonus.peeking' ? table.targets : [];
  return squaresOf(table.setup.grid.gridSize).map((square) => {
    const isCovered = covered.includes(square);
    const isShown = !isCovered || peeked.includes(square);
    return { isCovered, face: isShown ? faceOn(table, square) : null };
  });
}

function openMoves(snapshot: Snapshot<Table>): Move[] {
  const table = snapshot.context;
  if (isIn(snapshot, witchMachine, 'identify.asking')) {
    const unticked = [...table.setup.names.keys()].filter((name) => !isTicked(table, name));
    return unticked.map((name) => ({ type: 'NAME', name }));
  }
  return hasTag(snapshot, witchMachine, 'takesFlip') && !isWon(table)
    ? coveredSquares(table).map((square) => ({ type: 'FLIP', square }))
    : [];
}

export function viewFor(snapshot: Snapshot<Table>, seat: number | null): WitchView {
  const table = snapshot.context;
  const { setup } = table;
  const { id, title, question, colours, lettering, art, characterCount, levels } = setup.theme;
  const phase = phaseOf(snapshot);
  const moves = openMoves(snapshot);
  // A flip that cuts short the last pause of a turn is the next player's first.
  const mover = hasTag(snapshot, witchMachine, 'endsTurn') ? nextSeat(table) : table.seat;
  const isActing = isIn(snapshot, witchMachine, 'bonus') || isIn(snapshot, witchMachine, 'bomb');

  return {
    ...viewBasics(snapshot, seat),
    seats: table.scores.map((_, each) => ({
      name: setup.playerNames?.[each] ?? `Player ${each + 1}`,
    })),
    toMove: moves.length > 0 ? [mover] : [],
    turn: table.seat,
    hasHiddenHands: false,
    moves: seat === mover ? moves : [],
    phase,
    theme: { id, title, question, colours, lettering, art, characterCount, levels },
    level: setup.level,
    grid: setup.grid,
    pairCount: setup.pairs.length,
    squares: squaresIn(table, phase),
    turned: table.turned,
    acting: isActing ? (table.spent.at(-1) ?? null) : null,
    targets: table.targets,
    names: setup.names.map(({ name, description }, place) => ({
      name,
      description,
      isTicked: isTicked(table, place),
    })),
    guess: table.guess,
    named: table.finished.map((pair) => {
      const { name, description, path } = pairOf(setup, pair);
      return { name, description, path };
    }),
    isWon: isWon(table),
    scores: table.scores,
    gain: table.gain,
    attempts: table.attempts,
  };
}
