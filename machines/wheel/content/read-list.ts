import { checkSize, ContentError } from '../../kit';
import type { Puzzle } from '../rules/puzzle';
import { decodeEntities } from './html-entities';
import { createRowChecker } from './puzzle-list';
import { readJson } from './read-json';
import { readTable } from './read-table';
import { checkRowCount, countOf, MAX_LIST_BYTES } from './grid';
import type { Columns, Grid } from './grid';

export interface SkippedLine {
  readonly line: number;
  readonly reason: string;
  /** As the file has them, so that the row can be mended. */
  readonly text: string;
  readonly category: string;
}

export interface ListReading {
  readonly grid: Grid;
  readonly puzzles: readonly Puzzle[];
  readonly skipped: readonly SkippedLine[];
}

/** What a person may correct in the reader's guesses. */
export interface Corrections {
  readonly columns?: Columns;
  /** Each line is one puzzle, whatever separators it holds. */
  readonly isWholeLines?: boolean;
}

export interface ReadingOptions extends Corrections {
  /** The puzzles that the list has already, which are not taken again. */
  readonly earlier?: readonly Puzzle[];
}

const CAUSES_NAMED = 5;
const MOST_CHARACTERS_KEPT = 200;

/** A plain line may begin with a bracket too, as in `[Draft] Quiz night`. */
const JSON_START = /^\s*(\/\/.*\n\s*)*(\{|\[\s*(["'{[\]/]|-?\d+\s*[,\]]|null|$))/;

/** The lines around a block of Markdown, as a chat or a forum gives it. */
const FENCE = /^```\w* *$/gm;

function readSheet(source: string, file: string, isWholeLines: boolean): Grid {
  checkSize(source.length, MAX_LIST_BYTES, file);
  // The last is the mark that DOS programs put at the end of a file.
  const text = source
    .replace(/^\ufeff+/, '')
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]|\cZ$/g, '\n')
    .replace(FENCE, '');
  if (text.trim() === '') {
    throw new ContentError(file, ['it is empty']);
  }
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new ContentError(file, ['it is a web page or XML; copy its puzzles and paste them']);
  }
  const grid = JSON_START.test(text) ? readJson(text, file) : readTable(text, isWholeLines);
  checkRowCount(grid.rows.length, file);
  return grid;
}

/** Reads a list of any form. Throws a `ContentError` if it is empty, malformed or over a limit. */
export function readList(text: string, file: string, options: ReadingOptions = {}): ListReading {
  const found = readSheet(text, file, options.isWholeLines ?? false);
  const grid = { ...found, columns: options.columns ?? found.columns };
  const checkRow = createRowChecker(options.earlier);
  const puzzles: Puzzle[] = [];
  const skipped: SkippedLine[] = [];
  for (const { line, cells } of grid.rows) {
    const text = decodeEntities(cells[grid.columns.puzzle] ?? '');
    const category = decodeEntities(cells[grid.columns.category ?? -1] ?? '');
    const checked = checkRow({ place: `line ${line}`, category, text });
    if (typeof checked === 'string') {
      const shown = text.trim().slice(0, MOST_CHARACTERS_KEPT);
      skipped.push({ line, reason: checked, text: shown, category: category.trim() });
    } else {
      puzzles.push(checked);
    }
  }
  return { grid, puzzles, skipped };
}

export function describeSkippedLine({ line, reason }: SkippedLine): string {
  return `line ${line}: ${reason}`;
}

/** Why a reading gave nothing to play; undefined if it gave something. */
export function faultOf({ puzzles, skipped }: ListReading, file: string): ContentError | undefined {
  if (puzzles.length > 0) {
    return undefined;
  }
  const others = skipped.length - CAUSES_NAMED;
  return new ContentError(file, [
    'it has no puzzle that can be played',
    ...skipped.slice(0, CAUSES_NAMED).map(describeSkippedLine),
    ...(others > 0 ? [`and ${countOf(others, 'more row')}`] : []),
  ]);
}
