import * as z from 'zod/mini';
import { parseWith } from '../../kit';
import { ENGLISH } from '../languages/alphabets';
import { inCapitals, isVowel, lettersIn } from '../rules/letters';
import type { Letter } from '../rules/letters';
import { readBoard } from './read-board';
import type { WordModel } from './words/model';

/** What the largest board holds. */
const LONGEST_BOARD = 184;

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
  const board = inCapitals(ENGLISH, asked.board).replace(/[‘’]/g, "'");
  const called = lettersIn(ENGLISH, [asked.called ?? board].flat().join(''));
  const category = inCapitals(ENGLISH, asked.category ?? '');
  const { letters, guesses } = readBoard({ board, called, category }, model);
  const best = letters.find(({ letter }) => !isVowel(ENGLISH, letter) && !called.includes(letter));
  return {
    consonant: best?.letter ?? null,
    guess: guesses[0]?.text ?? board,
    confidence: Number((guesses[0]?.confidence ?? 0).toFixed(3)),
  };
}
