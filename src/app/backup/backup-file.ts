/*
 * A backup is gzipped JSON, one value a line: a header with the settings, and then each item. That can
 * be written and read in pieces, and gzip's checksum tells of any damage.
 */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as z from 'zod/mini';
import { ContentError, MEGABYTE, parseJson, parseWith } from '../../../machines/kit';
import type { Item } from '../storage/database';
import { RECORDS, SUMMARIES } from '../storage/games';

const FORMAT = 'statecade-backup';
const VERSION = 1;
/** Unpacked. All of it is held in memory, so that it can be stored in one transaction. */
const MAX_BACKUP_BYTES = 500 * MEGABYTE;

export interface Backup {
  /** The text under each key of `localStorage`, without the prefix. */
  readonly settings: Readonly<Record<string, string>>;
  readonly items: readonly Item[];
}

const headerSchema = z.object({
  version: z.int().check(z.maximum(VERSION, 'a newer Statecade made this backup')),
  itemCount: z.int(),
  settings: z.record(z.string(), z.string()),
});

const itemSchema = z.object({
  kind: z.string(),
  id: z.string(),
  version: z.int(),
  revision: z.string(),
  value: z.union([z.string(), z.record(z.string(), z.unknown())]),
});

const playerSchema = z.object({
  name: z.string(),
  isBot: z.boolean(),
  score: z.nullable(z.number()),
  hasWon: z.boolean(),
});

/** Lists read a summary unchecked. Everything else is checked by its game, when it is opened. */
const summarySchema = z.object({
  game: z.string(),
  query: z.string(),
  savedAt: z.number(),
  moveCount: z.int(),
  playTime: z.number(),
  isFinished: z.boolean(),
  facts: z.optional(
    z.object({ title: z.string(), players: z.array(playerSchema), isAssisted: z.boolean() }),
  ),
});

function packed(_: string, value: unknown): unknown {
  if (value instanceof Uint8Array) {
    return { $bytes: toBase64(new Uint8Array(value)) };
  }
  return value instanceof Map ? { $map: [...value] } : value;
}

function unpacked(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) {
    return value;
  }
  if (Array.isArray(value)) {
    return value.map(unpacked);
  }
  if ('$bytes' in value && typeof value.$bytes === 'string') {
    return fromBase64(value.$bytes);
  }
  return '$map' in value && Array.isArray(value.$map)
    ? new Map(value.$map.map(([key, each]) => [key, unpacked(each)]))
    : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, unpacked(each)]));
}

export function writeBackupFile({ settings, items }: Backup): Promise<Blob> {
  const header = { format: FORMAT, version: VERSION, itemCount: items.length, settings };
  const text = new Blob([header, ...items].map((line) => `${JSON.stringify(line, packed)}\n`));
  if (text.size > MAX_BACKUP_BYTES) {
    throw new Error(
      `A backup holds at most ${MAX_BACKUP_BYTES / MEGABYTE} MB. Export the largest themes by themselves, and delete them here.`,
    );
  }
  return new Response(text.stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

async function* linesOf(file: File): AsyncGenerator<string> {
  const reader = file
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let [rest, size] = ['', 0];
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new ContentError(file.name, [
        'it is not a Statecade backup, or it is damaged or cut short',
      ]);
    });
    if (done) {
      return yield* rest ? [rest] : [];
    }
    size += value.length;
    if (size > MAX_BACKUP_BYTES) {
      throw new ContentError(file.name, [
        `it unpacks to more than ${MAX_BACKUP_BYTES / MEGABYTE} MB, which is the limit`,
      ]);
    }
    const [first = '', ...others] = value.split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

function readItem(line: string, place: string): Item {
  const item = parseWith(itemSchema, parseJson(line, place), place);
  if (item.kind === SUMMARIES) {
    parseWith(summarySchema, item.value, place);
  } else if (item.kind === RECORDS) {
    parseWith(z.string(), item.value, place);
  }
  try {
    return { ...item, value: unpacked(item.value) };
  } catch {
    throw new ContentError(place, ['a picture in it is damaged']);
  }
}

/** Reads the whole of a backup, or throws a `ContentError`. */
export async function readBackupFile(file: File): Promise<Backup> {
  let header: z.infer<typeof headerSchema> | undefined;
  const items: Item[] = [];
  for await (const line of linesOf(file)) {
    if (header) {
      items.push(readItem(line, `${file.name}, line ${items.length + 2}`));
    } else if (line.startsWith(`{"format":"${FORMAT}"`)) {
      header = parseWith(headerSchema, parseJson(line, file.name), file.name);
    } else {
      break;
    }
  }
  if (header?.itemCount !== items.length) {
    const cause = header
      ? `it holds ${items.length} of its ${header.itemCount} items`
      : 'it is not a Statecade backup';
    throw new ContentError(file.name, [cause]);
  }
  return { settings: header.settings, items };
}
