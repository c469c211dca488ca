import * as z from 'zod/mini';
import { PLAIN_ENGLISH } from '../languages/alphabets';
import { alphabetSchema } from './alphabet';
import type { Alphabet } from './alphabet';
import { puzzleSchema, whyUnplayable } from './puzzle';
import type { Puzzle } from './puzzle';
import { wedgeSchema } from './wedges';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PERSONALITIES = ['cautious', 'balanced', 'bold'] as const;
export type Personality = (typeof PERSONALITIES)[number];

export const FORMATS = ['plain', 'full'] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_SEATS = 8;
export const BOT_NAMES = ['Maple', 'Rocco', 'Juniper', 'Otto', 'Clover', 'Ziggy', 'Hazel', 'Basil'];

const botSchema = z.object({
  personality: z.enum(PERSONALITIES),
  difficulty: z.enum(DIFFICULTIES),
});

/** A seat without a `bot` is a person's. */
export const seatSchema = z.object({
  name: z.string().check(z.minLength(1)),
  bot: z.optional(botSchema),
  /** One of the studio's colours. Without it, the seat's own. */
  colour: z.optional(z.int().check(z.minimum(0), z.maximum(MAX_SEATS - 1))),
});

const pricesSchema = z.object({
  vowel: z.int().check(z.nonnegative()),
  /** The least that a round's winner banks. */
  minimumWin: z.int().check(z.nonnegative()),
  /** Without it, dollars. */
  unit: z.optional(z.literal('points')),
});

const roundPlanSchema = z.object({
  puzzle: puzzleSchema,
  wedges: z
    .array(wedgeSchema)
    .check(
      z.refine(
        (wedges) => wedges.some((wedge) => wedge.kind === 'cash'),
        'a wheel needs a cash wedge',
      ),
    ),
});

const moneySchema = z.int().check(z.nonnegative());

const bonusSchema = z.object({
  choices: z.array(puzzleSchema).check(z.minLength(1), z.maxLength(3)),
  prize: moneySchema,
  /** Null turns the clock off. */
  seconds: z.nullable(z.int().check(z.positive())),
});

/** What the full show adds to its rounds, the last of which is a final spin. */
const fullShowSchema = z.object({
  tossUps: z.array(z.object({ puzzle: puzzleSchema, prize: moneySchema })),
  tieBreak: z.optional(puzzleSchema),
  /** What the final spin adds to its wedge. */
  finalSpinExtra: moneySchema,
  bonus: z.optional(bonusSchema),
});

const planSchema = z.object({
  alphabet: z.optional(alphabetSchema),
  seats: z.array(seatSchema).check(z.minLength(1), z.maxLength(MAX_SEATS)),
  rounds: z.array(roundPlanSchema).check(z.minLength(1)),
  prices: pricesSchema,
  fullShow: z.optional(fullShowSchema),
  /** What the host can put in the place of a puzzle, in this order. */
  spares: z.optional(z.array(puzzleSchema)),
  /** Answers are said aloud, and the host judges them. */
  isSpoken: z.optional(z.boolean()),
  /** Only if the host has chosen a number. A short list may deal fewer. */
  roundsWanted: z.optional(z.int()),
  /** The list whose history on the device notes each puzzle shown. A fixed deal has none. */
  historyKey: z.optional(z.string()),
  /** Only if the show repeats puzzles: how many of its list had not been played. */
  unplayedLeft: z.optional(z.int()),
});

export const alphabetIn = (setup: Pick<WheelSetup, 'alphabet'>): Alphabet =>
  setup.alphabet ?? PLAIN_ENGLISH;

export function puzzlesIn({ rounds, fullShow }: WheelSetup): Puzzle[] {
  return [...rounds, ...(fullShow?.tossUps ?? [])]
    .map(({ puzzle }) => puzzle)
    .concat(fullShow?.tieBreak ?? [], fullShow?.bonus?.choices ?? []);
}

export const setupSchema = planSchema.check(
  z.refine(
    (setup) =>
      [...puzzlesIn(setup), ...(setup.spares ?? [])].every(
        ({ answer }) => whyUnplayable(alphabetIn(setup), answer) === undefined,
      ),
    'it has a puzzle that the board cannot show',
  ),
);

export type BotProfile = z.infer<typeof botSchema>;
export type Seat = z.infer<typeof seatSchema>;
export type Prices = z.infer<typeof pricesSchema>;
export type BonusPlan = z.infer<typeof bonusSchema>;
export type WheelSetup = z.infer<typeof planSchema>;

export const PRICES: Prices = { vowel: 250, minimumWin: 1000 };

export function defaultSeats(difficulty: Difficulty): Seat[] {
  return [
    { name: 'You' },
    { name: 'Maple', bot: { personality: 'cautious', difficulty } },
    { name: 'Rocco', bot: { personality: 'bold', difficulty } },
  ];
}
