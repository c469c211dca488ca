import { readdirSync, readFileSync } from 'node:fs';
import {
  applyChange,
  blankDrawing,
  dab,
  geometryOf,
  readScenario,
  wouldErase,
} from '../../../../machines/islands';
import type { Brush, Change, Drawing } from '../../../../machines/islands';
import { edgeOf } from '../../../../machines/islands/rules/board/cells';

export const ground = (paint): Brush => ({ kind: 'ground', paint });
export const area = (name): Brush => ({ kind: 'area', area: name });

/** Clicks with a brush on each place: `[q, r]` for a hex, and `[q, r, side]` for an edge. */
export const click =
  (brush: Brush, ...places) =>
  (drawing: Drawing) =>
    places.reduce((last, [q, r, side], seed) => {
      const { grid } = last.scenario;
      const at = side ? edgeOf(grid, [q, r], side) : geometryOf(grid).hexAt([q, r])!.id;
      return dab(last, { brush, at, isErasing: wouldErase(last, brush, at), seed });
    }, drawing);

export const make =
  (change: Change, seed = 1) =>
  (drawing: Drawing) =>
    applyChange(drawing, change, seed);

export const after = (start: Drawing, ...steps): Drawing =>
  steps.reduce((drawing, step) => step(drawing), start);

export const cellsWithin = (radius: number) =>
  geometryOf(blankDrawing().scenario.grid)
    .hexes.map(({ cell }) => cell)
    .filter(([q, r]) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r)) <= radius);

/** Nineteen hexes about the middle, with numbers, and ready to play. */
export const ISLAND = after(
  blankDrawing(),
  click(ground('land'), ...cellsWithin(2)),
  make({ set: 'numbers' }),
);

export const SHIPPED = readdirSync('public/scenarios')
  .filter((file) => !['index.json', 'scenario.schema.json'].includes(file))
  .map((file) => readScenario(readFileSync(`public/scenarios/${file}`, 'utf8'), file));
