/* The form of a position that another program sends. */
import * as z from 'zod/mini';
import { TOKENS } from '../rules/board/board';
import { cellSchema } from '../rules/board/cells';
import { byId } from '../rules/board/geometry';
import { DEVELOPMENTS } from '../rules/cards';
import { BOTS } from '../rules/play';
import { MOST_POINTS } from '../rules/points';
import { COLOURS, HARBOUR_TYPES, PIECE_KINDS, TERRAINS } from '../rules/vocabulary';

const QUESTIONS = [
  'openingSettlement',
  'openingLink',
  'roll',
  'action',
  'robber',
  'victim',
  'freeLink',
  'pick',
  'discard',
] as const;

const USUAL_TARGET = 10;
const LONGEST_LIST = 1000;

const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(LONGEST_LIST));

const count = z.int().check(z.minimum(0));
const pile = z._default(count, 0);
const hand = z.strictObject({ wood: pile, brick: pile, sheep: pile, wheat: pile, ore: pile });
const developments = listOf(z.enum(DEVELOPMENTS));
/** An edge or a corner, as the hexes that meet there. */
const place = listOf(cellSchema);

export const requestSchema = z.object({
  level: z._default(z.enum(BOTS), byId(BOTS, BOTS.length - 1)),
  seed: z._default(z.int(), 0),
  seat: count,
  question: z.enum(QUESTIONS),
  anchor: z.nullish(place),
  owed: z.nullish(count),
  turn: z.object({
    seat: count,
    hasRolled: z.boolean(),
    hasPlayedCard: z.boolean(),
    /** Moving a ship may be illegal, unless the caller says that it is not. */
    hasMovedShip: z._default(z.boolean(), true),
    newShips: z._default(listOf(place), []),
  }),
  hexes: listOf(
    z.object({
      at: cellSchema,
      terrain: z.enum(TERRAINS),
      number: z.nullish(z.literal(TOKENS, 'expected a number from 2 to 12 other than 7, or null')),
    }),
  ).check(z.minLength(1, 'there is no land')),
  harbours: listOf(z.object({ at: place, type: z.enum(HARBOUR_TYPES) })),
  robber: z.nullable(cellSchema),
  pieces: listOf(z.object({ seat: count, kind: z.enum(PIECE_KINDS), at: place })),
  players: z
    .array(z.object({ cards: count, developments: count, played: developments, known: hand }))
    .check(z.minLength(2), z.maxLength(COLOURS.length)),
  hand,
  developments,
  newDevelopments: developments,
  bank: hand,
  routeHolder: z.nullable(count),
  armyHolder: z.nullable(count),
  offers: z.boolean(),
  targetScore: z._default(z.int().check(z.minimum(3), z.maximum(MOST_POINTS)), USUAL_TARGET),
  ships: z._default(z.boolean(), false),
  pirate: z._default(z.nullable(cellSchema), null),
  fog: z._default(listOf(cellSchema), []),
});

export type Request = z.infer<typeof requestSchema>;

/** What is wrong with a request, as `key: cause`. */
export class RequestError extends Error {
  override readonly name = 'RequestError';

  constructor(key: string, cause: string) {
    super(`${key}: ${cause}`);
  }
}
