/*
 * Reads a list as people keep one. The steps, each in a file of its own, are:
 *
 *   bytes → text → lines without bullets → rows of cells → sections → header and title → shape → columns
 *
 * Each step proposes readings, scores them, and reports a close call as a doubt (`guesses.ts`).
 */
import { checkSize, ContentError } from '../kit';
import { proposeColumns } from './columns';
import { withoutNotes } from './dictionary-notes';
import { createGuesser } from './guesses';
import type { Choices, Doubt, Guesser } from './guesses';
import { findHeader } from './header';
import { findSections, markedHeading } from './headings';
import { decodeEntities } from './html-entities';
import { pickLayout, splitBy } from './layouts';
import { withoutMarkers } from './markers';
import { markupRemover, notesIn, withoutAnkiColumns } from './markup';
import { openFile } from './open-file';
import { withChoicesResolved } from './quizzes';
import { isJson, readJson } from './read-json';
import {
  checkRowCount,
  filledCells,
  firstCell,
  isWide,
  MAX_LIST_BYTES,
  MAX_LIST_ROWS,
  MOST_COLUMNS,
  ROWS_SAMPLED,
} from './rows';
import type { Columns, Row, Table } from './rows';
import { cellByCell, filledDown, pickShape, withCommasRejoined } from './shapes';
import { countTitles, hasRemark } from './titles';

export type PassedAs = 'title' | 'header' | 'heading' | 'note';

/** One item of a list, as it was typed. */
export interface Entry {
  readonly line: number;
  readonly text: string;
  /** Or its clue, or its translation. It may be empty. */
  readonly category: string;
}

export interface PassedLine extends Entry {
  readonly as: PassedAs;
  /** All of its cells. `text` and `category` are what it would be as an entry. */
  readonly whole: string;
}

export interface Reading {
  readonly entries: readonly Entry[];
  readonly passedOver: readonly PassedLine[];
  readonly doubts: readonly Doubt[];
  /** What each step took. A step that this file did not need is missing. */
  readonly taken: Choices;
  readonly sheets: readonly string[];
  /** Each column's label, if it has one, and its first cell. */
  readonly columns: readonly { readonly label: string; readonly example: string }[];
  /** What the file calls itself. */
  readonly title?: string;
  /** The plain values at the top of a JSON file. */
  readonly settings: Readonly<Record<string, string>>;
}

type Pass = (as: PassedAs, rows: readonly Row[]) => void;

