/* What a person can do to a draft by hand. */
import type { Puzzle } from '../rules/puzzle';
import type { ListDraft, ListRow } from './list-draft';
import { alphabetsOf, checkRow, languageOf } from './sort-rows';

/** A puzzle as it is typed. Without `index` it is a new one, and otherwise it replaces that row. */
export interface TypedPuzzle {
  readonly text: string;
  readonly category: string;
  readonly index?: number;
}

/** Moving or removing a row settles the import, since reading it again would undo that. */
function withRows(draft: ListDraft, rows: readonly ListRow[]): ListDraft {
  return { ...draft, rows, lastImport: null, isChanged: true };
}

/** Typing that cannot be played is kept too, as a skipped row, so that it can be mended later. */
export function withTyped(draft: ListDraft, { text, category, index }: TypedPuzzle): ListDraft {
  const place = index ?? draft.rows.length;
  const { line = 0, text: before = '', textAsRead = before } = draft.rows[place] ?? {};
  const rows = draft.rows.toSpliced(place, 1, { line, text, category, textAsRead });
  return text.trim() === '' ? draft : { ...draft, rows, isChanged: true };
}

/** The puzzle as the board would show it, or the reason why the list cannot take it. */
export function checkTyped(draft: ListDraft, typed: TypedPuzzle): Puzzle | string {
  const after = withTyped(draft, typed);
  const alphabets = alphabetsOf(languageOf(after), after.rows);
  const puzzle = checkRow(alphabets, typed);
  if (typeof puzzle === 'string') {
    return puzzle;
  }
  // Of twins that are both in the list already, it is the later one that is skipped.
  const isAsItWas = draft.rows[typed.index ?? -1]?.text === typed.text;
  const hasTwin = draft.rows.slice(0, isAsItWas ? typed.index : undefined).some((row, index) => {
    const other = index === typed.index || row.passedAs ? '' : checkRow(alphabets, row);
    return typeof other !== 'string' && other.answer === puzzle.answer;
  });
  return hasTwin ? 'the list has it already' : puzzle;
}

/** Makes a puzzle of a row, or leaves it out. */
export function withRowUsed(draft: ListDraft, index: number, isUsed: boolean): ListDraft {
  const rows = draft.rows.map((row, place): ListRow =>
    place === index
      ? { textAsRead: row.text, ...row, passedAs: isUsed ? undefined : 'leftOut' }
      : row,
  );
  return { ...draft, rows, isChanged: true };
}

/** The rows of a new reading, with all that a person had done to those of the last. */
export function withChangesKept(rows: readonly ListRow[], before: readonly ListRow[]): ListRow[] {
  const kept = [...rows];
  for (const changed of before.filter(({ textAsRead }) => textAsRead !== undefined)) {
    const onLine = rows.filter(({ line }) => line === changed.line);
    const row =
      onLine.length === 1 ? onLine[0] : onLine.find(({ text }) => text === changed.textAsRead);
    const isRetyped = changed.text !== changed.textAsRead;
    if (row) {
      kept[rows.indexOf(row)] = isRetyped
        ? changed
        : { ...row, textAsRead: row.text, passedAs: changed.passedAs };
    } else if (isRetyped) {
      kept.push(changed);
    }
  }
  return kept;
}

export function withoutRow(draft: ListDraft, index: number): ListDraft {
  return withRows(draft, draft.rows.toSpliced(index, 1));
}

export function withRowMoved(draft: ListDraft, from: number, to: number): ListDraft {
  const moved = draft.rows.slice(from, from + 1);
  return withRows(draft, draft.rows.toSpliced(from, 1).toSpliced(to, 0, ...moved));
}
