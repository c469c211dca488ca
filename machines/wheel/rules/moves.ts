import * as z from 'zod/mini';
import { deskMoveSchemas as desk } from '../../kit';

export const MOST_ANSWER_CHARACTERS = 300;

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('START') }),
  /** A flick gives a `speed`. Without one, the rules pick the force. */
  z.object({ type: z.literal('SPIN'), speed: z.optional(z.number()) }),
  z.object({ type: z.literal('BUY_VOWEL') }),
  z.object({ type: z.literal('CALL'), letter: z.string().check(z.length(1)) }),
  z.object({ type: z.literal('SOLVE') }),
  /** Null is a bot's hunch, outside English. */
  z.object({
    type: z.literal('ANSWER'),
    text: z.nullable(z.string().check(z.maxLength(MOST_ANSWER_CHARACTERS))),
  }),
  z.object({ type: z.literal('CANCEL') }),
  z.object({ type: z.literal('PASS') }),
  z.object({ type: z.literal('CONTINUE') }),
  z.object({ type: z.literal('BUZZ'), seat: z.int() }),
  /** A bot that was asked, and does not buzz yet. */
  z.object({ type: z.literal('WAIT') }),
  /** `place` is one of the bonus round's categories. */
  z.object({ type: z.literal('PICK'), place: z.int() }),
  z.object({ type: z.literal('TURN_CELL') }),
  z.object({ type: z.literal('TIME_UP') }),
  desk.adjustScore,
  desk.giveTurn,
  desk.judge,
  desk.skipPuzzle,
  desk.replacePuzzle,
  desk.endEarly,
]);

export type WheelMove = z.infer<typeof moveSchema>;
export type ShowMove = Extract<
  WheelMove,
  { type: 'START' | 'CONTINUE' | 'ADJUST_SCORE' | 'REPLACE_PUZZLE' | 'END_EARLY' }
>;
export type RoundMove = Exclude<WheelMove, ShowMove>;
