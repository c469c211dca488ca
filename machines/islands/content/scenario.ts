import * as z from 'zod/mini';
import { MEGABYTE } from '../../kit';
import { TOKENS } from '../rules/board/board';
import { cellSchema } from '../rules/board/cells';
import { REVEAL_RULES, REWARDS } from '../rules/board/discovery';
import { columnLengths, DIRECTIONS } from '../rules/board/geometry';
import type { Stack } from '../rules/board/shuffle';
import { MOST_POINTS } from '../rules/points';
import { rulesSchema } from '../rules/special/special-rules';
import { COLOURS, HARBOUR_TYPES, RESOURCES, TERRAINS } from '../rules/vocabulary';
import type { Terrain } from '../rules/vocabulary';

export const MAX_SCENARIO_BYTES = MEGABYTE;
const MAX_CELLS = 400;

const LAND_TERRAINS = [...RESOURCES, 'gold', 'desert'] as const;
const GRID_PATTERN = /^[1-9]\d*(-[1-9]\d*)*$/;

const between = (least: number, most: number): z.ZodMiniNumberFormat =>
  z.int().check(z.minimum(least), z.maximum(most));
const cellCount = (grid: string): number => columnLengths(grid).reduce((sum, more) => sum + more);

/** A name is one line, and is printed to terminals, which would obey a control character. */
const nameSchema = z.string().check(
  z.regex(/\S/, 'it is empty'),
  z.maxLength(80),
  z.overwrite((name) => name.replace(/\p{Cc}/gu, ' ')),
);
const playersSchema = between(2, COLOURS.length);

export const idSchema = z
  .string()
  .check(z.regex(/^[\w-]{1,80}$/, 'use up to 80 letters, digits, hyphens and underscores'));

const tokenSchema = z.literal(TOKENS, {
  error: ({ input }) =>
    input === 7
      ? 'there is no 7 token: a 7 moves the robber'
      : 'expected a number from 2 to 12, without quotes',
});

export const gridSchema = z.string().check(
  z.regex(GRID_PATTERN, {
    error: 'expected the length of each column, such as "3-4-5-4-3"',
    abort: true,
  }),
  z.refine((grid) => cellCount(grid) <= MAX_CELLS, {
    error: ({ input }) => `it has ${cellCount(String(input))} cells, and the limit is ${MAX_CELLS}`,
  }),
);

export const landTerrainSchema = z.enum(LAND_TERRAINS);
const countSchema = between(0, MAX_CELLS);
export const landCountsSchema = z.partialRecord(landTerrainSchema, countSchema);
export const fogCountsSchema = z.partialRecord(z.enum(TERRAINS), countSchema);
const tokensSchema = z.array(tokenSchema).check(z.maxLength(MAX_CELLS));

/** The least and the most of each choice for a generated map. `fog` is a percentage of the land. */
export const WORLD_LIMITS = { islands: [3, 8], size: [4, 10], fog: [0, 60] } as const;

export const worldSchema = z.strictObject({
  islands: between(...WORLD_LIMITS.islands),
  size: between(...WORLD_LIMITS.size),
  fog: between(...WORLD_LIMITS.fog),
});
export type World = z.infer<typeof worldSchema>;

/** The form of a scenario file. `findMistakes` checks that its parts agree with each other. */
export const scenarioSchema = z.strictObject({
  $schema: z.optional(z.string()),
  id: idSchema,
  name: nameSchema,
  players: playersSchema,
  minPlayers: z.optional(playersSchema),
  targetScore: z.int().check(
    z.minimum(3),
    z.maximum(MOST_POINTS, {
      error: ({ input }) => `it is ${String(input)}, and the limit is ${MOST_POINTS} points`,
    }),
  ),
  grid: gridSchema,
  sea: z._default(z.array(cellSchema), []),
  fog: z._default(z.array(cellSchema), []),
  land: z.optional(
    z.array(
      z.strictObject({
        hex: cellSchema,
        terrain: landTerrainSchema,
        number: z.optional(tokenSchema),
      }),
    ),
  ),
  landStack: z.optional(z.strictObject({ terrains: landCountsSchema, tokens: tokensSchema })),
  pinned: z.optional(z.array(cellSchema)),
  generate: z.optional(worldSchema),
  fogStack: z.optional(z.strictObject({ terrains: fogCountsSchema, tokens: tokensSchema })),
  harbours: z._default(
    z.array(
      z.strictObject({ hex: cellSchema, edge: z.enum(DIRECTIONS), type: z.enum(HARBOUR_TYPES) }),
    ),
    [],
  ),
  islands: z._default(
    z.array(z.strictObject({ name: nameSchema, hexes: z.array(cellSchema) })),
    [],
  ),
  robber: z.optional(
    z.union([cellSchema, z.literal('desert')], 'expected a hex as [q, r], or "desert"'),
  ),
  pirate: z.optional(cellSchema),
  ships: z.boolean(),
  reveal: z._default(z.strictObject({ rule: z.enum(REVEAL_RULES), reward: z.enum(REWARDS) }), {
    rule: 'road-or-ship',
    reward: 'one-card',
  }),
  rules: z.optional(rulesSchema),
});

export type Scenario = z.infer<typeof scenarioSchema>;

export interface Distribution {
  readonly terrains: Partial<Record<Terrain, number>>;
  readonly tokens: readonly number[];
}

/** One item for each hex, in a set order, so that the order of keys in a file changes no deal. */
export function stackOf({ terrains, tokens }: Distribution): Stack {
  return {
    terrains: TERRAINS.flatMap((terrain) => Array<Terrain>(terrains[terrain] ?? 0).fill(terrain)),
    tokens,
  };
}
