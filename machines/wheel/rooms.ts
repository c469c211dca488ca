import * as z from 'zod/mini';
import type { BotRequest, RoomDeal, RoomRules } from '../kit';
import { chooseMove } from './bots/choose-move';
import { botRequestFor } from './bots/view';
import type { BotView } from './bots/view';
import { WORD_FILE } from './bots/words/data';
import { readWordModel } from './bots/words/model';
import type { WordModel } from './bots/words/model';
import { wheelGame } from './game';
import type { WheelTypes } from './game';
import { alphabetSchema } from './rules/alphabet';
import { dealShow } from './rules/deal';
import { houseSchema } from './rules/house';
import { playsByHunch } from './rules/hunch';
import { countBlanks } from './rules/letters';
import type { RoundMove, WheelMove } from './rules/moves';
import { puzzleSchema, whyUnplayable } from './rules/puzzle';
import {
  BOT_NAMES,
  DIFFICULTIES,
  FORMATS,
  MAX_SEATS,
  PERSONALITIES,
  puzzlesIn,
  seatSchema,
} from './rules/setup';
import type { BotProfile, Difficulty, Seat } from './rules/setup';

/** A room deals in the server's one thread, and a shuffle of more would hold up the others. */
const MOST_PUZZLES = 20_000;
const MOST_BONUS_SECONDS = 3600;

const planSchema = z
  .object({
    puzzles: z
      .array(puzzleSchema)
      .check(z.minLength(1), z.maxLength(MOST_PUZZLES, 'a room takes 20,000 puzzles at most')),
    /** The answers that the host's device has shown before. */
    shown: z.array(z.string()),
    historyKey: z.optional(z.string()),
    alphabet: alphabetSchema,
    order: z.enum(['shuffled', 'inOrder']),
    format: z.enum(FORMATS),
    bonusSeconds: z.nullable(z.int().check(z.positive(), z.maximum(MOST_BONUS_SECONDS))),
    /** A seat that stays empty gets the bot that it has here, or else one of this difficulty. */
    seats: z.array(seatSchema).check(z.minLength(1), z.maxLength(MAX_SEATS)),
    difficulty: z.enum(DIFFICULTIES),
    house: z.optional(houseSchema),
  })
  .check(
    z.refine(
      ({ puzzles, alphabet }) => puzzles.every(({ answer }) => !whyUnplayable(alphabet, answer)),
      {
        error: 'it has a puzzle that the board cannot show',
        when: ({ issues }) => issues.length === 0,
      },
    ),
  );
export type WheelPlan = z.infer<typeof planSchema>;

function seatsFor({ seats, difficulty }: WheelPlan, { names }: RoomDeal<unknown>): Seat[] {
  const free = BOT_NAMES.filter((name) => !names.includes(name));
  return names.map((name, seat) => {
    const { bot, colour } = seats[seat] ?? {};
    if (name === null) {
      return {
        name: free.shift() ?? 'Bot',
        bot: bot ?? { personality: 'balanced', difficulty },
        colour,
      };
    }
    return { name, colour };
  });
}

/** A difficulty, a personality, or both: `hard`, `bold`, `easy:cautious`. */
export function profileOf(level: string, usual: Difficulty = 'normal'): BotProfile {
  const words = level.split(/[:-]/);
  return {
    difficulty: DIFFICULTIES.find((each) => words.includes(each)) ?? usual,
    personality: PERSONALITIES.find((each) => words.includes(each)) ?? 'balanced',
  };
}

const isSolving = ({ type }: WheelMove): boolean => ['SOLVE', 'ANSWER', 'BUZZ'].includes(type);

export const rooms: RoomRules<WheelTypes, WheelPlan> = {
  game: wheelGame,
  planSchema,
  seatCounts: ({ seats }) => ({ fewest: 1, usual: Math.max(2, seats.length), most: MAX_SEATS }),
  teamNames: ({ seats }) => seats.map(({ name, bot }) => (bot || name === 'You' ? null : name)),
  deal(plan, request) {
    const { seed, earlier } = request;
    const shown = new Set([
      ...plan.shown,
      ...earlier
        .flatMap((setup) => [...puzzlesIn(setup), ...(setup.spares ?? [])])
        .map(({ answer }) => answer),
    ]);
    const seats = seatsFor(plan, request);
    const setup = dealShow({ ...plan, seats, seed, wasShown: ({ answer }) => shown.has(answer) });
    return { ...setup, historyKey: plan.historyKey };
  },
  // A spare that was not used may be in the next game.
  setupAsPlayed: (setup, moves) => ({
    ...setup,
    spares: setup.spares?.slice(0, moves.filter(({ type }) => type === 'REPLACE_PUZZLE').length),
  }),
  firstMove: { type: 'START' },
  isRace: ({ type }) => type === 'BUZZ',
  createStandIn: (seed, level = 'normal') => ({
    async choose({ round, question, seat, moveCount, moves }, think) {
      if (!round || !question || seat === null) {
        return moves[0];
      }
      // Only a bot's own seat may have a hunch, so outside English this solves only a full board.
      if (playsByHunch(round.alphabet) && moves.some(isSolving)) {
        return moves.find((move) => isSolving(move) === (countBlanks(round.board) === 0));
      }
      const request = botRequestFor(round, question, seat, profileOf(level));
      const move = await think({ ...request, bot: level, seed: (seed + moveCount) >>> 0 });
      return Object(move).type === 'WAIT' ? undefined : move;
    },
  }),
  createBots(readText) {
    let model: WordModel | undefined;
    return (request) => {
      const { view, moves, seed } = request as BotRequest<BotView, RoundMove>;
      model ??= view.alphabet ? undefined : readWordModel(readText(WORD_FILE), WORD_FILE);
      return chooseMove(view, moves, seed, model);
    };
  },
};
