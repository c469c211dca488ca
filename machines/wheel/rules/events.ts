import type { Letter } from './letters';

/** A puzzle has come on to the board. `place` is its place among the set-up's puzzles of its kind. */
type Opening = {
  readonly category: string;
  readonly place: number;
  /** Its place among the spares, if the host has put it in. */
  readonly spare?: number;
} & (
  | { readonly type: 'opened' | 'finalSpinOpened' | 'tieBreakOpened' | 'categoryPicked' }
  | { readonly type: 'tossUpOpened'; readonly prize: number }
);

/** Everyone in the studio sees and hears these, so an answer or a prize is in one only at the end. */
export type EventDetails =
  | Opening
  | { readonly type: 'spun' | 'buying' | 'solving' | 'passed' | 'lostTurn' }
  | { readonly type: 'landed'; readonly value: number }
  | { readonly type: 'bankrupt'; readonly lost: number }
  | { readonly type: 'called' | 'missed'; readonly letter: Letter }
  | { readonly type: 'hit'; readonly letter: Letter; readonly count: number; readonly won: number }
  /** A hunch has no words, and nor has an answer that the host judged. */
  | { readonly type: 'guessedWrong'; readonly guess: string | null; readonly wasSpoken?: true }
  | { readonly type: 'wonPrize'; readonly text: string }
  | { readonly type: 'turnPassed' | 'noVowelsLeft' | 'onlyVowelsLeft' }
  | { readonly type: 'solved'; readonly answer: string; readonly banked: number }
  | { readonly type: 'unsolved'; readonly answer: string }
  | { readonly type: 'cellTurned' | 'buzzed' | 'spinAgain' }
  | { readonly type: 'valueFixed'; readonly value: number }
  | { readonly type: 'bonusOpened' | 'lettersGiven' | 'guessingBegan' | 'timeUp' }
  | { readonly type: 'picksShown'; readonly count: number }
  | { readonly type: 'bonusLost'; readonly answer: string; readonly prize: number };

/** An entry of a round's log. The hosts' lines, the sounds and the announcements follow these. */
export type RoundEvent = EventDetails & {
  /** Its place in the log. */
  readonly index: number;
  /** The seat whose turn it was. */
  readonly seat: number;
};

export type WheelCue = RoundEvent | { readonly type: 'gameEnded' };
