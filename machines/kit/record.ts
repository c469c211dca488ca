import * as z from 'zod/mini';
import { SENDERS } from './game';
import type { Game, GameTypes, RecordedMove } from './game';
import { parseJson } from './json';
import { MAX_SEED, SECRET_SEED } from './random';
import type { Seed } from './random';
import { ContentError, MEGABYTE, parseWith } from './reading';
import { inThousands } from './words';

export const RECORD_VERSION = 2;
export const MAX_RECORD_BYTES = 20 * MEGABYTE;
/** Some thirty times a long game. A record of this many still opens within seconds. */
export const MAX_MOVES = 20_000;

/** A match as JSON. It holds all that a replay needs: no content file is read, no bot is asked. */
export interface MatchRecord<Types extends GameTypes = GameTypes> {
  readonly version: number;
  readonly game: string;
  readonly seed: Seed;
  readonly setup: Types['setup'];
  readonly moves: readonly RecordedMove<Types['move']>[];
  /** Play time when the record was taken, in milliseconds. */
  readonly playTime: number;
  /** Whether a player had help that no move shows, such as a look at the secrets. */
  readonly isAssisted?: boolean;
}

export function newRecord<Types extends GameTypes>(
  game: Game<Types>,
  seed: Seed,
  setup: Types['setup'],
): MatchRecord<Types> {
  return { version: RECORD_VERSION, game: game.id, seed, setup, moves: [], playTime: 0 };
}

const headerSchema = z.object({ version: z.int().check(z.minimum(1)), game: z.string() });
const timeSchema = z.int().check(z.minimum(0));

function headerOf(value: unknown, file: string): z.infer<typeof headerSchema> {
  const header = headerSchema.safeParse(value).data;
  if (!header) {
    throw new ContentError(file, ['it is not a Statecade record']);
  }
  if (header.version > RECORD_VERSION) {
    throw new ContentError(file, [
      `it was saved by a newer Statecade (record version ${header.version}; this one reads up to ${RECORD_VERSION})`,
    ]);
  }
  return header;
}

/** Which of these games a value is a record of. */
export function gameOfRecord<Known extends { readonly id: string }>(
  games: readonly Known[],
  value: unknown,
  file: string,
): Known {
  const named = headerOf(value, file).game;
  const game = games.find(({ id }) => id === named);
  if (!game) {
    throw new ContentError(file, [`it is a record of "${named}", and there is no such game`]);
  }
  return game;
}

/** The JSON in a record's file. A game that was played on the device has no such limit. */
export function parseRecordFile(text: string, file: string): unknown {
  const value = parseJson(text, file);
  const moveCount: unknown = Object(value).moves?.length;
  if (typeof moveCount === 'number' && moveCount > MAX_MOVES) {
    throw new ContentError(file, [
      `it has ${inThousands(moveCount)} moves, and the limit is ${inThousands(MAX_MOVES)}`,
    ]);
  }
  return value;
}

/** Checks a record's form. Whether its moves are legal shows only in a replay. */
export function parseRecord<Types extends GameTypes>(
  game: Game<Types>,
  value: unknown,
  file: string,
): MatchRecord<Types> {
  const header = headerOf(value, file);
  if (header.game !== game.id) {
    throw new ContentError(file, [`it is a record of "${header.game}", not of "${game.id}"`]);
  }
  // Version 1 has no seats. A replay gives such a move to the seat whose turn it is.
  const seat = z.optional(z.nullable(z.int().check(z.minimum(0))));
  const bodySchema = z.object({
    seed: SECRET_SEED.test(String(Object(value).seed))
      ? z.string()
      : z.int().check(z.minimum(0), z.maximum(MAX_SEED)),
    setup: game.setupSchema,
    moves: z.array(z.object({ at: timeSchema, by: z.enum(SENDERS), seat, move: game.moveSchema })),
    playTime: timeSchema,
    isAssisted: z.optional(z.boolean()),
  });
  const { seed, setup, moves, playTime, isAssisted } = parseWith(bodySchema, value, file);
  return { ...newRecord(game, seed, setup), moves, playTime, ...(isAssisted && { isAssisted }) };
}
