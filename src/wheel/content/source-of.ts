import type { ListSource } from '../../../machines/wheel';

/** What a paste or a drop holds. Spreadsheets copy an image beside the text, so text comes first. */
export function sourceOf(data: DataTransfer | null): ListSource | undefined {
  const text = data?.getData('text/plain') ?? '';
  const file = data?.files[0];
  // File managers copy a file's name or address beside it.
  const isName = file !== undefined && (text.endsWith(file.name) || text.startsWith('file:'));
  return text.trim() !== '' && !isName ? { text } : file && { file };
}
