import * as z from 'zod/mini';
import {
  artSchema,
  coloursSchema,
  gridSchema,
  letteringSchema,
  LOOKS,
  pointsSchema,
} from '../rules/setup';
import { FEWEST_PAIRS, MAX_PAIRS } from './limits';
import { pathSchema } from './paths';
import { GROUP_RULES, PAIRINGS } from './theme';

export const THEME_VERSION = 1;

const textSchema = z.string().check(z.trim(), z.minLength(1, 'it is empty'));
const countSchema = z.optional(z.int().check(z.minimum(0)));
const lengthSchema = z.optional(gridSchema.shape.boardSize);

const difficultySchema = z.object({
  id: textSchema,
  label: z.optional(textSchema),
  imageTiles: countSchema,
  bombTiles: countSchema,
  bonusTiles: countSchema,
});

/** `gameConfig.json`. Every key may be left out, and unknown keys are dropped. */
export const configSchema = z.partial(
  z.object({
    formatVersion: z.int().check(z.maximum(THEME_VERSION, 'a newer Statecade made this theme')),
    // It names the image list, unless `imageListFile` does.
    theme: z.pipe(textSchema, pathSchema),
    title: textSchema,
    question: textSchema,
    assetFolder: pathSchema,
    folderPattern: pathSchema,
    filePattern: pathSchema.check(z.includes('{basename}', 'it must contain {basename}')),
    imageListFile: pathSchema,
    gridConfigFile: pathSchema,
    boardDimensions: z.object({ width: lengthSchema, height: lengthSchema }),
    difficulties: z.array(difficultySchema).check(z.minLength(1, 'it lists no level')),
    defaultDifficulty: z.string(),
    groupRule: z.enum(GROUP_RULES),
    colours: z.partial(coloursSchema),
    lettering: letteringSchema,
    look: z.enum(LOOKS),
    pairing: z.enum(PAIRINGS),
    naming: z.boolean(),
    bombs: z.boolean(),
    /** With these, it is a theme of words, and has no image list. */
    wordPairs: z
      .array(z.tuple([textSchema, textSchema]))
      .check(z.minLength(FEWEST_PAIRS), z.maxLength(MAX_PAIRS)),
    art: artSchema,
    points: z.partial(pointsSchema),
  }),
);

const levelGridSchema = z.partial(z.omit(gridSchema, { boardSize: true }));

/** The grid file. Only the grids of these levels are read, so that other keys may hold anything. */
export function gridFileSchema(levels: readonly Difficulty[]): z.ZodMiniType<GridFile> {
  const grids = Object.fromEntries(levels.map(({ id }) => [id, z.optional(levelGridSchema)]));
  return z.object({ squareParameters: z.optional(z.object(grids)) });
}

export type Config = z.infer<typeof configSchema>;
export type Difficulty = z.infer<typeof difficultySchema>;

export interface GridFile {
  readonly squareParameters?: Partial<Record<string, z.infer<typeof levelGridSchema>>>;
}
