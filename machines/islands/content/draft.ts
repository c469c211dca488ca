import * as z from 'zod/mini';
import { cellSchema } from '../rules/board/cells';
import { DIRECTIONS } from '../rules/board/geometry';
import { rulesSchema } from '../rules/special/special-rules';
import { fogCountsSchema, gridSchema, landCountsSchema, landTerrainSchema } from './scenario';

/** Null stands for a value that is malformed, and undefined for one that is left out. */
function lenient<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | null> {
  return z.catch(z.nullable(schema), null);
}

const cell = lenient(cellSchema);
const cells = lenient(z.array(cell));
// A bad token still counts as a token, so that one slip is not reported twice.
const tokens = z.array(z.catch(z.number(), 0));

const draftSchema = z.object({
  players: lenient(z.int()),
  minPlayers: lenient(z.int()),
  grid: lenient(gridSchema),
  sea: z._default(cells, []),
  fog: z._default(cells, []),
  land: lenient(
    z.optional(
      z.array(
        lenient(
          z.object({
            hex: cell,
            terrain: lenient(landTerrainSchema),
            number: z.optional(z.unknown()),
          }),
        ),
      ),
    ),
  ),
  landStack: lenient(z.optional(z.object({ terrains: landCountsSchema, tokens }))),
  fogStack: lenient(z.optional(z.object({ terrains: fogCountsSchema, tokens }))),
  harbours: lenient(z.array(lenient(z.object({ hex: cell, edge: lenient(z.enum(DIRECTIONS)) })))),
  islands: lenient(z.array(lenient(z.object({ hexes: cells })))),
  robber: lenient(z.union([cellSchema, z.literal('desert')])),
  pirate: cell,
  ships: lenient(z.boolean()),
  pinned: z._default(cells, []),
  generate: z.optional(z.unknown()),
  rules: lenient(z.optional(rulesSchema)),
});

/** As much of a scenario as is well formed, so that one mistake does not hide the others. */
export type Draft = z.infer<typeof draftSchema>;

export function draftOf(value: unknown): Draft | undefined {
  return draftSchema.safeParse(value).data;
}
