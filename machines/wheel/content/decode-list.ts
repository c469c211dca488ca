import { checkSize, ContentError, decodeText } from '../../kit';
import { MAX_LIST_BYTES } from './grid';

const SAVE_AS_CSV = 'save it as CSV, or copy its rows and paste them';

/** Files that people take for a list, by their first bytes. */
const SIGNATURES = [
  ['PK\x03\x04', `it is a workbook, document or zip (such as .xlsx), not text; ${SAVE_AS_CSV}`],
  ['\xd0\xcf\x11\xe0', `it is an Excel or Word file, not text; ${SAVE_AS_CSV}`],
  ['%PDF-', 'it is a PDF, not text; copy its puzzles and paste them'],
  ['{\\rtf', 'it is rich text (RTF); save it as plain text, or copy its puzzles and paste them'],
] as const;

const LOOKED_AT = 4096;

/** Text may hold a stray control code, but about one byte in ten of other data is one. */
function isBinary(text: string): boolean {
  const start = text.slice(0, LOOKED_AT);
  const codes = start.match(/[^\P{Control}\s]/gu)?.length ?? 0;
  return codes > 2 && codes > start.length / 50;
}

/** The text of a puzzle list's file. Throws a `ContentError` if it is too large, or not text. */
export function decodeList(bytes: Uint8Array, file: string): string {
  checkSize(bytes.length, MAX_LIST_BYTES, file);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const [, cause] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
  if (cause) {
    throw new ContentError(file, [cause]);
  }
  const text = decodeText(bytes, file);
  if (isBinary(text)) {
    throw new ContentError(file, ['it is not a text file']);
  }
  return text;
}
