import * as z from 'zod/mini';
import type { RoomRules } from '../kit';
import { chooseMove } from './bots/choose';
import { createStandIn } from './bots/stand-in';
import { pathSchema } from './content/paths';
import { checkPictures, findPicture } from './content/pictures';
import type { ThemeFolder } from './content/read-theme';
import { GROUP_RULES, PAIRINGS } from './content/theme';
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
  LOOKS,
  MAX_PLAYERS,
  MEMORIES,
  pointsSchema,
} from './rules/setup';
import type { PairView } from './view';

const count = z.int().check(z.minimum(0), z.maximum(64));

const planSchema = z.object({
  theme: z.object({
    id: z.string(),
    title: z.string(),
    question: z.string(),
    colours: coloursSchema,
    lettering: letteringSchema,
    look: z.optional(z.enum(LOOKS)),
    art: artSchema,
    pairing: z._default(z.enum(PAIRINGS), 'twins'),
    hasNaming: z._default(z.boolean(), true),
    hasBombs: z._default(z.boolean(), true),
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
          match: z.optional(z.string()),
          group: z.nullable(z.string()),
          /** Each `basename` is the picture's whole path. */
          portraits: z.array(
            z.object({ basename: pathSchema, description: z.string(), altText: z.string() }),
          ),
        }),
      )
      .check(z.maxLength(2000)),
  }),
  level: z.string(),
  players: z.int().check(z.minimum(1), z.maximum(MAX_PLAYERS)),
  /** The memory of any bot that takes a seat. */
  bot: z.optional(z.enum(MEMORIES)),
});
export type WitchPlan = z.infer<typeof planSchema>;

/** A rematch may be on only what was missed. No board holds more pairs than this. */
const rematchSchema = z.object({
  only: z
    .array(z.object({ name: z.string(), match: z.optional(z.string()) }))
    .check(z.maxLength(32)),
});

/** The theme for one level, with the pictures that exist. */
export async function planOf(
  found: Theme,
  folder: ThemeFolder,
  { level: wanted, players, bot }: DealChoice,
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
  return planSchema.parse({ theme: { ...theme, characters }, level: level.id, players, bot });
}

const WHOLE_PATHS = { assetFolder: '', folderPattern: '', filePattern: '{basename}' };

function renamed(pairs: readonly PairView[], rename: (path: string) => string): PairView[] {
  return pairs.map((pair) =>
    pair.path === undefined ? pair : { ...pair, path: rename(pair.path) },
  );
}

export const rooms: RoomRules<WitchTypes, WitchPlan> = {
  game: witch,
  planSchema,
  seatCounts: ({ players }) => ({ fewest: 1, usual: Math.max(2, players), most: MAX_PLAYERS }),
  deal({ theme, level, bot = 'good' }, { seed, names, choice }) {
    const only = rematchSchema.safeParse(choice).data?.only;
    const whole = { ...theme, patterns: WHOLE_PATHS, defaultLevel: level, warnings: [] };
    return {
      ...deal(whole, { level, only, players: names.length }, seed),
      playerNames: names.map((name, seat) => name ?? `Bot ${seat + 1}`),
      bots: names.map((name) => (name === null ? bot : null)),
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
    named: renamed(view.named, rename),
    missed: renamed(view.missed, rename),
  }),
  createStandIn,
  createBots: () => chooseMove,
};
