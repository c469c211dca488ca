import { letterOf } from './letters';

export const ROW_WIDTHS = [12, 14, 14, 12] as const;
export const BOARD_WIDTH = Math.max(...ROW_WIDTHS);

/** What the board shows from the start. */
const SIGNS = /^[0-9'"&.,!?:;\-/()#$%+@ ]$/;

/** The rows that a puzzle may take, best first: few rows, and near the middle. */
const ROW_CHOICES = [[1], [1, 2], [0, 1, 2], [1, 2, 3], [0, 1, 2, 3]];

/** A stretch of the text, from `start` up to but not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** For each row and each of its cells, the index of the character there, or null for none. */
export type BoardLayout = readonly (readonly (number | null)[])[];

export function canShow(character: string): boolean {
  return SIGNS.test(character) || letterOf(character) !== undefined;
}

const lengthOf = (span: Span): number => span.end - span.start;

/** Lines break at spaces and after hyphens. */
function unbreakablePieces(text: string): Span[] {
  return [...text.matchAll(/[^ -]+-*|-+/g)].map((piece) => ({
    start: piece.index,
    end: piece.index + piece[0].length,
  }));
}

/** Every way to put the pieces on lines of these widths, with no line left empty. */
function waysToBreak(pieces: readonly Span[], widths: readonly number[]): Span[][] {
  const [first] = pieces;
  const [width, ...laterWidths] = widths;
  if (first === undefined || width === undefined) {
    return first === undefined && width === undefined ? [[]] : [];
  }
  return pieces.flatMap((last, index) => {
    const line = { start: first.start, end: last.end };
    return lengthOf(line) > width
      ? []
      : waysToBreak(pieces.slice(index + 1), laterWidths).map((rest) => [line, ...rest]);
  });
}

/** Least when the lines are of equal length. */
function raggedness(lines: readonly Span[]): number {
  return lines.reduce((sum, line) => sum + lengthOf(line) ** 2, 0);
}

function centre(line: Span | undefined, width: number): (number | null)[] {
  const { start, end } = line ?? { start: 0, end: 0 };
  const margin = Math.floor((width - (end - start)) / 2);
  return Array.from({ length: width }, (_, column) => {
    const index = start + column - margin;
    return index >= start && index < end ? index : null;
  });
}

/** Centres a puzzle, masked or not, on as few rows as it needs. Undefined if it does not fit. */
export function layOutBoard(text: string): BoardLayout | undefined {
  const pieces = unbreakablePieces(text);
  for (const rows of ROW_CHOICES) {
    const widths = ROW_WIDTHS.filter((_, row) => rows.includes(row));
    const [lines] = waysToBreak(pieces, widths).sort((a, b) => raggedness(a) - raggedness(b));
    if (lines) {
      return ROW_WIDTHS.map((width, row) => centre(lines[rows.indexOf(row)], width));
    }
  }
  return undefined;
}
