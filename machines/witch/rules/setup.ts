import * as z from 'zod/mini';
import { pathSchema } from '../content/paths';

export const BOMBS = ['swap', 'redo'] as const;
export const SPECIALS = ['bonus', ...BOMBS] as const;
export type Special = (typeof SPECIALS)[number];

export const MAX_PLAYERS = 4;
export const MAX_GRID_SIZE = 8;

const indexSchema = z.int().check(z.minimum(0));

/** Plain colours only: other CSS, such as `url()`, could reach another origin. */
const colourSchema = z
  .string()
  .check(
    z.regex(
      /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(rgb|hsl)a?\([\d\s.,%/-]+\))$/i,
      'expected a colour, such as "#ff6600"',
    ),
  );

export const letteringSchema = z.enum(['plain', 'spooky']);

export const coloursSchema = z.object({
  background: colourSchema,
  board: colourSchema,
  border: colourSchema,
  button: colourSchema,
  buttonHover: colourSchema,
});

/** Paths within the theme's folder. */
export const artSchema = z.partial(
  z.object({
    back: pathSchema,
    bonus: pathSchema,
    swap: pathSchema,
    redo: pathSchema,
    banner: pathSchema,
    backdrop: pathSchema,
  }),
);

export const pointsSchema = z.object({
  match: z.int(),
  firstName: z.int(),
  laterName: z.int(),
  mismatch: z.int(),
  wrongName: z.int(),
  bomb: z.int(),
  bonus: z.int(),
});

export const gridSchema = z.object({
  gridSize: z.int().check(z.minimum(2), z.maximum(MAX_GRID_SIZE)),
  tileSize: z.int().check(z.minimum(1)),
  lineSize: z.number().check(z.minimum(0)),
  boardSize: z.number().check(z.minimum(1)),
});

/** A special tile, or the number of the pair that a picture tile belongs to. */
const tileSchema = z.union([z.enum(SPECIALS), indexSchema]);

const fieldsSchema = z.object({
  theme: z.object({
    id: z.string(),
    title: z.string(),
    question: z.string(),
    colours: coloursSchema,
    lettering: z.optional(letteringSchema),
    art: artSchema,
    characterCount: indexSchema,
    levels: z.array(z.object({ id: z.string(), label: z.string(), pairs: indexSchema })),
  }),
  level: z.string(),
  grid: gridSchema,
  players: z.int().check(z.minimum(1), z.maximum(MAX_PLAYERS)),
  /** By seat. Without them, the players are numbered. */
  playerNames: z.optional(z.array(z.string())),
  points: pointsSchema,
  /** The board's characters and the decoys, in the order of the alphabet. */
  names: z.array(z.object({ name: z.string(), description: z.string() })),
  /** `name` is a place in `names`, and `path` is within the theme's folder. */
  pairs: z
    .array(z.object({ name: indexSchema, path: pathSchema, altText: z.optional(z.string()) }))
    .check(z.minLength(1)),
  /** One for each square, left to right and top to bottom. */
  tiles: z.array(tileSchema),
});

export type Setup = z.infer<typeof fieldsSchema>;
export type Tile = z.infer<typeof tileSchema>;
export type Grid = z.infer<typeof gridSchema>;
export type Points = z.infer<typeof pointsSchema>;
export type Lettering = z.infer<typeof letteringSchema>;
export type Colours = z.infer<typeof coloursSchema>;
export type Art = z.infer<typeof artSchema>;

export function isPicture(tile: Tile | undefined): tile is number {
  return typeof tile === 'number';
}

function canBeWon({ grid, names, pairs, tiles }: Setup): boolean {
  return (
    tiles.length === grid.gridSize ** 2 &&
    tiles.filter(isPicture).length === pairs.length * 2 &&
    pairs.every((_, pair) => tiles.filter((tile) => tile === pair).length === 2) &&
    pairs.every(({ name }) => name < names.length) &&
    new Set(pairs.map(({ name }) => name)).size === pairs.length
  );
}

export const setupSchema = fieldsSchema.check(
  z.refine(
    canBeWon,
    'the tiles must fill the grid, two for each pair, each pair with its own name',
  ),
);
