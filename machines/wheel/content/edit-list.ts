/* What a person can do to a draft by hand. */
import { alphabetOf } from '../languages/alphabets';
import type { Puzzle } from '../rules/puzzle';
import type { ListDraft, ListRow } from './list-draft';
import { checkRow, languageOf } from './sort-rows';

/** A puzzle as it is typed. Without `index` it is a new one, and otherwise it replaces that row. */
export interface TypedPuzzle {
  readonly text: string;
  readonly category: string;
  readonly index?: number;
}

/** A change by hand settles the import: reading it again would undo the change. */
function withRows(draft: ListDraft, rows: readonly ListRow[]): ListDraft {
  return { ...draft, rows, lastImport: null, isChanged: true };
}

/** Typing that cannot be played is kept too, as a skipped row, so that it can be mended later. */
export function withTyped(draft: ListDraft, { text, category, index }: TypedPuzzle): ListDraft {
  const place = index ?? draft.rows.length;
  const row = { line: draft.rows[place]?.line ?? 0, text, category };
  return text.trim() === '' ? draft : withRows(draft, draft.rows.toSpliced(place, 1, row));
}

/** The puzzle as the board would show it, or the reason why the list cannot take it. */
export function checkTyped(draft: ListDraft, typed: TypedPuzzle): Puzzle | string {
  const alphabet = alphabetOf(languageOf(withTyped(draft, typed)));
  const puzzle = checkRow(alphabet, typed);
  const isTwin = (row: ListRow, index: number): boolean =>
    index !== typed.index &&
    !row.passedAs &&
    Object(checkRow(alphabet, row)).answer === Object(puzzle).answer;
  return typeof puzzle !== 'string' && draft.rows.some(isTwin) ? 'the list has it already' : puzzle;
}

/** Makes a puzzle of a row that is passed over, and leaves any other out. */
export function withRowToggled(draft: ListDraft, index: number): ListDraft {
  const rows = draft.rows.map((row, place): ListRow =>
    place === index ? { ...row, passedAs: row.passedAs ? undefined : 'leftOut' } : row,
  );
  return { ...draft, rows, isChanged: true };
}

export function withoutRow(draft: ListDraft, index: number): ListDraft {
  return withRows(draft, draft.rows.toSpliced(index, 1));
}

export function withRowMoved(draft: ListDraft, from: number, to: number): ListDraft {
  const moved = draft.rows.slice(from, from + 1);
  return withRows(draft, draft.rows.toSpliced(from, 1).toSpliced(to, 0, ...moved));
}
