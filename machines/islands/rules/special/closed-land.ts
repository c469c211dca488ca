import * as z from 'zod/mini';
import { areaAt, cellSchema } from '../board/cells';
import type { Area } from '../board/cells';
import type { SpecialRule } from './rule';

const schema = z.strictObject({ hexes: z.array(cellSchema) });

interface ClosedLand extends Area {
  readonly name: 'closedLand';
}

export const closedLand: SpecialRule<z.infer<typeof schema>, ClosedLand> = {
  title: 'Closed land',
  schema,
  placesIn: ({ hexes }) => hexes.map((cell, index) => ({ path: `hexes[${index}]`, cell })),
  barrenCells: ({ hexes }) => hexes,
  lay: ({ hexes }, grid) => ({ name: 'closedLand', ...areaAt(grid, hexes) }),
  whyNotSettled: ({ corners }, corner) => (corners.includes(corner) ? 'landIsClosed' : undefined),
  barsRobber: ({ hexes }, hex) => hexes.includes(hex),
  describe: () => 'Nobody settles on land with a totem, and the robber does not go there.',
  marks: ({ hexes }) => [{ kind: 'closed', hexes, text: 'closed to settlers and the robber' }],
};
