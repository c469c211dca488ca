import { createMemo, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Cell, CellRows } from './cells';
import styles from './PuzzleBoard.module.css';

export interface PuzzleBoardProps {
  readonly category: string;
  readonly rows: CellRows;
  readonly label?: string;
}

function nameOf({ kind, character }: Cell): string | undefined {
  if (kind === 'unused') {
    return undefined;
  }
  return character ?? (kind === 'space' || kind === 'lit' ? kind : 'blank');
}

/** As wide as its parent; everything in it is sized by that width. */
export function PuzzleBoard(props: PuzzleBoardProps): JSX.Element {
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
    <div class={styles.board}>
      <p class={styles.category}>
        <span class="visually-hidden">Category: </span>
        {props.category}
      </p>
      <div class={styles.frame} role="group" aria-label={props.label ?? 'Puzzle board'}>
        <Index each={props.rows}>
          {(row, rowIndex) => (
            <div class={styles.row}>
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
