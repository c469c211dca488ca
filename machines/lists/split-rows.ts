import Papa from 'papaparse';
import { maskEntities } from './html-entities';
import { isFilled, shareOf } from './rows';
import type { Row } from './rows';

/** A separator that no text holds, so that each line is one cell. */
export const WHOLE_LINES = '\x1f';

const ENTITY_END = '\ue000';

const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/**
 * People put spaces around quoted cells, and begin cells with a quotation. A CSV parser splits the
 * first, and reads the second on through the following rows, so both are rewritten as proper CSV.
 */
function mendQuotes(text: string, separator: string): string {
  const end = separator.replace(/[|^$.*+?()[\]{}\\]/g, '\\$&');
  const cell = new RegExp(
    `(?<=^|${end}) *(?:("[^"]*(?:""[^"]*){0,1000}") *(?=${end}|$)|(".*?)(?=${end}|$))`,
    'gm',
  );
  // Among plain lines, quotes that a spreadsheet had no reason to add belong to the puzzle.
  const keepsQuotes =
    separator === WHOLE_LINES &&
    shareOf(text.split('\n', 100).filter(isFilled), (line) => /^\s*".*"\s*$/.test(line)) < 1;
  // Among plain lines, a quotation that runs over several more is a stray quote.
  const isRunaway = (quoted: string): boolean => keepsQuotes && quoted.split('\n', 3).length > 2;
  return text.replace(cell, (whole, quoted: string | undefined) =>
    quoted && !isRunaway(quoted) && (!keepsQuotes || /[,;"\n]/.test(quoted.slice(1, -1)))
      ? quoted
      : whole.replace(/^.*/, inQuotes),
  );
}

/** The first `limit` rows that are not blank. `text` has `\n` for its line ends. */
export function splitRows(text: string, separator: string, limit: number): Row[] {
  const masked = separator === ';' ? maskEntities(text, ENTITY_END) : text;
  const rows: Row[] = [];
  let [line, isAfterBlank] = [1, false];
  Papa.parse<string[]>(mendQuotes(masked, separator), {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text before the first row, which makes the limit slow.
    fastMode: false,
    step({ data }, parser) {
      if (data.some(isFilled)) {
        const cells = data.map((cell) => cell.replaceAll(ENTITY_END, ';'));
        rows.push({ line, cells, isAfterBlank });
      }
      isAfterBlank = !data.some(isFilled);
      line += data.reduce((lines, cell) => lines + (cell.match(/\n/g)?.length ?? 0), 1);
      if (rows.length >= limit) {
        parser.abort();
      }
    },
  });
  return rows;
}
