import { problemOf } from '../../kit';
import type { Problem } from '../../kit';
import { MOST_NAME_CHARACTERS } from './list-draft';
import type { Intake, ListDraft } from './list-draft';
import { faultOf, readList } from './read-list';

export interface Taken {
  readonly draft: ListDraft;
  /** Set when no row could be played. The rows are still shown, since other columns may do. */
  readonly problem: Problem | null;
}

/** Adds a paste or a file to a draft. Throws a `ContentError` if it is no list at all. */
export function takeIn(draft: ListDraft, source: Omit<Intake, 'sheet'>, fileTitle = ''): Taken {
  const { text, file, earlier, corrections } = source;
  const reading = readList(text, file, { ...corrections, earlier });
  const { sheet, puzzles, skipped } = reading;
  const fault = faultOf(reading, file);
  const title = fault ? '' : (sheet.title ?? fileTitle).trim().slice(0, MOST_NAME_CHARACTERS);
  return {
    draft: {
      ...draft,
      name: draft.name || title,
      order: (earlier.length === 0 && sheet.order) || draft.order,
      puzzles: [...earlier, ...puzzles],
      skipped,
      intake: { ...source, sheet },
      isChanged: draft.isChanged || !fault,
    },
    problem: fault ? problemOf(fault) : null,
  };
}
