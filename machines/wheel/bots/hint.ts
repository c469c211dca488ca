import * as z from 'zod/mini';
import { parseWith } from '../../kit';
import { inCapitals, isVowel, lettersIn } from '../rules/letters';
import type { Letter } from '../rules/letters';
import { readBoard } from './read-board';
import type { WordModel } from './words/model';

/** Twice what the board holds. On much longer text the chances grow too small to compute. */
const LONGEST_BOARD = 104;

const questionSchema = z.object({
  board: z
    .string()
    .check(
      z.maxLength(LONGEST_BOARD, `it must have at most ${LONGEST_BOARD} characters`),
      z.regex(/[\p{L}_]/u, 'it must hold a letter, or _ for a hidden one'),
    ),
  called: z.nullish(
    z.union([z.string(), z.array(z.string())], 'it must be letters, such as "EAR"'),
  ),
  category: z.nullish(z.string()),
});

export interface Hint {
  /** Null when every consonant has been called. */
  readonly consonant: Letter | null;
  readonly guess: string;
  readonly confidence: number;
}

/** The hard bot's reading of a board. Without `called`, the letters that show count as called. */
export function hintFor(question: unknown, model: WordModel, source = 'the question'): Hint {
  const asked = parseWith(questionSchema, question, source);
  const board = inCapitals(asked.board).replace(/[‘’]/g, "'");
  const called = lettersIn([asked.called ?? board].flat().join(''));
  const category = inCapitals(asked.category ?? '');
  const { letters, guesses } = readBoard({ board, called, category }, model);
  const best = letters.find(({ letter }) => !isVowel(letter) && !called.includes(letter));
  return {
    consonant: best?.letter ?? null,
    guess: guesses[0]?.text ?? board,
    confidence: Number((guesses[0]?.confidence ?? 0).toFixed(3)),
  };
}
