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

/** The shortest show that has every part. */
export const sampleShow: WheelSetup = {
  ...sampleSetup,
  rounds: sampleSetup.rounds.slice(0, 1),
  fullShow: {
    tossUps: [{ puzzle: { category: 'PLACE', answer: 'TOWN SQUARE' }, prize: 1000 }],
    tieBreak: { category: 'THING', answer: 'PHOTO FINISH' },
    finalSpinExtra: 1000,
    bonus: {
      choices: [
        { category: 'LIVING THING', answer: 'HUMPBACK WHALE' },
        { category: 'FUN & GAMES', answer: 'JIGSAW PUZZLE' },
      ],
      prize: 40_000,
      seconds: 30,
    },
  },
};
