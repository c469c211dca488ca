/* Rooms in Redis, which any number of processes share. Each script below runs as one step. */
import { Redis } from 'ioredis';
import { messageOf } from '../../machines/kit';
import { LIMITS } from '../../machines/room';
import { TAKEN_OVER } from './store';
import type { Store } from './store';

const SECONDS_KEPT = LIMITS.daysKept * 86_400;

/** A hash with the room, its owner and its pictures, and a list with its journal. */
const keysOf = (code: string): [string, string] => [
  `statecade:{${code}}:room`,
  `statecade:{${code}}:journal`,
];

const CREATE = `
  if redis.call('exists', KEYS[1]) == 1 then return 0 end
  for field = 1, #ARGV, 2 do redis.call('hset', KEYS[1], ARGV[field], ARGV[field + 1]) end
  redis.call('expire', KEYS[1], ${SECONDS_KEPT})
  return 1`;

const CLAIM = `
  if redis.call('hget', KEYS[1], 'owner') ~= ARGV[1] then return nil end
  redis.call('hset', KEYS[1], 'owner', ARGV[2])
  return {redis.call('hget', KEYS[1], 'room'), redis.call('lrange', KEYS[2], 0, -1)}`;

const APPEND = `
  if redis.call('hget', KEYS[1], 'owner') ~= ARGV[1] then return 0 end
  for entry = 2, #ARGV do redis.call('rpush', KEYS[2], ARGV[entry]) end
  if #ARGV > 1 then
    redis.call('expire', KEYS[1], ${SECONDS_KEPT})
    redis.call('expire', KEYS[2], ${SECONDS_KEPT})
  end
  return 1`;

async function warnIfForgetful(redis: Redis): Promise<void> {
  // A hosted Redis may not tell.
  const settings = await redis.config('GET', 'append*').catch(() => undefined);
  if (Array.isArray(settings) && !/appendonly,yes/.test(settings.join())) {
    console.error(
      'This Redis loses its last moves if it stops. Set "appendonly yes" and "appendfsync always".',
    );
  }
}

export async function openRedisStore(url: string): Promise<Store> {
  // A write must fail at once when Redis is away, and never be made later behind the room's back.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: 5000,
  });
  let cause: unknown;
  redis.on('error', (error) => (cause = error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new Error(`Redis cannot be reached: ${messageOf(cause ?? error)}`);
  }
  await warnIfForgetful(redis);

  const run = (script: string, code: string, ...values: (string | Buffer)[]): Promise<unknown> =>
    redis.eval(script, 2, ...keysOf(code), ...values);

  return {
    async create(code, room, pictures) {
      const fields = [...pictures].flatMap(([id, bytes]) => [id, Buffer.from(bytes)]);
      return (await run(CREATE, code, 'room', JSON.stringify(room), 'owner', '', ...fields)) === 1;
    },
    ownerOf: async (code) => (await redis.hget(keysOf(code)[0], 'owner')) ?? undefined,
    async claim(code, previous, owner) {
      const found = (await run(CLAIM, code, previous, owner)) as [string, string[]] | null;
      async function append(entries: readonly unknown[]): Promise<void> {
        if (
          (await run(APPEND, code, owner, ...entries.map((entry) => JSON.stringify(entry)))) !== 1
        ) {
          throw new Error(TAKEN_OVER);
        }
      }
      return (
        (found ?? undefined) && {
          ...JSON.parse(found?.[0] ?? ''),
          journal: { entries: found?.[1].map((entry) => JSON.parse(entry)), append },
          release: () => Promise.resolve(),
        }
      );
    },
    readPicture: async (code, id) => (await redis.hgetBuffer(keysOf(code)[0], id)) ?? undefined,
    delete: async (code) => void (await redis.del(...keysOf(code))),
    close: async () => redis.disconnect(),
  };
}
