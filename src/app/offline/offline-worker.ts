/// <reference lib="webworker" />
// The service worker. The network always has the first word on the page and on content, so this
// decides only what happens without one, and a new version of it can take over at once.
import { PrecacheController } from 'workbox-precaching';
import type { PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';
import type { Greeting } from './offline';

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. `code` is the page and its hashed files, and `content` is the rest. */
declare const BUILT_FILES: { code: PrecacheEntry[]; content: string[] };

const PATIENCE_SECONDS = 4;
const PAGE = 'index.html';

const { code, content } = BUILT_FILES;
const { scope } = self.registration;
// Copies of the app in other folders of this host share its cache storage.
const CODE_CACHE = `statecade code ${scope}`;
const CONTENT_CACHE = `statecade content ${scope}`;

const precache = new PrecacheController({ cacheName: CODE_CACHE });
precache.addToCacheList(code);

function pathOf(address: string): string | undefined {
  return address.startsWith(scope) ? address.slice(scope.length).split(/[?#]/)[0] : undefined;
}

const topOf = (path?: string): string | undefined => path?.split('/')[0];
const contentTops = new Set(content.map(topOf));

/** A file that was added to a content folder counts, though the build never saw it. */
const isContent = (address: string): boolean => contentTops.has(topOf(pathOf(address)));

/** A 404 is kept too, so that a file which is missing is missing offline as well. */
const isWorthKeeping = ({ status }: Response): boolean => status === 200 || status === 404;

async function keepContent(addresses: readonly string[]): Promise<void> {
  const cache = await caches.open(CONTENT_CACHE);
  await Promise.all(
    addresses.map(async (address) => {
      const response = await fetch(address, { cache: 'no-cache' });
      if (isWorthKeeping(response)) {
        await cache.put(address, response);
      }
    }),
  );
}

/** A host that is in trouble counts as no network. Without a kept copy, its answer is passed on. */
async function preferKeptToOutage({
  request,
  response,
}: {
  request: Request;
  response: Response;
}): Promise<Response> {
  const options = { cacheName: CONTENT_CACHE, ignoreVary: true };
  return response.status < 500 ? response : ((await caches.match(request, options)) ?? response);
}

/** A page from the network is never kept: its files might not all arrive. */
async function openPage({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_SECONDS * 1000)),
  ]);
  return answer && answer.status < 500 ? answer : ((await precache.matchPrecache(PAGE)) ?? fresh);
}

/** It looks in the cache and not in this version's list, for the sake of tabs on an older one. */
async function openHashedFile({ request }: { request: Request }): Promise<Response> {
  const kept = await caches.match(request, { cacheName: CODE_CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

/** Older versions' files go once the only open tab runs this version, and no newer one is coming. */
async function dropOldCode(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length === 1 && !self.registration.installing && !self.registration.waiting) {
    await precache.activate(event);
  }
}

async function install(event: ExtendableEvent): Promise<void> {
  await precache.install(event);
  await keepContent(content);
  await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const { script, fetched }: Greeting = event.data;
  const isSameVersion = precache.getCacheKeyForURL(script) !== undefined;
  event.ports[0]?.postMessage(isSameVersion);
  const added = fetched.filter((each) => isContent(each) && !content.includes(pathOf(each) ?? ''));
  event.waitUntil(Promise.allSettled([keepContent(added), isSameVersion && dropOldCode(event)]));
});

// Nothing else is answered, so the host's other pages are left alone.
registerRoute(({ url }) => pathOf(url.href) === '' || pathOf(url.href) === PAGE, openPage);
registerRoute(({ url }) => topOf(pathOf(url.href)) === 'assets', openHashedFile);
registerRoute(
  ({ url }) => isContent(url.href),
  new NetworkFirst({
    cacheName: CONTENT_CACHE,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    fetchOptions: { cache: 'no-cache' },
    matchOptions: { ignoreVary: true },
    plugins: [
      { cacheWillUpdate: async ({ response }) => (isWorthKeeping(response) ? response : null) },
      { fetchDidSucceed: preferKeptToOutage },
    ],
  }),
);
