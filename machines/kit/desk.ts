/* The host's desk: what whoever runs a game may do to it, over the heads of its seats. */
import * as z from 'zod/mini';

const seat = z.int().check(z.minimum(0));
const MOST_ADJUSTMENT = 10_000_000;

/** A game adds to its own moves those of these that it has. */
export const deskMoveSchemas = {
  adjustScore: z.object({
    type: z.literal('ADJUST_SCORE'),
    seat,
    amount: z.int().check(z.minimum(-MOST_ADJUSTMENT), z.maximum(MOST_ADJUSTMENT)),
  }),
  giveTurn: z.object({ type: z.literal('GIVE_TURN'), seat }),
  /** On an answer that was spoken. */
  judge: z.object({ type: z.literal('JUDGE'), isRight: z.boolean() }),
  skipPuzzle: z.object({ type: z.literal('SKIP_PUZZLE') }),
  replacePuzzle: z.object({ type: z.literal('REPLACE_PUZZLE') }),
  endEarly: z.object({ type: z.literal('END_EARLY') }),
};
export type DeskMove = z.infer<(typeof deskMoveSchemas)[keyof typeof deskMoveSchemas]>;

const DESK_MOVES: readonly string[] = Object.values(deskMoveSchemas).flatMap(
  ({ shape }) => shape.type.def.values,
);

export const isDeskMove = (move: { type: string }): move is DeskMove =>
  DESK_MOVES.includes(move.type);

/** One thing that was asked in a game, and what came of it. */
export interface SummaryRow {
  readonly answer: string;
  /** Its category or clue. */
  readonly clue: string;
  /** Who got it, or null if it was missed. */
  readonly seat: number | null;
  readonly note?: string;
}

/** What a game tells its desk. All but `secrets` is public. */
export interface DeskFacts {
  /** The types of the moves that the desk may make now. */
  readonly open: readonly DeskMove['type'][];
  /** By seat, as the game writes them. */
  readonly scores: readonly string[];
  /** What one press adds to a score. */
  readonly step: number;
  /** The seats that may be given the turn. */
  readonly mayTakeTurn: readonly number[];
  /** What a presenter needs to know, such as the answer. */
  readonly secrets: readonly { readonly label: string; readonly text: string }[];
  /** Only what has been shown to everybody. */
  readonly summary: readonly SummaryRow[];
}

export interface DeskRules<Snapshot> {
  /** The types of all the moves that this game's desk has. */
  readonly moves: readonly DeskMove['type'][];
  /** Whether the host may take back anybody's move. That must show nobody a card or a roll to come. */
  readonly undoes: boolean;
  factsOf(snapshot: Snapshot): DeskFacts;
}
