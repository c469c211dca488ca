import { problemOf } from '../../kit';
import type { Problem } from '../../kit';
import { MOST_NAME_CHARACTERS } from './list-draft';
import type { ListImport, ListDraft } from './list-draft';
import { faultOf, readList } from './read-list';

export interface ImportResult {
  readonly draft: ListDraft;
  /** Set when no row could be played. The rows are still shown, since other columns may do. */
  readonly problem: Problem | null;
}

/** Adds a paste or a file to a draft. Throws a `ContentError` if it is no list at all. */
export function importList(
  draft: ListDraft,
  source: Omit<ListImport, 'grid'>,
  fileTitle = '',
): ImportResult {
  const { text, file, earlier, corrections } = source;
  const reading = readList(text, file, { ...corrections, earlier });
  const { grid, puzzles, skipped } = reading;
  const fault = faultOf(reading, file);
  const title = fault ? '' : (grid.title ?? fileTitle).trim().slice(0, MOST_NAME_CHARACTERS);
  return {
    draft: {
      ...draft,
      name: draft.name || title,
      order: (earlier.length === 0 && grid.order) || draft.order,
      puzzles: [...earlier, ...puzzles],
      skipped: [...source.earlierSkipped, ...skipped],
      lastImport: { ...source, grid },
      isChanged: true,
    },
    problem: fault ? problemOf(fault) : null,
  };
}

/** Adds lines that were typed and never added. Text that is no list at all becomes a skipped row. */
export function withLines(draft: ListDraft, text: string): ListDraft {
  const earlier = { earlier: draft.puzzles, earlierSkipped: draft.skipped, corrections: {} };
  try {
    return text.trim() === ''
      ? draft
      : {
          ...importList(draft, { ...earlier, file: 'The typed text', text }).draft,
          isChanged: true,
        };
  } catch (error) {
    const row = { line: 0, reason: problemOf(error).causes.join('; '), text, category: '' };
    return { ...draft, skipped: [...draft.skipped, row], isChanged: true };
  }
}
