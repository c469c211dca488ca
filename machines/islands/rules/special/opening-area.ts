import * as z from 'zod/mini';
import { areaAt, cellSchema } from '../board/cells';
import type { Area } from '../board/cells';
import type { SpecialRule } from './rule';

const schema = z.strictObject({ hexes: z.array(cellSchema) });

interface OpeningArea extends Area {
  readonly name: 'openingArea';
}

export const openingArea: SpecialRule<z.infer<typeof schema>, OpeningArea> = {
  title: 'Opening area',
  schema,
  placesIn: ({ hexes }) => hexes.map((cell, index) => ({ path: `hexes[${index}]`, cell })),
  lay: ({ hexes }, grid) => ({ name: 'openingArea', ...areaAt(grid, hexes) }),
  whyNotOpened: ({ corners }, corner) =>
    corners.includes(corner) ? undefined : 'outsideOpeningArea',
  describe: () => 'Your first two settlements must touch the opening area, inside the dashed line.',
  marks: ({ hexes }) => [{ kind: 'opening', hexes, text: 'opening area' }],
};
