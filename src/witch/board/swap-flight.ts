import type { JSX } from 'solid-js';
import { placeOf } from '../../../machines/witch';
import type { Grid } from '../../../machines/witch';
import type { Tile } from './Square';

// Shares of the swap's pause. The exchanges take turns, so that the eye can follow each.
const FIRST_START = 0.16;
const FLIGHT = 0.38;

/** Where a tile is, on its arc to `square`, when the swap has run for `progress` (0 to 1). */
export function flightStyle(
  { from, turn }: NonNullable<Tile['swap']>,
  square: number,
  progress: number,
  { gridSize, tileSize, lineSize }: Grid,
): JSX.CSSProperties {
  const flown = Math.min(1, Math.max(0, (progress - FIRST_START) / FLIGHT - turn));
  const remaining = (1 + Math.cos(flown * Math.PI)) / 2;
  const lift = Math.sin(flown * Math.PI);
  const start = placeOf(from, gridSize);
  const end = placeOf(square, gridSize);
  const across = start.column - end.column;
  const down = start.row - end.row;
  const bow = (lift * 0.3) / Math.hypot(across, down);
  const step = (100 * (tileSize + lineSize)) / tileSize;
  const x = (across * remaining - down * bow) * step;
  const y = (down * remaining + across * bow) * step;
  return {
    transform: `translate(${x}%, ${y}%) rotate(${lift * 10}deg) scale(${1 + lift * 0.12})`,
    'z-index': flown > 0 && flown < 1 ? 3 : 2,
  };
}
