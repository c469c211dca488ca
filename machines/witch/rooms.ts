import * as z from 'zod/mini';
import type { RoomRules } from '../kit';
import { createStandIn } from './bots/stand-in';
import { pathSchema } from './content/paths';
import { checkPictures, findPicture } from './content/pictures';
import type { ThemeFolder } from './content/read-theme';
import { GROUP_RULES } from './content/theme';
import type { Portrait, Theme } from './content/theme';
import { witch } from './game';
import type { WitchTypes } from './game';
import { deal, levelFor } from './rules/deal';
import type { DealChoice } from './rules/deal';
import {
  artSchema,
  coloursSchema,
  gridSchema,
  letteringSchema,
  MAX_PLAYERS,
  pointsSchema,
} from './rules/setup';

const count = z.int().check(z.minimum(0), z.maximum(64));

const planSchema = z.object({
  theme: z.object({
    id: z.string(),
    title: z.string(),
    question: z.string(),
    colours: coloursSchema,
    lettering: letteringSchema,
    art: artSchema,
    points: pointsSchema,
    groupRule: z.enum(GROUP_RULES),
    levels: z.array(
      z.object({
        id: z.string(),
        label: z.string(),
        grid: gridSchema,
        pairs: count,
        bombs: count,
        bonuses: count,
      }),
    ),
    characters: z
      .array(
        z.object({
          name: z.string(),
          group: z.nullable(z.string()),
          /** Each `basename` is the picture's whole path. */
          portraits: z
            .array(z.object({ basename: pathSchema, description: z.string(), altText: z.string() }))
            .check(z.minLength(1)),
        }),
      )
      .check(z.maxLength(2000)),
  }),
  level: z.string(),
  players: z.int().check(z.minimum(1), z.maximum(MAX_PLAYERS)),
});
export type WitchPlan = z.infer<typeof planSchema>;

/** The theme for one level, with the pictures that exist. */
export async function planOf(
  found: Theme,
  folder: ThemeFolder,
  { level: wanted, players }: DealChoice,
): Promise<WitchPlan> {
  const theme = await checkPictures(found, folder);
  const level = levelFor(theme, wanted);
  const withPath = async (portrait: Portrait): Promise<Portrait> => ({
    ...portrait,
    basename: (await findPicture(theme, folder, portrait.basename, level.grid.tileSize)) ?? '',
  });
  const characters = await Promise.all(
    theme.characters.map(async (character) => ({
      ...character,
      portraits: await Promise.all(character.portraits.map(withPath)),
    })),
  );
  return planSchema.parse({ theme: { ...theme, characters }, level: level.id, players });
}

const WHOLE_PATHS = { assetFolder: '', folderPattern: '', filePattern: '{basename}' };

export const rooms: RoomRules<WitchTypes, WitchPlan> = {
  game: witch,
  planSchema,
  seatCounts: ({ players }) => ({ fewest: 1, usual: Math.max(2, players), most: MAX_PLAYERS }),
  deal({ theme, level }, { seed, names }) {
    const whole = { ...theme, patterns: WHOLE_PATHS, defaultLevel: level, warnings: [] };
    return {
      ...deal(whole, { level, players: names.length }, seed),
      playerNames: names.map((name, seat) => name ?? `Bot ${seat + 1}`),
    };
  },
  renamePictures: (view, rename) => ({
    ...view,
    theme: {
      ...view.theme,
      art: Object.fromEntries(
        Object.entries(view.theme.art).map(([part, path]) => [part, path && rename(path)]),
      ),
    },
    squares: view.squares.map((square) =>
      square.face?.kind === 'picture'
        ? { ...square, face: { ...square.face, path: rename(square.face.path) } }
        : square,
    ),
    named: view.named.map((pair) => ({ ...pair, path: rename(pair.path) })),
  }),
  createStandIn,
};
