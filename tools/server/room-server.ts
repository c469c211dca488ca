/* The app and its rooms on one port. Colyseus keeps its state in its module, so a process has one of these. */
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { logger, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { messageOf } from '../../machines/kit';
import { LIMITS } from '../../machines/room';
import { createBotPool } from './bot-pool';
import { isAllowed, isLoopback } from './callers';
import { startEngine } from './engine';
import { openFileStore } from './file-store';
import { openRedisStore } from './redis-store';
import { createRoutes } from './routes';
import { listenAt, serveFiles } from './static-files';

export interface ServerOptions {
  /** The build. */
  readonly folder: string;
  readonly port?: number;
  readonly usualPort: number;
  readonly host: string;
  readonly data: string;
  readonly dataBytes: number;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly processUrl?: string;
  readonly allowedOrigins: readonly string[];
  readonly roomsPerHour: number;
  readonly openRooms: number;
}

export interface Addresses {
  /** For a browser on this machine. */
  readonly url: string;
  /** For other devices, the likeliest first. */
  readonly shareUrls: readonly string[];
}

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';
const urlOf = (host: string, port: string): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

function networkHosts(host: string): string[] {
  if (!isEverywhere(host)) {
    return isLoopback(host) ? [] : [host];
  }
  // The bridges of containers and virtual machines lead to no phone.
  const isVirtual = (name: string): number =>
    Number(/^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|u?tun)/.test(name));
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => isVirtual(one) - isVirtual(other))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** Colyseus does not expect Redis to fail, so its own connections wait until Redis is back. */
function connectEngine(url: string): [RedisPresence, RedisDriver] {
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  for (const connection of [presence['pub'], presence['sub'], driver['_client']]) {
    Object.assign(connection.options, { maxRetriesPerRequest: null });
    connection.on('error', () => undefined);
  }
  return [presence, driver];
}

export async function startRoomServer(options: ServerOptions): Promise<Addresses> {
  const { folder, host, redis, publicUrl } = options;
  // Colyseus chats on standard output, where `--json` promises one value.
  Object.assign(logger, { debug: () => undefined, info: console.error });
  const store = await (redis
    ? openRedisStore(redis)
    : openFileStore(options.data, options.dataBytes));
  const engine = startEngine({ store, bots: createBotPool(), mostRooms: options.openRooms });
  const callers = { ...options, hasPeers: redis !== undefined };
  let shareUrls: string[] = [];
  const facts = (): { shareUrl: string | null } => ({ shareUrl: shareUrls[0] ?? null });
  const [routes, files] = [createRoutes({ ...callers, store, engine, facts }), serveFiles(folder)];

  const server = createServer((request, response) =>
    (/^\/rooms($|[/?])/.test(request.url ?? '') ? routes : files)(request, response),
  );
  let url: string;
  try {
    url = await listenAt(server, options.port, options.usualPort, host);
  } catch (error) {
    await store.close();
    throw error;
  }
  // The transport starts its pings when it hears that the server listens.
  new WebSocketTransport({
    server,
    // A message a little over the limit is answered. A far larger one only ends its connection.
    maxPayload: 16 * LIMITS.messageBytes,
    verifyClient: ({ req }, done) => done(isAllowed(req, callers), 403),
  });
  server.emit('listening');

  const port = new URL(url).port || '80';
  shareUrls = publicUrl ? [publicUrl] : networkHosts(host).map((each) => urlOf(each, port));
  url = isEverywhere(host) || host === '127.0.0.1' ? url : urlOf(host, port);
  const [presence, driver] = redis ? connectEngine(redis) : [];
  await matchMaker.setup(presence, driver, options.processUrl ?? shareUrls[0] ?? url);
  await matchMaker.accept();

  process.on('unhandledRejection', (error) => console.error(messageOf(error)));
  return { url, shareUrls };
}
