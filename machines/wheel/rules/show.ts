import type { Seed } from '../../kit';
import { openRound } from './opening';
import type { Puzzle } from './puzzle';
import { maskedPuzzle } from './round';
import type { Outcome, Round } from './round';
import type { WheelSetup } from './setup';
import { leadersOf } from './standings';
import type { Results } from './standings';

/** A puzzle as everybody has seen it. */
export interface Played {
  readonly puzzle: Puzzle;
  readonly outcome: Outcome;
  readonly prizes: readonly { readonly seat: number; readonly text: string }[];
}

export interface Show extends Results {
  readonly played: readonly Played[];
  readonly sparesUsed: number;
  readonly seed: Seed;
  readonly roundIndex: number;
  /** The puzzle as it opened or, once it is over, as it ended. In between, its own chart has it. */
  readonly round: Round;
}

export function openShow(setup: WheelSetup, seed: Seed): Show {
  const round = openRound({ setup, seed }, 0, 0);
  return {
    setup,
    seed,
    roundIndex: 0,
    round,
    outcomes: [],
    tieBreakWinner: null,
    adjustments: [],
    played: [],
    sparesUsed: 0,
  };
}

const prizesOf = ({ log }: Round): Played['prizes'] =>
  log.flatMap((event) => (event.type === 'wonPrize' ? { seat: event.seat, text: event.text } : []));

/** The host breaks a round off. Its prizes stay won, and are listed with the board as it stood. */
export function keepPrizes(show: Show, round: Round): Show {
  const prizes = prizesOf(round);
  const puzzle = { ...round.puzzle, answer: maskedPuzzle(round) };
  const outcome = { kind: round.kind, winner: null, banked: 0 };
  return prizes.length > 0
    ? { ...show, played: [...show.played, { puzzle, outcome, prizes }] }
    : show;
}

export function bankRound(show: Show, round: Round): Show {
  const { puzzle, outcome } = round;
  const prizes = prizesOf(round);
  return outcome
    ? {
        ...show,
        round,
        outcomes: [...show.outcomes, outcome],
        played: [...show.played, { puzzle, outcome, prizes }],
      }
    : { ...show, round };
}

export function adjustScore(show: Show, adjusted: number, amount: number): Show {
  const adjustments = show.setup.seats.map(
    (_, seat) => (show.adjustments[seat] ?? 0) + (seat === adjusted ? amount : 0),
  );
  return { ...show, adjustments };
}

export function hasAnotherTossUp({ setup, outcomes }: Show): boolean {
  return outcomes.length < (setup.fullShow?.tossUps.length ?? 0);
}

/** The winner of the last opening toss-up, or else the first seat. */
export function firstSeatOf({ setup, outcomes }: Show): number {
  return outcomes[(setup.fullShow?.tossUps.length ?? 0) - 1]?.winner ?? 0;
}

export function hasAnotherRound(show: Show): boolean {
  return show.roundIndex + 1 < show.setup.rounds.length;
}

export function needsTieBreak(show: Show): boolean {
  return show.setup.fullShow?.tieBreak !== undefined && leadersOf(show).length > 1;
}

export function hasBonusRound(show: Show): boolean {
  return show.setup.fullShow?.bonus !== undefined;
}
