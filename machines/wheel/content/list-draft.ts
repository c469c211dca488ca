import * as z from 'zod/mini';
import type { Puzzle } from '../rules/puzzle';
import { createRowChecker } from './puzzle-list';
import type { Corrections, SkippedLine } from './read-list';
import { ORDERS } from './grid';
import type { Grid } from './grid';

/** The deal checks the few puzzles that it takes, which spares laying out thousands on each visit. */
export const ownListSchema = z.object({
  id: z.string(),
  revision: z.string(),
  name: z.string(),
  order: z.enum(ORDERS),
  puzzles: z
    .array(z.object({ category: z.string(), answer: z.string() }))
    .check(z.minLength(1, 'there are none')),
  skipped: z._default(
    z.array(
      z.object({ line: z.int(), reason: z.string(), text: z.string(), category: z.string() }),
    ),
    [],
  ),
});

export type OwnList = z.infer<typeof ownListSchema>;

export const MOST_NAME_CHARACTERS = 60;

/** The last paste or file. It is kept so that it can be read again with other columns. */
export interface ListImport {
  readonly file: string;
  readonly text: string;
  readonly corrections: Corrections;
  readonly grid: Grid;
  /** What the list held before. */
  readonly earlier: readonly Puzzle[];
  readonly earlierSkipped: readonly SkippedLine[];
}

export interface ListDraft extends Omit<OwnList, 'id' | 'revision' | 'puzzles' | 'skipped'> {
  /** These two are null until it is first saved. */
  readonly id: string | null;
  readonly revision: string | null;
  readonly puzzles: readonly Puzzle[];
  readonly skipped: readonly SkippedLine[];
  readonly lastImport: ListImport | null;
  readonly isChanged: boolean;
}

export const EMPTY_DRAFT: ListDraft = {
  id: null,
  revision: null,
  name: '',
  order: 'shuffled',
  puzzles: [],
  skipped: [],
  lastImport: null,
  isChanged: false,
};

/** A puzzle as it is typed. It may replace one of the list's, or mend a skipped row. */
export interface TypedPuzzle {
  readonly text: string;
  readonly category: string;
  readonly replaces?: Puzzle;
  readonly mends?: SkippedLine;
}

/** The puzzle as the board would show it, or the reason why the list cannot take it. */
export function checkTyped({ puzzles }: ListDraft, typed: TypedPuzzle): Puzzle | string {
  const row = { ...typed, place: 'itself' };
  const alone = createRowChecker()(row);
  if (typeof alone === 'string') {
    return alone;
  }
  const twin = puzzles.findIndex((each) => each.answer === alone.answer && each !== typed.replaces);
  return twin < 0 ? alone : `it repeats puzzle ${twin + 1}`;
}

/** A change by hand settles the import: reading it again would undo the change. */
function withPuzzles(draft: ListDraft, puzzles: readonly Puzzle[]): ListDraft {
  return { ...draft, puzzles, lastImport: null, isChanged: true };
}

/** Typing that cannot be played joins the skipped rows, so that it can be mended later. */
export function withTyped(draft: ListDraft, typed: TypedPuzzle): ListDraft {
  const puzzle = checkTyped(draft, typed);
  const skipped = draft.skipped.filter((row) => row !== typed.mends);
  if (typeof puzzle === 'string') {
    const { text, category, mends } = typed;
    const row = { line: mends?.line ?? 0, reason: puzzle, text, category };
    const place = mends ? draft.skipped.indexOf(mends) : skipped.length;
    return text.trim() === ''
      ? draft
      : { ...withPuzzles(draft, draft.puzzles), skipped: skipped.toSpliced(place, 0, row) };
  }
  const index = typed.replaces ? draft.puzzles.indexOf(typed.replaces) : -1;
  const puzzles = index < 0 ? [...draft.puzzles, puzzle] : draft.puzzles.with(index, puzzle);
  return { ...withPuzzles(draft, puzzles), skipped };
}

export function withoutSkipped(draft: ListDraft, index: number): ListDraft {
  return { ...withPuzzles(draft, draft.puzzles), skipped: draft.skipped.toSpliced(index, 1) };
}

export function withoutPuzzle(draft: ListDraft, index: number): ListDraft {
  return withPuzzles(draft, draft.puzzles.toSpliced(index, 1));
}

export function withPuzzleMoved(draft: ListDraft, from: number, to: number): ListDraft {
  const moved = draft.puzzles.slice(from, from + 1);
  return withPuzzles(draft, draft.puzzles.toSpliced(from, 1).toSpliced(to, 0, ...moved));
}

/** One puzzle a line, in a form that the reader takes back with its name and order. */
export function writeList({
  name,
  order,
  puzzles,
}: Pick<ListDraft, 'name' | 'order' | 'puzzles'>): string {
  const rows = puzzles.map(({ category, answer }) => JSON.stringify({ category, puzzle: answer }));
  return `{
  "version": 1,
  "name": ${JSON.stringify(name)},
  "order": "${order}",
  "puzzles": [
    ${rows.join(',\n    ')}
  ]
}
`;
}
