import * as z from 'zod/mini';
import type { Alphabet } from './alphabet';
import { fitsBoard, LARGEST_BOARD } from './board';
import { letterOf } from './letters';

export const MOST_PUZZLE_LETTERS = 100;

/** The category of a puzzle that was given none. */
export const NO_CATEGORY = 'PUZZLE';

/** It does not say which letter, since the list may be on a projector. */
export const NOT_IN_ALPHABET = 'it has a letter that the list’s alphabet lacks';

/** What the board shows from the start: digits, punctuation, currencies and the like. */
const SIGN = /^(?!_)[ \p{Number}\p{Punctuation}\p{Currency_Symbol}+=×÷°ºª]$/u;

/** Why an answer, in capitals, cannot be played; undefined if it can. */
export function whyUnplayable(alphabet: Alphabet, answer: string): string | undefined {
  let letterCount = 0;
  for (const character of answer) {
    if (letterOf(alphabet, character)) {
      letterCount += 1;
    } else if (character.length > 1 || !SIGN.test(character)) {
      return /\p{Letter}/u.test(character) ? NOT_IN_ALPHABET : `the board cannot show ${character}`;
    }
  }
  if (letterCount === 0) {
    return answer === '' ? 'it is empty' : 'it has no letter';
  }
  if (letterCount > MOST_PUZZLE_LETTERS) {
    return `it has more than ${MOST_PUZZLE_LETTERS} letters, which is the limit`;
  }
  return fitsBoard(answer)
    ? undefined
    : `it is too long for the board (${LARGEST_BOARD.length} rows of at most ${Math.max(...LARGEST_BOARD)} cells)`;
}

export const puzzleSchema = z.object({ category: z.string(), answer: z.string() });

export type Puzzle = z.infer<typeof puzzleSchema>;
