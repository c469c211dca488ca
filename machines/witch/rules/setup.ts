import * as z from 'zod/mini';
import { pathSchema } from '../content/paths';

export const BOMBS = ['swap', 'redo'] as const;
export const SPECIALS = ['bonus', ...BOMBS] as const;
export type Special = (typeof SPECIALS)[number];

/** How much a bot remembers. */
export const MEMORIES = ['short', 'good', 'perfect'] as const;
export type Memory = (typeof MEMORIES)[number];

/** The scenes that come with the game, for a theme without art of its own. */
export const LOOKS = ['meadow', 'sea', 'space', 'classroom', 'witches'] as const;
export type Look = (typeof LOOKS)[number];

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

/** A special tile, the number of the pair that a tile belongs to, or a gap where no tile lies. */
const tileSchema = z.union([z.enum([...SPECIALS, 'gap']), indexSchema]);

/** What one tile of a pair shows: a picture, whose `path` is within the theme's folder, or `text`. */
const sideSchema = z.partial(z.object({ path: pathSchema, altText: z.string(), text: z.string() }));

const fieldsSchema = z.object({
  theme: z.object({
    id: z.string(),
    title: z.string(),
    question: z.string(),
    colours: coloursSchema,
    lettering: z.optional(letteringSchema),
    look: z.optional(z.enum(LOOKS)),
    /** Such a game needs none of its theme's files. */
    hasOnlyWords: z.optional(z.boolean()),
    art: artSchema,
    characterCount: indexSchema,
    levels: z.array(z.object({ id: z.string(), label: z.string(), pairs: indexSchema })),
  }),
  level: z.string(),
  grid: gridSchema,
  players: z.int().check(z.minimum(1), z.maximum(MAX_PLAYERS)),
  /** By seat. Without them, the players are numbered. */
  playerNames: z.optional(z.array(z.string())),
  /** By seat: a bot's memory, or null for a person. */
  bots: z.optional(z.array(z.nullable(z.enum(MEMORIES)))),
  /** Unless this is false, a pair counts only once it is named. */
  hasNaming: z.optional(z.boolean()),
  /** Whether it holds only what was missed in an earlier game. */
  isPractice: z.optional(z.boolean()),
  points: pointsSchema,
  /** The board's characters and the decoys, in the order of the alphabet. */
  names: z.array(z.object({ name: z.string(), description: z.string() })),
  /** `name` is a place in `names`. A pair whose tiles are unlike has its other side in `twin`. */
  pairs: z
    .array(z.object({ name: indexSchema, ...sideSchema.shape, twin: z.optional(sideSchema) }))
    .check(z.minLength(1)),
  /** One for each square, left to right and top to bottom. */
  tiles: z.array(tileSchema),
  /** The squares whose tiles show their pair's `twin`. */
  twinSquares: z.optional(z.array(indexSchema)),
});

export type Setup = z.infer<typeof fieldsSchema>;
export type Tile = z.infer<typeof tileSchema>;
export type Side = z.infer<typeof sideSchema>;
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
