import type { RoomAddress } from './keys';

/** Where this copy of the app is, which is also its own room server if it has one. */
export const ownServer = (): string => new URL('.', document.baseURI).href;

/** What a person typed, as a server's address. Undefined if it is none. */
export function readServer(typed: string): string | undefined {
  const text = typed.trim();
  const scheme = /^\w+:\/\//.test(text) ? '' : `${location.protocol}//`;
  try {
    const { protocol, origin, pathname } = new URL(scheme + text);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/?$/, '/') : undefined;
  } catch {
    return undefined;
  }
}

export function routeTo({ server, code }: RoomAddress): string {
  return `room/${code}${server === ownServer() ? '' : `?${new URLSearchParams({ server })}`}`;
}

/** Every server also serves the app, so a guest can go straight there. `shareUrl` is the server's own word. */
export function linkTo({ server, code }: RoomAddress, shareUrl: string | null): string {
  const isPublic = shareUrl?.startsWith('https:');
  return `${isLocalLink(server) || isPublic ? (shareUrl ?? server) : server}#/room/${code}`;
}

export const isLocalLink = (link: string): boolean =>
  /^(localhost|127\.|\[::1\])/.test(new URL(link).host);
