import { checkSize } from '../../../machines/kit';
import { MAX_LIST_BYTES } from '../../../machines/lists';
import { importList, writeList } from '../../../machines/wheel';
import type { ImportResult, ListDraft, ListsContext } from '../../../machines/wheel';
import { download } from '../../ui/download';
import { UNNAMED } from './store';

export const LIST_FILES = '.xlsx,.csv,.tsv,.txt,.json,.md,.xls,text/*';

/** Long enough for "Reading…" to be drawn before a long list takes the thread. */
const DRAWING_TIME = 30;

export async function readSource({ draft, source }: ListsContext): Promise<ImportResult> {
  await new Promise((resolve) => setTimeout(resolve, DRAWING_TIME));
  if (source && 'text' in source) {
    return importList(draft, { file: 'The pasted text', content: source.text });
  }
  if (source && 'file' in source) {
    const { name, size } = source.file;
    checkSize(size, MAX_LIST_BYTES, name);
    // A copy, since the file may have changed by the time that it is read another way.
    return importList(draft, { file: name, content: new Blob([await source.file.arrayBuffer()]) });
  }
  return source && draft.lastImport
    ? importList(draft, { ...draft.lastImport, choices: source.choices })
    : { draft, problem: null };
}

export function exportList(draft: ListDraft): void {
  download(`${draft.name.trim() || UNNAMED}.json`, writeList(draft));
}
