/* Who a request comes from, and whether its page may use this server. */
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

export interface Callers {
  readonly publicUrl?: string;
  readonly allowedOrigins: readonly string[];
  /** Whether a page of this host may come from another port, which is then another of its processes. */
  readonly hasPeers: boolean;
}

export const isLoopback = (host: string): boolean =>
  /^(localhost|(::ffff:)?127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host);

/** Any site can point a name of its own at this machine, so only such names prove anything. */
function isOwnName(name: string): boolean {
  const isAddress = isIP(name.replace(/^\[|\]$/g, '')) !== 0;
  return (
    isAddress || isLoopback(name) || name.endsWith('.local') || name === hostname().toLowerCase()
  );
}

/** A program that is no browser sends no origin. */
export function isAllowed({ headers }: IncomingMessage, callers: Callers): boolean {
  const { origin, host } = headers;
  const known = [...callers.allowedOrigins, ...(callers.publicUrl ? [callers.publicUrl] : [])];
  if (origin === undefined || known.some((url) => new URL(url).origin === origin)) {
    return true;
  }
  if (!URL.canParse(origin) || !URL.canParse(`http://${host}`)) {
    return false;
  }
  const [page, server] = [new URL(origin), new URL(`http://${host}`)];
  const isPeer =
    callers.hasPeers &&
    (page.hostname === server.hostname || [page.hostname, server.hostname].every(isLoopback));
  return isOwnName(page.hostname) && (page.host === server.host || isPeer);
}

/** The first 64 bits of an IPv6 address. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Behind a proxy on this machine, it is the address that the proxy names. An IPv6 network counts as one. */
export function addressOf({ socket, headers }: IncomingMessage, { publicUrl }: Callers): string {
  const peer = socket.remoteAddress ?? '';
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  const address = publicUrl && isLoopback(peer) && forwarded ? forwarded : peer;
  return isIP(address) === 6 && !address.includes('.') ? networkOf(address) : address;
}
