import * as z from 'zod/mini';
import { BOARD_WIDTH, canShow, layOutBoard, ROW_WIDTHS } from './board';
import { lettersIn } from './letters';

/** Every cell, and a space at each of the line breaks. */
const LONGEST_ANSWER = ROW_WIDTHS.reduce((sum, width) => sum + width + 1, -1);

/** Why an answer, in capitals, cannot be played; undefined if it can. */
export function whyUnplayable(answer: string): string | undefined {
  if (answer === '') {
    return 'it is empty';
  }
  if (lettersIn(answer).length === 0) {
    return 'it has no letter from A to Z';
  }
  const strangers = new Set([...answer].filter((character) => !canShow(character)));
  if (strangers.size > 0) {
    return `the board cannot show ${[...strangers].join(' ')}`;
  }
  if (answer.length > LONGEST_ANSWER || layOutBoard(answer) === undefined) {
    return `it is too long for the board (${ROW_WIDTHS.length} rows of at most ${BOARD_WIDTH} cells)`;
  }
  return undefined;
}

export const puzzleSchema = z.object({
  category: z.string(),
  answer: z
    .string()
    .check(z.refine((answer) => whyUnplayable(answer) === undefined, 'the board cannot show it')),
});

export type Puzzle = z.infer<typeof puzzleSchema>;
