import { checkSize } from '../../../machines/kit';
import { decodeList, MAX_LIST_BYTES, importList, writeList } from '../../../machines/wheel';
import type { ListDraft, ListsContext, ImportResult } from '../../../machines/wheel';
import { download } from '../../ui/download';
import { UNNAMED } from './store';

export const LIST_FILES = '.csv,.tsv,.txt,.json,.md,.xlsx,.xls,text/*';

/** Long enough for "Reading…" to be drawn before a long list takes the thread. */
const DRAWING_TIME = 30;

export async function readSource({ draft, source }: ListsContext): Promise<ImportResult> {
  await new Promise((resolve) => setTimeout(resolve, DRAWING_TIME));
  const fresh = { earlier: draft.puzzles, earlierSkipped: draft.skipped, corrections: {} };
  if (source && 'text' in source) {
    return importList(draft, { ...fresh, file: 'The pasted text', text: source.text });
  }
  if (source && 'file' in source) {
    const { name, size } = source.file;
    checkSize(size, MAX_LIST_BYTES, name);
    const text = decodeList(new Uint8Array(await source.file.arrayBuffer()), name);
    return importList(draft, { ...fresh, file: name, text }, name.replace(/\.\w+$/, ''));
  }
  return source && draft.lastImport
    ? importList(draft, { ...draft.lastImport, corrections: source.corrections })
    : { draft, problem: null };
}

export function exportList(list: Pick<ListDraft, 'name' | 'order' | 'puzzles'>): void {
  download(`${list.name.trim() || UNNAMED}.json`, writeList(list));
}
