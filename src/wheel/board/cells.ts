import { BLANK, layOutBoard, ROW_WIDTHS } from '../../../machines/wheel';

export interface Cell {
  /** `typed` is a guess in a blank, and `cursor` the blank that is filled next. */
  readonly kind: 'unused' | 'space' | 'hidden' | 'lit' | 'letter' | 'sign' | 'typed' | 'cursor';
  readonly character?: string;
}

export type CellRows = readonly (readonly Cell[])[];

function shownCell(character: string): Cell {
  if (character === ' ') {
    return { kind: 'space' };
  }
  return { kind: /[^\P{Letter}ºª]/u.test(character) ? 'letter' : 'sign', character };
}

/** The board's cells for a masked puzzle. `blankAt` says how each of its blanks looks. */
export function cellsOf(
  masked: string,
  blankAt: (index: number) => Cell = () => ({ kind: 'hidden' }),
): CellRows {
  const layout = layOutBoard(masked) ?? ROW_WIDTHS.map((width) => Array<null>(width).fill(null));
  return layout.map((row) =>
    row.map((index): Cell => {
      if (index === null) {
        return { kind: 'unused' };
      }
      return masked[index] === BLANK ? blankAt(index) : shownCell(masked.charAt(index));
    }),
  );
}
