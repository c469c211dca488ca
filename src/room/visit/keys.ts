/* The rooms that this device has been in, and the token that opens its seat in each. */
import * as z from 'zod/mini';
import { parseWith } from '../../../machines/kit';
import { LIMITS } from '../../../machines/room';
import { createRemembered } from '../../app/storage/remembered';

const keySchema = z.object({
  server: z.string(),
  code: z.string(),
  token: z.string(),
  /** The game's id. Null until the room has let the device in. */
  game: z.nullable(z.string()),
  /** The number of the last game whose record is in this device's history. */
  recorded: z.int(),
  visitedAt: z.number(),
});
export type RoomKey = z.infer<typeof keySchema>;
export type RoomAddress = Pick<RoomKey, 'server' | 'code'>;

const storedSchema = z.object({
  version: z.literal(1),
  /** The name that was given last. */
  name: z.string(),
  /** The server that was typed last, for a host that has none of its own. */
  server: z.nullable(z.string()),
  keys: z.array(keySchema),
});

export const [visits, changeVisits] = createRemembered<z.infer<typeof storedSchema>>({
  key: 'rooms',
  name: 'seats in rooms',
  parse: (stored) => parseWith(storedSchema, stored, 'the rooms'),
  initial: { version: 1, name: '', server: null, keys: [] },
});

/** A room goes on without this device for as long as others move, so its key is kept far longer. */
const TIME_KEPT = 6 * LIMITS.daysKept * 86_400_000;

/** 128 bits as hex digits. Unlike the rest of `crypto`, this works on a plain http address. */
export function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const isAt = (address: RoomAddress, key: RoomKey): boolean =>
  key.server === address.server && key.code === address.code;

export const keyTo = (address: RoomAddress): RoomKey | undefined =>
  visits().keys.find((key) => isAt(address, key));

export function forgetKey(address: RoomAddress): void {
  const isKept = (key: RoomKey): boolean =>
    !isAt(address, key) && Date.now() - key.visitedAt < TIME_KEPT;
  changeVisits({ keys: visits().keys.filter(isKept) });
}

/** Makes a key if the device has none. The latest comes first. */
export function keepKey({ server, code }: RoomAddress, changes: Partial<RoomKey> = {}): RoomKey {
  const known = keyTo({ server, code }) ?? {
    server,
    code,
    token: drawToken(),
    game: null,
    recorded: 0,
  };
  const key = { ...known, ...changes, visitedAt: Date.now() };
  forgetKey(key);
  changeVisits({ keys: [key, ...visits().keys] });
  return key;
}
