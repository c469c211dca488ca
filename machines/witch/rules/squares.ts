export interface Place {
  readonly row: number;
  readonly column: number;
}

/** Squares count from 0, left to right and top to bottom. */
export function squaresOf(gridSize: number): number[] {
  return Array.from({ length: gridSize ** 2 }, (_, square) => square);
}

export function placeOf(square: number, gridSize: number): Place {
  return { row: Math.floor(square / gridSize), column: square % gridSize };
}

/** Diagonals count. A square does not touch itself. */
export function areTouching(one: number, other: number, gridSize: number): boolean {
  const from = placeOf(one, gridSize);
  const to = placeOf(other, gridSize);
  return Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column)) === 1;
}

/** Every other square of every other row: the most that can be had with none touching. */
export function spacedSquares(gridSize: number): number[] {
  return squaresOf(gridSize).filter((square) => {
    const { row, column } = placeOf(square, gridSize);
    return row % 2 === 0 && column % 2 === 0;
  });
}
