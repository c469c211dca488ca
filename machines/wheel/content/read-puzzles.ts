import * as z from 'zod/mini';
import { ContentError, parseJson, parseWith } from '../../kit';
import { describeSkipped, sortRows } from './puzzle-list';
import type { PuzzleList } from './puzzle-list';

const fileSchema = z.object({
  categories: z.array(
    z.object({
      name: z.string().check(z.regex(/\S/, 'it is empty')),
      puzzles: z.array(z.unknown()),
    }),
  ),
});

/** Reads `puzzles.json`. Throws a `ContentError` if its form is wrong or no puzzle is usable. */
export function readPuzzles(text: string, file: string): PuzzleList {
  const { categories } = parseWith(fileSchema, parseJson(text, file), file);
  const list = sortRows(
    categories.flatMap(({ name, puzzles }, categoryIndex) =>
      puzzles.map((puzzle, index) => ({
        place: `categories[${categoryIndex}].puzzles[${index}]`,
        category: name,
        text: puzzle,
      })),
    ),
  );
  if (list.puzzles.length === 0) {
    const causes = list.skipped.map(describeSkipped);
    throw new ContentError(file, ['it has no puzzle that can be played', ...causes]);
  }
  return list;
}
