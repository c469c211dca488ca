import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createFileServer } from '../../../tools/cli/serve';

const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
const server = createFileServer(folder);
const get = (name) =>
  fetch(`http://127.0.0.1:${server.address().port}/${encodeURIComponent(name)}`);

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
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
  for (const text of ['[1]', '[1, 2]']) {
    writeFileSync(join(folder, 'list.json'), text);
    expect(await (await get('list.json')).text()).toBe(text);
  }
});
