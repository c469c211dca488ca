import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { createFileServer, listen } from '../../../tools/server/static-files';
import { test as base } from '../test';

/** Storing the whole app is hundreds of requests, which a busy machine takes long over. */
const STORING_LIMIT = 120_000;

async function startHost() {
  const root = mkdtempSync(join(tmpdir(), 'statecade-'));
  const server = createFileServer(root);
  await listen(server, 0);
  const { port } = server.address();
  const path = (name) => join(root, name);
  const edit = (name, change) =>
    writeFileSync(path(name), change(readFileSync(path(name), 'utf8')));

  return {
    url: `http://localhost:${port}/`,
    path,
    edit,
    publish: (folder) => cpSync('dist', path(folder), { recursive: true }),

    /** Stands in for a later build: every script has a new name, and the old ones are gone. */
    publishUpdate(folder) {
      const scripts = readdirSync(path(`${folder}/assets`)).filter((name) => name.endsWith('.js'));
      const names = new RegExp(scripts.join('|'), 'g');
      const files = ['index.html', 'service-worker.js', ...scripts.map((name) => `assets/${name}`)];
      for (const file of files) {
        edit(`${folder}/${file}`, (text) => text.replace(names, 'next-$&'));
      }
      edit(`${folder}/service-worker.js`, (text) =>
        text.replace(/index\.html.,revision:./, '$&next-'),
      );
      for (const name of scripts) {
        renameSync(path(`${folder}/assets/${name}`), path(`${folder}/assets/next-${name}`));
      }
    },

    /** Answers every request with an error, as a host does while it restarts. */
    beUnavailable() {
      server.removeAllListeners('request');
      server.on('request', (_, response) => response.writeHead(503).end());
    },

    /** The browser's own offline switch does not always reach a service worker. */
    goDown() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Tests with service workers, on a host of their own that has the build in `games/`. */
export const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern
  async host({}, use) {
    const host = await startHost();
    host.publish('games');
    await use(host);
    host.goDown();
    rmSync(host.path(''), { recursive: true });
  },
  baseURL: ({ host }, use) => use(`${host.url}games/`),
});

/** Waits until the page's own copy of the app is kept for offline play. */
export function untilKept(page: Page) {
  return page.waitForFunction(
    () => {
      const worker = navigator.serviceWorker.controller;
      const own = new URL('service-worker.js', location.href).href;
      return worker?.scriptURL === own && worker.state === 'activated';
    },
    null,
    { timeout: STORING_LIMIT },
  );
}

export function keptFiles(page: Page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });
}
