import * as z from 'zod/mini';
import { ContentError, parseJson, parseWith } from '../../kit';
import type { Alphabet } from '../rules/alphabet';
import type { Puzzle } from '../rules/puzzle';
import { sortOut } from './sort-rows';

const fileSchema = z.object({
  categories: z.array(
    z.object({
      name: z.string().check(z.regex(/\S/, 'it is empty')),
      puzzles: z.array(z.unknown()),
    }),
  ),
});

export interface ShippedPuzzles {
  readonly alphabet: Alphabet;
  readonly puzzles: readonly Puzzle[];
  /** Each as `categories[2].puzzles[7]: reason`. */
  readonly skipped: readonly string[];
}

/** Reads `puzzles.json`. Throws a `ContentError` if its form is wrong or no puzzle is usable. */
export function readPuzzles(text: string, file: string): ShippedPuzzles {
  const { categories } = parseWith(fileSchema, parseJson(text, file), file);
  const listed = categories.flatMap(({ name, puzzles }, categoryIndex) =>
    puzzles.map((puzzle, index) => ({
      place: `categories[${categoryIndex}].puzzles[${index}]`,
      name,
      puzzle,
    })),
  );
  const rows = listed.map(({ name, puzzle }, line) => ({
    line,
    category: name,
    text: typeof puzzle === 'string' ? puzzle : '',
  }));
  const sorted = sortOut({ language: null, rows }, ({ line }) => listed[line]?.place ?? '');
  const skipped = sorted.skipped.map(
    ({ index, reason }) =>
      `${listed[index]?.place}: ${typeof listed[index]?.puzzle === 'string' ? reason : 'it is not text'}`,
  );
  if (sorted.puzzles.length === 0) {
    throw new ContentError(file, ['it has no puzzle that can be played', ...skipped]);
  }
  return {
    alphabet: sorted.alphabet,
    puzzles: sorted.puzzles.map(({ puzzle }) => puzzle),
    skipped,
  };
}
