import type { Seed } from '../../kit';
import { openRound } from './opening';
import type { Round } from './round';
import type { WheelSetup } from './setup';
import { leadersOf } from './standings';
import type { Results } from './standings';

export interface Show extends Results {
  readonly seed: Seed;
  readonly roundIndex: number;
  /** The puzzle as it opened or, once it is over, as it ended. In between, its own chart has it. */
  readonly round: Round;
}

export function openShow(setup: WheelSetup, seed: Seed): Show {
  const round = openRound({ setup, seed }, 0, 0);
  return { setup, seed, roundIndex: 0, round, outcomes: [], tieBreakWinner: null };
}

export function bankRound(show: Show, round: Round): Show {
  return { ...show, round, outcomes: show.outcomes.concat(round.outcome ?? []) };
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
