import { createRandom } from '../../kit';
import type { Puzzle } from './puzzle';
import { PRICES } from './setup';
import type { Seat, WheelSetup } from './setup';
import { wedgesForRound } from './wedges';

export const ROUND_COUNT = 3;

export interface DealPlan {
  readonly puzzles: readonly Puzzle[];
  readonly seats: readonly Seat[];
  readonly seed: number;
  /** Puzzles that have been shown before are dealt only when no others are left. */
  readonly wasShown?: (puzzle: Puzzle) => boolean;
}

/** A list shorter than the game shortens the game. */
export function dealShow({ puzzles, seats, seed, wasShown = () => false }: DealPlan): WheelSetup {
  const shuffled = createRandom(seed).shuffle(puzzles);
  const fresh = shuffled.filter((puzzle) => !wasShown(puzzle));
  const chosen = [...fresh, ...shuffled.filter(wasShown)].slice(0, ROUND_COUNT);
  return {
    seats: [...seats],
    rounds: chosen.map((puzzle, index) => ({ puzzle, wedges: wedgesForRound(index) })),
    prices: PRICES,
  };
}
