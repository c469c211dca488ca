import { createSignal, Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { BOARD_SIZE, placeOf } from '../../../machines/witch';
import type { Grid, Place } from '../../../machines/witch';
import styles from './Board.module.css';
import { Square } from './Square';
import type { Tile } from './Square';
import { flightStyle } from './swap-flight';

export interface BoardHandle {
  focus(): void;
}

export interface BoardProps {
  readonly grid: Grid;
  readonly tiles: readonly Tile[];
  readonly backUrl: string;
  /** How far a swap has run, from 0 to 1. */
  readonly swapProgress: number;
  /** The seconds left of a peek. */
  readonly countdown?: number;
  /** What the whole board is doing: shaking from a bomb, or cheering a win. */
  readonly mood?: 'bombed' | 'won';
  readonly canFlip: (square: number) => boolean;
  readonly onPick: (square: number) => void;
  readonly ref?: (board: BoardHandle) => void;
}

function inRows(tiles: readonly Tile[], gridSize: number): Tile[][] {
  return Array.from({ length: gridSize }, (_, row) =>
    tiles.slice(row * gridSize, (row + 1) * gridSize),
  );
}

function squareAfterKey(key: string, square: number, gridSize: number): number | undefined {
  const { row, column } = placeOf(square, gridSize);
  const last = gridSize - 1;
  const squares: Record<string, number> = {
    ArrowLeft: column > 0 ? square - 1 : square,
    ArrowRight: column < last ? square + 1 : square,
    ArrowUp: row > 0 ? square - gridSize : square,
    ArrowDown: row < last ? square + gridSize : square,
    Home: square - column,
    End: square - column + last,
  };
  return squares[key];
}

/** The tiles, as one tab stop with arrow keys. */
export function Board(props: BoardProps): JSX.Element {
  let board: HTMLDivElement | undefined;
  const [visited, setVisited] = createSignal(0);
  const tabStop = (): number => (visited() < props.tiles.length ? visited() : 0);
  const buttonOn = (square: number): HTMLElement | undefined =>
    board?.querySelectorAll('button')[square];
  const inPixels = (length: number): number => (length * BOARD_SIZE) / props.grid.boardSize;
  const rows = (): (readonly Tile[])[] => inRows(props.tiles, props.grid.gridSize);

  function takeFocus(): void {
    buttonOn(tabStop())?.focus({ preventScroll: true });
  }

  function moveFocus(event: KeyboardEvent): void {
    const square = squareAfterKey(event.key, tabStop(), props.grid.gridSize);
    if (square !== undefined && !event.altKey && !event.metaKey) {
      event.preventDefault();
      buttonOn(square)?.focus();
    }
  }

  function Cell(cell: Place & { readonly tile: Tile }): JSX.Element {
    const square = (): number => cell.row * props.grid.gridSize + cell.column;
    const flight = (): JSX.CSSProperties | undefined => {
      const { swap } = cell.tile;
      return swap && flightStyle(swap, square(), props.swapProgress, props.grid);
    };
    return (
      <div
        role="gridcell"
        class={styles.cell}
        data-mark={cell.tile.mark}
        style={{ '--row': cell.row, '--column': cell.column }}
      >
        <Square
          tile={cell.tile}
          canFlip={props.canFlip(square())}
          backUrl={props.backUrl}
          isTabStop={square() === tabStop()}
          flight={flight()}
          countdown={cell.tile.mark === 'acting' ? props.countdown : undefined}
          onFocus={() => setVisited(square())}
          onPick={() => props.onPick(square())}
        />
      </div>
    );
  }

  return (
    <div class={styles.ridge} data-mood={props.mood}>
      <div
        ref={(element) => {
          board = element;
          props.ref?.({ focus: takeFocus });
        }}
        role="grid"
        aria-label="Board"
        class={styles.board}
        style={{ '--tile': inPixels(props.grid.tileSize), '--gap': inPixels(props.grid.lineSize) }}
        onKeyDown={moveFocus}
      >
        <Index each={rows()}>
          {(tiles, row) => (
            <div role="row">
              <Index each={tiles()}>
                {(tile, column) => <Cell tile={tile()} row={row} column={column} />}
              </Index>
            </div>
          )}
        </Index>
      </div>
    </div>
  );
}
