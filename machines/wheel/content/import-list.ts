import { counted } from '../../kit';
import type { Problem } from '../../kit';
import { readList } from '../../lists';
import type { Choices, Reading } from '../../lists';
import { readAlphabet } from '../languages/alphabets';
import type { ListLanguage } from '../languages/alphabets';
import { isLanguageTag } from '../languages/languages';
import { NOT_IN_ALPHABET } from '../rules/puzzle';
import { withChangesKept } from './edit-list';
import { MOST_NAME_CHARACTERS, ORDERS } from './list-draft';
import type { ListDraft, ListRow } from './list-draft';
import { sortOut } from './sort-rows';

const CAUSES_NAMED = 5;

export interface ImportResult {
  readonly draft: ListDraft;
  /** Set when no row could be played. The rows are still shown, since another reading or language may do. */
  readonly problem: Problem | null;
}

export interface ImportSource {
  readonly file: string;
  readonly content: string | Blob;
  /** With these, it is the last import again, and takes its place. */
  readonly choices?: Choices;
}

/** What an exported list says of its language. */
function languageIn({ language = '', letters, vowels }: Reading['settings']): ListLanguage | null {
  const typed = letters && vowels ? { letters, vowels } : null;
  return typed && typeof readAlphabet(typed) !== 'string'
    ? typed
    : isLanguageTag(language)
      ? language
      : null;
}

function problemWith(draft: ListDraft, start: number, file: string): Problem | null {
  const { puzzles, skipped } = sortOut(draft);
  if (puzzles.some(({ index }) => index >= start)) {
    return null;
  }
  if (skipped.some(({ index, reason }) => index >= start && reason === NOT_IN_ALPHABET)) {
    return {
      file,
      causes: [
        'its letters are not in the list’s alphabet; choose its language, or type an alphabet',
      ],
    };
  }
  const causes = skipped
    .filter(({ index }) => index >= start)
    .map(({ index, reason }) => `line ${draft.rows[index]?.line}: ${reason}`);
  const others =
    causes.length > CAUSES_NAMED
      ? [`and ${counted(causes.length - CAUSES_NAMED, 'more row')}`]
      : [];
  return {
    file,
    causes: ['it has no puzzle that can be played', ...causes.slice(0, CAUSES_NAMED), ...others],
  };
}

/** Adds a paste or a file to a draft. Throws a `ContentError` if it is no list at all. */
export async function importList(
  draft: ListDraft,
  { file, content, choices }: ImportSource,
): Promise<ImportResult & { reading: Reading }> {
  const reading = await readList(content, file, choices);
  const { entries, passedOver, doubts, taken, sheets, columns, settings } = reading;
  const replaced = choices && draft.lastImport;
  const start = replaced?.start ?? draft.rows.length;
  const rows: ListRow[] = [
    ...entries,
    ...passedOver.map(({ line, text, category, as }) => ({ line, text, category, passedAs: as })),
  ].sort((one, other) => one.line - other.line);
  const fileTitle = typeof content === 'string' ? '' : file.replace(/\.\w+$/, '');
  const name = (reading.title ?? fileTitle).trim().slice(0, MOST_NAME_CHARACTERS);
  const isNamed = start > 0 || draft.name !== (replaced?.name ?? '');
  const imported: ListDraft = {
    ...draft,
    name: isNamed ? draft.name || name : name,
    order: (start === 0 && ORDERS.find((order) => order === settings.order)) || draft.order,
    language: draft.language ?? (start === 0 ? languageIn(settings) : null),
    rows: [...draft.rows.slice(0, start), ...withChangesKept(rows, draft.rows.slice(start))],
    lastImport: {
      file,
      content,
      choices: choices ?? {},
      reading: { doubts, taken, sheets, columns },
      start,
      name,
    },
    isChanged: true,
  };
  return { draft: imported, problem: problemWith(imported, start, file), reading };
}

/** Adds lines that were typed and never read, each as a row of its own, so that they are kept. */
export function withLines(draft: ListDraft, text: string): ListDraft {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const rows = lines.map((line) => ({ line: 0, text: line, category: '' }));
  return rows.length === 0
    ? draft
    : { ...draft, rows: [...draft.rows, ...rows], lastImport: null, isChanged: true };
}
