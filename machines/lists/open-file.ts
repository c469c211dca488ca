/* From a file's bytes to text. A sheet of a workbook becomes the text that copying it would give. */
import type { unzipSync } from 'fflate';
import { checkSize, ContentError, decodeAs, guessEncodings, inThousands, MEGABYTE } from '../kit';
import type { Guesser, Proposal } from './guesses';
import { checkRowCount, MAX_LIST_BYTES } from './rows';

/** Those that a person can choose from. */
export const ENCODINGS: Record<string, string> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO-8859-2)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'koi8-u': 'Cyrillic (KOI8-U)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  macintosh: 'Western (Mac)',
};

export interface OpenedFile {
  readonly text: string;
  /** The names of a workbook's sheets that are not empty. */
  readonly sheets?: readonly string[];
}

const MAX_WORKBOOK_BYTES = 50 * MEGABYTE;
const MAX_CELLS = 4_000_000;
const SAVE_AS = 'save it as .xlsx or CSV, or copy its rows and paste them';

/** Files that people take for a list, by their first bytes. */
const SIGNATURES = [
  ['\xd0\xcf\x11\xe0', `it is an old Excel or Word file, or has a password; ${SAVE_AS}`],
  ['%PDF-', 'it is a PDF, not text; copy its puzzles and paste them'],
  ['{\\rtf', 'it is rich text (RTF); save it as plain text, or copy its puzzles and paste them'],
] as const;

function textOfCell(cell: unknown): string {
  const text =
    cell instanceof Object && 'toJSON' in cell
      ? JSON.stringify(cell).slice(1, 11)
      : String(cell ?? '');
  return text.replace(/\s+/g, ' ').replace(/^".*/, (quoted) => `"${quoted.replaceAll('"', '""')}"`);
}

/** The library makes every cell up to the last one that is filled, so a far one costs as much as many. */
function checkWorkbookSize(unzip: typeof unzipSync, bytes: Uint8Array, file: string): void {
  let size = 0;
  const sheets = unzip(bytes, {
    filter({ name, originalSize }) {
      size += name.endsWith('.xml') ? originalSize : 0;
      checkSize(size, MAX_WORKBOOK_BYTES, `${file}, once unpacked`);
      return /worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  for (const sheet of Object.values(sheets)) {
    let [rows, columns] = [0, 0];
    for (const [, letters = '', row] of new TextDecoder()
      .decode(sheet)
      .matchAll(/ r="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
      );
    }
    checkRowCount(rows, file);
    if (rows * columns > MAX_CELLS) {
      throw new ContentError(file, [
        `a sheet is too large: it spans more than ${inThousands(MAX_CELLS)} cells`,
      ]);
    }
  }
}

async function readSheets(
  bytes: Uint8Array,
  file: string,
): Promise<{ name: string; text: string }[]> {
  const [zip, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  try {
    checkWorkbookSize(zip.unzipSync, bytes, file);
    return (await readWorkbook(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      text: data.map((row) => row.map(textOfCell).join('\t')).join('\n'),
    }));
  } catch (error) {
    throw error instanceof ContentError
      ? error
      : new ContentError(file, [`it is a document, a zip or a damaged workbook; ${SAVE_AS}`]);
  }
}

async function openWorkbook(
  bytes: Uint8Array,
  file: string,
  guesser: Guesser,
): Promise<OpenedFile> {
  const sheets = (await readSheets(bytes, file)).filter(({ text }) => /\S/.test(text));
  // A sheet of a line or two, before a longer one, is likely a cover.
  const [first, ...others] = sheets.map(({ name, text }, value): Proposal<number> => ({
    value,
    score: text.trim().split('\n', 3).length < 3 ? 0.4 : 0.5,
    says: `the list is on the sheet “${name}”`,
  }));
  const chosen = first && sheets[guesser.pick('sheet', [first, ...others])];
  return { text: chosen?.text ?? '', sheets: sheets.map(({ name }) => name) };
}

async function openText(bytes: Uint8Array, file: string, guesser: Guesser): Promise<OpenedFile> {
  const [best, ...others] = await guessEncodings(bytes);
  const propose = ({ name, confidence }: typeof best): Proposal<string> => ({
    value: name,
    score: (0.6 * confidence) / best.confidence,
    says: `its encoding is ${ENCODINGS[name] ?? name}`,
  });
  const encoding = guesser.pick('encoding', [propose(best), ...others.map(propose)]);
  return { text: decodeAs(encoding, bytes, file) };
}

/** Throws a `ContentError` if the file is too large, or is neither text nor a workbook. */
export async function openFile(blob: Blob, file: string, guesser: Guesser): Promise<OpenedFile> {
  checkSize(blob.size, MAX_LIST_BYTES, file);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const [, cause] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
  if (cause) {
    throw new ContentError(file, [cause]);
  }
  return (start.startsWith('PK\x03\x04') ? openWorkbook : openText)(bytes, file, guesser);
}
