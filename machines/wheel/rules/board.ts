/** The widths of each board's rows. A puzzle gets the first that it fits. All are about as wide for their height. */
const BOARDS = [
  [12, 14, 14, 12],
  [16, 18, 18, 18, 16],
  [20, 22, 22, 22, 22, 20],
  [24, 26, 26, 26, 26, 26, 24],
] as const;

export const [ROW_WIDTHS, , , LARGEST_BOARD] = BOARDS;

/** A stretch of the text, from `start` up to but not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** For each row and each of its cells, the index of the character there, or null for none. */
export type BoardLayout = readonly (readonly (number | null)[])[];

/** Lines break at spaces and after hyphens. */
function unbreakablePieces(text: string): Span[] {
  return [...text.matchAll(/[^ -]+-*|-+/g)].map((piece) => ({
    start: piece.index,
    end: piece.index + piece[0].length,
  }));
}

/** Least when the lines are of equal length. */
function raggedness(lines: readonly Span[]): number {
  return lines.reduce((sum, { start, end }) => sum + (end - start) ** 2, 0);
}

/** The most even way to put the pieces on lines of these widths, with no line left empty. */
function breakEvenly(pieces: readonly Span[], widths: readonly number[]): Span[] | undefined {
  // For each piece, the best way to lay out it and all that follow, on the lines that have been done.
  let best: (Span[] | undefined)[] = [...pieces.map(() => undefined), []];
  for (const width of widths.toReversed()) {
    const later = best;
    best = pieces.map(({ start }, first) =>
      pieces
        .flatMap(({ end }, last) => {
          const rest = later[last + 1];
          return last >= first && end - start <= width && rest ? [[{ start, end }, ...rest]] : [];
        })
        .sort((one, other) => raggedness(one) - raggedness(other))
        .at(0),
    );
  }
  return best[0];
}

function centre(line: Span | undefined, width: number): (number | null)[] {
  const { start, end } = line ?? { start: 0, end: 0 };
  const margin = Math.floor((width - (end - start)) / 2);
  return Array.from({ length: width }, (_, column) => {
    const index = start + column - margin;
    return index >= start && index < end ? index : null;
  });
}

/** Centres a puzzle, masked or not, on as few rows as it needs. Undefined if it fits no board. */
export function layOutBoard(text: string): BoardLayout | undefined {
  const pieces = unbreakablePieces(text);
  for (const widths of BOARDS) {
    for (let count = 1; count <= widths.length; count += 1) {
      const spare = (widths.length - count) / 2;
      for (const top of new Set([Math.floor(spare), Math.ceil(spare)])) {
        const lines = breakEvenly(pieces, widths.slice(top, top + count));
        if (lines) {
          return widths.map((width, row) => centre(lines[row - top], width));
        }
      }
    }
  }
  return undefined;
}

/** Fills the largest board line by line. That is far quicker than laying the puzzle out evenly. */
export function fitsBoard(text: string): boolean {
  function fitsFrom(top: number): boolean {
    let [row, lineStart] = [top, 0];
    return unbreakablePieces(text).every(({ start, end }) => {
      if (end - lineStart > (LARGEST_BOARD[row] ?? 0) && start > 0) {
        [row, lineStart] = [row + 1, start];
      }
      return end - lineStart <= (LARGEST_BOARD[row] ?? 0);
    });
  }
  return text.length <= LARGEST_BOARD[0] || fitsFrom(0) || fitsFrom(1);
}
