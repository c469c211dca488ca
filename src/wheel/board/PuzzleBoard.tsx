import { createMemo, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { ENGLISH, ROW_WIDTHS } from '../../../machines/wheel';
import type { Alphabet } from '../../../machines/wheel';
import { isClue } from '../feedback/clues';
import type { Cell, CellRows } from './cells';
import styles from './PuzzleBoard.module.css';

export interface PuzzleBoardProps {
  readonly category: string;
  readonly rows: CellRows;
  readonly alphabet?: Alphabet;
  readonly label?: string;
}

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** A row that runs from the right still has its numbers from the left. */
function withNumbersTurned(cells: readonly Cell[]): Cell[] {
  const isDigit = (place: number): boolean => /\d/.test(cells[place]?.character ?? '');
  return cells.map((cell, place) => {
    let [first, last] = [place, place];
    while (isDigit(place) && isDigit(first - 1)) {
      first -= 1;
    }
    while (isDigit(place) && isDigit(last + 1)) {
      last += 1;
    }
    return cells[first + last - place] ?? cell;
  });
}

function nameOf({ kind, character }: Cell): string | undefined {
  if (kind === 'unused') {
    return undefined;
  }
  return character ?? (kind === 'space' || kind === 'lit' ? kind : 'blank');
}

/** As wide as its parent, and everything in it is sized by that width. */
export function PuzzleBoard(props: PuzzleBoardProps): JSX.Element {
  const alphabet = (): Alphabet => props.alphabet ?? ENGLISH;
  const isRightToLeft = (): boolean => RIGHT_TO_LEFT.test(alphabet().letters);
  const rows = createMemo(() => (isRightToLeft() ? props.rows.map(withNumbersTurned) : props.rows));
  const litPlaces = createMemo(() =>
    props.rows.flatMap((cells, row) =>
      cells.flatMap(({ kind }, column) => (kind === 'lit' ? [`${row},${column}`] : [])),
    ),
  );

  /** Lit cells come on one after another, in reading order. */
  function turnToLight(row: number, column: number): number | undefined {
    const order = litPlaces().indexOf(`${row},${column}`);
    return order < 0 ? undefined : order / Math.max(litPlaces().length, 3);
  }

  return (
    <div
      class={styles.board}
      style={{ '--columns': props.rows[1]?.length, '--length': props.category.length }}
      data-is-large={props.rows.length > ROW_WIDTHS.length}
    >
      <p class={isClue(props.category) ? styles.clue : styles.category}>
        <span class="visually-hidden">{isClue(props.category) ? 'Clue' : 'Category'}: </span>
        <bdi>{props.category}</bdi>
      </p>
      <div
        class={styles.frame}
        role="group"
        aria-label={props.label ?? 'Puzzle board'}
        dir={isRightToLeft() ? 'rtl' : 'ltr'}
      >
        <Index each={rows()}>
          {(row, rowIndex) => (
            <div class={styles.row} lang={alphabet().language}>
              <Index each={row()}>
                {(cell, column) => (
                  <span
                    class={styles.cell}
                    style={{ '--column': column, '--turn-to-light': turnToLight(rowIndex, column) }}
                    data-kind={cell().kind}
                    role={nameOf(cell()) ? 'img' : undefined}
                    aria-label={nameOf(cell())}
                  >
                    {cell().character}
                  </span>
                )}
              </Index>
            </div>
          )}
        </Index>
      </div>
    </div>
  );
}
