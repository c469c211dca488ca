import { defaultSeats, PRICES } from './rules/setup';
import type { WheelSetup } from './rules/setup';
import { wedgesForRound } from './rules/wedges';

const PUZZLES = [
  { category: 'PHRASE', answer: 'BETTER LATE THAN NEVER' },
  { category: 'FOOD & DRINK', answer: 'CRÈME BRÛLÉE' },
  { category: 'EVENT', answer: "NEW YEAR'S EVE PARTY" },
];

export const sampleSetup: WheelSetup = {
  seats: defaultSeats('normal'),
  rounds: PUZZLES.map((puzzle, index) => ({ puzzle, wedges: wedgesForRound(index) })),
  prices: PRICES,
};
