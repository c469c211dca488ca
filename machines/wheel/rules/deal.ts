import { createRandom } from '../../kit';
import type { Seed } from '../../kit';
import { ENGLISH } from '../languages/alphabets';
import type { Alphabet } from './alphabet';
import { inProportion, MOST_ROUNDS, USUAL_HOUSE, wedgesFor } from './house';
import type { House } from './house';
import type { Puzzle } from './puzzle';
import { PRICES, puzzlesIn } from './setup';
import type { Format, Seat, WheelSetup } from './setup';

const ROUNDS: Record<Format, number> = { plain: 3, full: 4 };
const TOSS_UP_PRIZES = [1000, 2000];
const FINAL_SPIN_EXTRA = 1000;
const BONUS_CHOICES = 3;
const SPARES = 5;
const BONUS_PRIZES = [40_000, 45_000, 50_000, 75_000, 100_000];
export const BONUS_SECONDS = 30;

export interface DealPlan {
  readonly puzzles: readonly Puzzle[];
  readonly alphabet?: Alphabet;
  readonly seats: readonly Seat[];
  readonly seed: Seed;
  readonly format?: Format;
  readonly house?: House;
  /** Null turns the bonus round's clock off. */
  readonly bonusSeconds?: number | null;
  readonly order?: 'shuffled' | 'inOrder';
  /** Puzzles that have been shown before are dealt only when no others are left. */
  readonly wasShown?: (puzzle: Puzzle) => boolean;
}

/** The first puzzle of each category, for as many categories as are wanted. */
function oneOfEachCategory(puzzles: readonly Puzzle[], count: number): Puzzle[] {
  const firsts = new Map<string, Puzzle>();
  for (const puzzle of puzzles) {
    if (firsts.size < count && !firsts.has(puzzle.category)) {
      firsts.set(puzzle.category, puzzle);
    }
  }
  return [...firsts.values()];
}

/**
 * Puzzles are taken in the order in which they are played. A list too short for the whole show
 * loses its toss-ups first, then its bonus round, and then rounds.
 */
function dealPuzzles(plan: DealPlan): WheelSetup {
  const {
    seats,
    seed,
    format = 'plain',
    house = USUAL_HOUSE,
    bonusSeconds = BONUS_SECONDS,
    wasShown = () => false,
  } = plan;
  const random = createRandom(seed);
  const ordered = plan.order === 'inOrder' ? plan.puzzles : random.shuffle(plan.puzzles);
  const queue = [...ordered.filter((puzzle) => !wasShown(puzzle)), ...ordered.filter(wasShown)];

  const scaled = (usual: number): number => inProportion(house, usual);
  const othersInShow = format === 'full' ? TOSS_UP_PRIZES.length + 1 : 0;
  const wholeList = Math.min(MOST_ROUNDS, Math.max(1, queue.length - othersInShow));
  const roundCount = house.rounds === 'all' ? wholeList : (house.rounds ?? ROUNDS[format]);

  const spareForTossUps = format === 'full' ? Math.max(0, queue.length - roundCount - 1) : 0;
  const tossUps = TOSS_UP_PRIZES.slice(0, spareForTossUps).flatMap((prize) =>
    queue.splice(0, 1).map((puzzle) => ({ puzzle, prize: scaled(prize) })),
  );
  const rounds = queue
    .splice(0, roundCount)
    .map((puzzle, index) => ({ puzzle, wedges: wedgesFor(house, index) }));
  const plain: WheelSetup = {
    alphabet: plan.alphabet ?? ENGLISH,
    seats: [...seats],
    rounds,
    prices: {
      vowel: scaled(PRICES.vowel),
      minimumWin: scaled(PRICES.minimumWin),
      ...(house.isForPoints && { unit: 'points' }),
    },
    ...(house.isSpoken && { isSpoken: true }),
    ...(house.rounds !== null && { roundsWanted: roundCount }),
  };
  const sparesBeside = (dealt: readonly Puzzle[]): Puzzle[] =>
    queue.filter((puzzle) => !dealt.includes(puzzle) && !wasShown(puzzle)).slice(0, SPARES);
  if (format === 'plain') {
    return { ...plain, spares: sparesBeside([]) };
  }

  // A tie is rare, so its puzzle is the one after the bonus round's first.
  const [tieBreak] = queue.splice(1, 1);
  // Fewer categories are better than a repeat.
  const unshown = queue.filter((puzzle) => !wasShown(puzzle));
  const choices = oneOfEachCategory(unshown.length > 0 ? unshown : queue, BONUS_CHOICES);
  const bonus = { choices, prize: scaled(random.pick(BONUS_PRIZES)), seconds: bonusSeconds };
  return {
    ...plain,
    spares: sparesBeside(choices),
    fullShow: {
      tossUps,
      finalSpinExtra: scaled(FINAL_SPIN_EXTRA),
      ...(tieBreak && { tieBreak }),
      ...(choices.length > 0 && { bonus }),
    },
  };
}

export function dealShow(plan: DealPlan): WheelSetup {
  const { puzzles, wasShown = () => false } = plan;
  const setup = dealPuzzles(plan);
  return puzzlesIn(setup).some(wasShown)
    ? { ...setup, unplayedLeft: puzzles.filter((puzzle) => !wasShown(puzzle)).length }
    : setup;
}
