import { seedFromText, seedState } from '../../kit';
import { tell } from './round';
import type { Outcome, Round } from './round';
import type { WheelSetup } from './setup';

export interface Show {
  readonly setup: WheelSetup;
  readonly seed: number;
  readonly roundIndex: number;
  /** The round as it opened or, once it is over, as it ended. In between, its own chart has it. */
  readonly round: Round;
  /** One for each finished round. */
  readonly outcomes: readonly Outcome[];
}

export interface Standing {
  readonly seat: number;
  readonly total: number;
  /** From 1. Equal totals share a place. */
  readonly place: number;
}

export function openRound(setup: WheelSetup, seed: number, index: number): Round {
  const plan = setup.rounds[index];
  if (plan === undefined) {
    throw new RangeError(`There is no round with the index ${index}.`);
  }
  const round: Round = {
    ...plan,
    seats: setup.seats,
    prices: setup.prices,
    // A generator for each round, so that no other part of a show can shift its draws.
    random: seedState(seedFromText(`${seed}/round/${index}`)),
    seat: index % setup.seats.length,
    money: setup.seats.map(() => 0),
    called: [],
    spin: null,
    stuckTurns: 0,
    story: [],
    outcome: null,
  };
  return tell(round, { type: 'opened', category: plan.puzzle.category });
}

export function openShow(setup: WheelSetup, seed: number): Show {
  return { setup, seed, roundIndex: 0, round: openRound(setup, seed, 0), outcomes: [] };
}

export function bankRound(show: Show, round: Round): Show {
  return { ...show, round, outcomes: show.outcomes.concat(round.outcome ?? []) };
}

export function hasAnotherRound(show: Show): boolean {
  return show.roundIndex + 1 < show.setup.rounds.length;
}

export function advanceRound(show: Show): Show {
  const roundIndex = show.roundIndex + 1;
  return { ...show, roundIndex, round: openRound(show.setup, show.seed, roundIndex) };
}

export function totalsOf(show: Show): number[] {
  return show.setup.seats.map((_, seat) =>
    show.outcomes.reduce((sum, { winner, banked }) => sum + (winner === seat ? banked : 0), 0),
  );
}

/** Best first. */
export function standingsOf(show: Show): Standing[] {
  const totals = totalsOf(show);
  return totals
    .map((total, seat) => ({
      seat,
      total,
      place: 1 + totals.filter((other) => other > total).length,
    }))
    .sort((one, other) => one.place - other.place);
}