function tableOfText(text: string, file: string, guesser: Guesser, pass: Pass): Table {
  const lines = text.trimEnd().split('\n');
  checkRowCount(
    lines.length > MAX_LIST_ROWS ? lines.filter(Boolean).length - ROWS_SAMPLED : 0,
    file,
  );
  const isNote = notesIn(text);
  const notes = lines.flatMap((line, index) =>
    isNote(line, index) ? { line: index + 1, cells: [line], isAfterBlank: false } : [],
  );
  pass('note', notes);
  const withoutMarkup = markupRemover(text);
  const unmarked = withoutMarkers(
    lines.map((line, index) => (isNote(line, index) ? '' : withoutMarkup(line))),
    guesser,
  );
  const layout = pickLayout(unmarked.text, /^\s*"?sep=(.)/i.exec(text)?.[1], guesser);
  const split = withoutAnkiColumns(splitBy(layout, unmarked.text), text).map((row) => ({
    ...row,
    marker: unmarked.markers[row.line - 1],
  }));
  const { strays = [], ...table } = layout.arrange?.(split) ?? { rows: split };
  pass(
    'title',
    strays.filter(({ line }) => line < (table.rows[0]?.line ?? 0)),
  );
  pass(
    'note',
    strays.filter(({ line }) => line >= (table.rows[0]?.line ?? 0)),
  );
  return table;
}

/** Takes out the headings, the header and the titles, and leaves one row for each entry. */
function bodyOf(table: Table, guesser: Guesser, pass: Pass): Table {
  const { headings, rows: all } = findSections(table.rows, guesser);
  pass('heading', headings);
  const index = findHeader(all, guesser);
  const start = index < 0 ? countTitles(all, guesser) : index;
  pass('title', all.slice(0, start));
  const end = hasRemark(all.slice(start + Number(index >= 0))) ? -1 : all.length;
  pass('note', all.slice(end));
  const rest = all.slice(start, end);
  const shape =
    table.columns || !rest.some(isWide) ? 'table' : pickShape(rest, index >= 0, guesser);

  const header = index >= 0 || shape === 'headedColumns' ? rest[0] : undefined;
  // Lists that were joined end to end repeat their header.
  const isHeader = (row: Row): boolean =>
    header !== undefined &&
    row.cells[0] === header.cells[0] &&
    row.cells.join() === header.cells.join();
  pass('header', rest.filter(isHeader));
  const rows = rest.filter((row) => !isHeader(row));
  if (shape !== 'table') {
    const labels = shape === 'headedColumns' ? header?.cells : undefined;
    return { rows: cellByCell(rows, labels), columns: { puzzle: 0, category: 1 } };
  }
  const separator = { commas: ',', semicolons: ';' }[guesser.taken.layout ?? ''];
  const labels = header?.cells;
  return { ...table, rows: separator ? withCommasRejoined(rows, separator, labels) : rows, labels };
}

const cellText = (cell = ''): string =>
  decodeEntities(cell)
    .trim()
    .replace(/^\*\*(.+)\*\*$/, '$1');

function entryOf({ line, cells, section }: Row, { puzzle, category }: Columns): Entry {
  return {
    line,
    text: cellText(cells[puzzle]),
    category: cellText(cells[category ?? -1]) || cellText(section),
  };
}

/** `Rivers.` is the category that other rows call `Rivers`. */
function withoutStrayStops(entries: readonly Entry[]): Entry[] {
  const categories = new Set(entries.map(({ category }) => category));
  return entries.map((entry) =>
    entry.category.endsWith('.') && categories.has(entry.category.slice(0, -1))
      ? { ...entry, category: entry.category.slice(0, -1) }
      : entry,
  );
}

function columnsOf({ rows, labels = [] }: Table): Reading['columns'] {
  const sample = rows.slice(0, ROWS_SAMPLED);
  const width = Math.max(labels.length, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => ({
    label: cellText(labels[index]),
    example: cellText(sample.find(({ cells }) => cells[index]?.trim())?.cells[index]),
  }));
}

function cleanText(source: string, file: string): string {
  checkSize(source.length, MAX_LIST_BYTES, file);
  // The last is the mark that DOS programs put at the end of a file.
  const text = source
    .replace(/^\ufeff+/, '')
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]|\cZ$/g, '\n');
  if (text.trim() === '') {
    throw new ContentError(file, ['it is empty']);
  }
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new ContentError(file, ['it is a web page or XML; copy its puzzles and paste them']);
  }
  return text;
}

/** Reads pasted text or a file. Throws a `ContentError` if it is empty, malformed or over a limit. */
export async function readList(
  content: string | Blob,
  file: string,
  choices: Choices = {},
): Promise<Reading> {
  const guesser = createGuesser(choices);
  const passed: { as: PassedAs; row: Row }[] = [];
  const pass: Pass = (as, rows) => rows.forEach((row) => passed.push({ as, row }));

  const opened =
    typeof content === 'string' ? { text: content } : await openFile(content, file, guesser);
  const text = cleanText(opened.text, file);
  const json = isJson(text) ? readJson(text, file) : undefined;
  const found = json ?? tableOfText(text, file, guesser, pass);
  const isFolded = found.labels ?? (json && found.columns);
  const table = withChoicesResolved(isFolded ? found : bodyOf(found, guesser, pass));
  checkRowCount(table.rows.length, file);
  const columns = guesser.pick(
    'columns',
    table.columns
      ? [{ value: table.columns, score: 1, says: '' }]
      : proposeColumns(table.rows, table.labels),
  );

  const passedOver = passed
    .sort((one, other) => one.row.line - other.row.line)
    .map(({ as, row }) => ({
      ...(isWide(row)
        ? entryOf(row, columns)
        : { line: row.line, text: markedHeading(row) ?? cellText(firstCell(row)), category: '' }),
      as,
      whole: filledCells(row)
        .map((cell) => cell.trim())
        .join(', '),
    }));
  // A title that is in doubt may be an answer, which must not become the list's name.
  const isTitleSure = !guesser.doubts.some(({ step }) => step === 'hasTitle' || step === 'header');
  const title = isTitleSure ? passedOver.find(({ as }) => as === 'title')?.text : undefined;
  const entries = filledDown(table.rows, columns, guesser).map((row) => entryOf(row, columns));
  return {
    entries: withoutNotes(withoutStrayStops(entries), guesser),
    passedOver,
    doubts: guesser.doubts,
    taken: guesser.taken,
    sheets: ('sheets' in opened && opened.sheets) || [],
    columns: columnsOf(table),
    title: json?.settings.name ?? json?.settings.title ?? title,
    settings: json?.settings ?? {},
  };
}
