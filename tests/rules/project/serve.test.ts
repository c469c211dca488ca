import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get as request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createFileServer, listen } from '../../../tools/server/static-files';

const parent = mkdtempSync(join(tmpdir(), 'statecade-'));
const folder = join(parent, 'app');
const server = createFileServer(folder);
const get = (name) =>
  fetch(`http://127.0.0.1:${server.address().port}/${encodeURIComponent(name)}`);

/** `fetch` would tidy the path before sending it. */
async function getAsWritten(path) {
  const { port } = server.address();
  const [response] = await once(request({ host: '127.0.0.1', port, path }), 'response');
  return { status: response.statusCode, body: await text(response) };
}

beforeAll(() => {
  for (const name of ['app/themes', 'app/linked-page', 'app-private']) {
    mkdirSync(join(parent, name), { recursive: true });
  }
  for (const name of ['outside.txt', 'app-private/index.html', 'app/themes/inside.txt']) {
    writeFileSync(join(parent, name), name);
  }
  symlinkSync(join(parent, 'outside.txt'), join(folder, 'file-link.txt'));
  symlinkSync(join(parent, 'outside.txt'), join(folder, 'linked-page/index.html'));
  symlinkSync(join(parent, 'app-private'), join(folder, 'folder-link'));
  symlinkSync(join(folder, 'themes'), join(folder, 'inner-link'));
  return listen(server, 0);
});
afterAll(() => {
  server.close();
  rmSync(parent, { recursive: true });
});

it.each(['白 (1).svg', 'Hansel & Gretel.svg', 'Smith, Ann.svg', 'Witch #1.svg', '100% a+b.svg'])(
  'serves a picture called %s',
  async (name) => {
    writeFileSync(join(folder, name), '<svg/>');
    const response = await get(name);
    expect(response.status).toBe(200);
    expect(response.headers.get('content-type')).toBe('image/svg+xml');
  },
);

it('serves a file as it is now, and a missing one as a 404', async () => {
  writeFileSync(join(folder, 'index.html'), 'The app');
  expect(await (await get('')).text()).toBe('The app');
  expect((await get('list.json')).status).toBe(404);
  for (const list of ['[1]', '[1, 2]']) {
    writeFileSync(join(folder, 'list.json'), list);
    expect(await (await get('list.json')).text()).toBe(list);
  }
});

it('listens on the loopback address alone', () => {
  expect(server.address().address).toBe('127.0.0.1');
});

it.each([
  '/../outside.txt',
  '/themes/../../outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/%2e%2e%2fapp-private/',
  '/..%5coutside.txt',
  '/%252e%252e/outside.txt',
  '/file-link.txt',
  '/folder-link/index.html',
  '/folder-link/',
  '/linked-page/',
  '/themes/inside.txt%00',
  '/%',
])('serves nothing for %s', async (path) => {
  expect(await getAsWritten(path)).toEqual({ status: 404, body: '' });
});

it('follows a link that stays in the folder', async () => {
  expect((await getAsWritten('/inner-link/inside.txt?v=1')).body).toBe('app/themes/inside.txt');
});
