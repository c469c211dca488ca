import { hasTag, isIn, viewBasics } from '../kit';
import type { Seat, Snapshot, StatePath, View } from '../kit';
import { movesOn } from './bots/view';
import { witchMachine } from './charts/witch.machine';
import type { Move } from './rules/moves';
import { isPicture } from './rules/setup';
import type { Grid, Setup, Special } from './rules/setup';
import { squaresOf } from './rules/squares';
import {
  coveredSquares,
  hasNaming,
  isFinishedSquare,
  isTicked,
  isWon,
  nextSeat,
} from './rules/table';
import type { Table } from './rules/table';

/** The states that play rests in. */
const PHASES = [
  'flip.first',
  'flip.second',
  'match.kept',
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
  /** Twins that look the same have the same number. Unlike ones have none, as it would give them away. */
  readonly pair: number | null;
  /** Within the theme's folder. */
  readonly path: string;
  /** What it looks like, if the theme says. */
  readonly altText: string | null;
  /** Only where there is no `altText`: its character's clue, for a player who cannot see it. */
  readonly clue: string | null;
  /** Only once a player has given it. */
  readonly name: string | null;
}

export interface WordFace {
  readonly kind: 'word';
  readonly text: string;
  readonly isFound: boolean;
}

export type Face = PictureFace | WordFace | { readonly kind: Special };

export interface SquareView {
  /** Whether its tile is yet to be turned. It still is while a peek shows its face. */
  readonly isCovered: boolean;
  /** Whether no tile lies here. */
  readonly isGap: boolean;
  readonly face: Face | null;
}

export interface Character {
  readonly name: string;
  readonly description: string;
}

/** A whole pair, once it is no secret. */
export interface PairView extends Character {
  /** Its picture, if it has one. */
  readonly path?: string;
  /** In a pair of words, what goes with the name. */
  readonly match?: string;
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
  readonly hasNaming: boolean;
  readonly isPractice: boolean;
  /** Empty if no name is ever asked. */
  readonly names: readonly (Character & { readonly isTicked: boolean })[];
  /** The place in `names` of the name that was picked last. */
  readonly guess: number | null;
  /** The finished pairs, the latest last. */
  readonly named: readonly PairView[];
  /** Once the game is over: the pairs that a person got wrong, and those that nobody found. */
  readonly missed: readonly PairView[];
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

export function pairViewOf({ setup }: Table, pair: number): PairView {
  const { name, description, path, twin } = pairOf(setup, pair);
  return path === undefined
    ? { name, description, match: twin?.text }
    : { name, description, path };
}

function faceOn(table: Table, square: number): Face | null {
  const tile = table.tiles[square];
  if (!isPicture(tile)) {
    return tile && tile !== 'gap' ? { kind: tile } : null;
  }
  const pair = pairOf(table.setup, tile);
  const { name, description, twin } = pair;
  const { path, altText, text = '' } = twin && table.twinSquares.includes(square) ? twin : pair;
  const isFound = isFinishedSquare(table, square);
  if (path === undefined) {
    return { kind: 'word', text, isFound };
  }
  return {
    kind: 'picture',
    pair: twin ? null : tile,
    path,
    altText: altText ?? null,
    // Two unlike pictures share their clue, which would give them away.
    clue: altText === undefined && twin?.path === undefined ? description : null,
    name: isFound ? name : null,
  };
}

function squaresIn(table: Table, phase: Phase): SquareView[] {
  const covered = coveredSquares(table);
  const peeked = phase === 'bonus.peeking' ? table.targets : [];
  return squaresOf(table.setup.grid.gridSize).map((square) => {
    const isCovered = covered.includes(square);
    const isShown = !isCovered || peeked.includes(square);
    const isGap = table.tiles[square] === 'gap';
    return { isCovered, isGap, face: isShown ? faceOn(table, square) : null };
  });
}

function openMoves(snapshot: Snapshot<Table>): Move[] {
  const table = snapshot.context;
  const isAsking = isIn(snapshot, witchMachine, 'identify.asking');
  const takesFlip = hasTag(snapshot, witchMachine, 'takesFlip') && !isWon(table);
  return isAsking || takesFlip ? movesOn(table, isAsking) : [];
}

function seatOf({ playerNames, bots }: Setup, seat: number): Seat {
  const bot = bots?.[seat];
  const name = playerNames?.[seat] ?? (bot ? 'Bot' : `Player ${seat + 1}`);
  return bot ? { name, bot } : { name };
}

function missedPairs({ setup, missed, everNamed }: Table): number[] {
  return [...setup.pairs.keys()].filter(
    (pair) => missed.includes(pair) || !everNamed.includes(pair),
  );
}

export function viewFor(snapshot: Snapshot<Table>, seat: number | null): WitchView {
  const table = snapshot.context;
  const { setup } = table;
  const {
    id,
    title,
    question,
    colours,
    lettering,
    look,
    hasOnlyWords,
    art,
    characterCount,
    levels,
  } = setup.theme;
  const phase = phaseOf(snapshot);
  const moves = openMoves(snapshot);
  // A flip that cuts short the last pause of a turn is the next player's first.
  const mover = hasTag(snapshot, witchMachine, 'endsTurn') ? nextSeat(table) : table.seat;
  const isActing = isIn(snapshot, witchMachine, 'bonus') || isIn(snapshot, witchMachine, 'bomb');

  return {
    ...viewBasics(snapshot, seat),
    seats: table.scores.map((_, each) => seatOf(setup, each)),
    toMove: moves.length > 0 ? [mover] : [],
    turn: table.seat,
    hasHiddenHands: false,
    moves: seat === mover ? moves : [],
    phase,
    theme: {
      id,
      title,
      question,
      colours,
      lettering,
      look,
      hasOnlyWords,
      art,
      characterCount,
      levels,
    },
    level: setup.level,
    grid: setup.grid,
    pairCount: setup.pairs.length,
    squares: squaresIn(table, phase),
    turned: table.turned,
    acting: isActing ? (table.spent.at(-1) ?? null) : null,
    targets: table.targets,
    hasNaming: hasNaming(table),
    isPractice: setup.isPractice ?? false,
    names: (hasNaming(table) ? setup.names : []).map(({ name, description }, place) => ({
      name,
      description,
      isTicked: isTicked(table, place),
    })),
    guess: table.guess,
    named: table.finished.map((pair) => pairViewOf(table, pair)),
    missed: phase === 'won' ? missedPairs(table).map((pair) => pairViewOf(table, pair)) : [],
    isWon: isWon(table),
    scores: table.scores,
    gain: table.gain,
    attempts: table.attempts,
  };
}
