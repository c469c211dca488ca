import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { openFileStore } from '../../../tools/server/file-store';

const CODE = 'CCCCCC';
const ROOM = { version: 1, opening: { game: 'witch' } };
const entryOf = (id) => ({ id, event: { type: 'JOIN', name: 'Zoë 奶奶' } });

let folder;
let toClose;
const journalPath = (code = CODE) => join(folder, code, 'journal.jsonl');

async function openStore(mostBytes = 1e6) {
  const store = await openFileStore(folder, mostBytes);
  toClose.push(store.close);
  await store.create(CODE, ROOM, new Map());
  return store;
}

async function claim(store, owner) {
  const { journal, release } = await store.claim(CODE, '', owner);
  toClose.push(release);
  return journal;
}

beforeEach(() => {
  [folder, toClose] = [mkdtempSync(join(tmpdir(), 'statecade-')), []];
});
afterEach(async () => {
  await Promise.all(toClose.map((close) => close()));
  rmSync(folder, { recursive: true });
});

it('loses only the last line, at whichever byte that is cut', async () => {
  const store = await openStore();
  const journal = await claim(store, 'first');
  await journal.append([entryOf('safe')]);
  const safe = readFileSync(journalPath()).length;
  await journal.append([entryOf('cut')]);
  const whole = readFileSync(journalPath());
  for (let size = safe; size < whole.length; size += 1) {
    writeFileSync(journalPath(), whole.subarray(0, size));
    await (await claim(store, 'second')).append([entryOf('next')]);
    const kept = size === whole.length - 1 ? ['safe', 'cut', 'next'] : ['safe', 'next'];
    expect((await claim(store, 'third')).entries).toEqual(kept.map(entryOf));
  }
});

it('refuses a journal that is damaged before its end', async () => {
  const store = await openStore();
  await (await claim(store, 'first')).append(['one', 'two'].map(entryOf));
  writeFileSync(journalPath(), readFileSync(journalPath(), 'utf8').replace('"one"', '"one'));
  await expect(claim(store, 'second')).rejects.toThrow(/damaged \(line 3/);
});

it('counts no write of a process whose room another has claimed', async () => {
  const [one, other] = [await openStore(), await openStore()];
  const old = await claim(one, 'old');
  await old.append([entryOf('before')]);
  await (await claim(other, 'new')).append([entryOf('after')]);
  await expect(old.append([])).rejects.toThrow(/taken the room over/);
  await expect(old.append([entryOf('stale')])).rejects.toThrow(/taken the room over/);
  expect((await claim(one, 'last')).entries).toEqual(['before', 'after'].map(entryOf));
});

it('gives a code to one room only', async () => {
  const store = await openStore();
  const tries = [1, 2, 3].map(() => store.create('DDDDDD', ROOM, new Map()));
  expect((await Promise.all(tries)).filter(Boolean)).toHaveLength(1);
});

it('stops new rooms before it stops moves, and frees a deleted room’s space', async () => {
  const store = await openStore(1000);
  const pictures = new Map([['a', new Uint8Array(830)]]);
  await expect(store.create('DDDDDD', ROOM, pictures)).rejects.toThrow(/no space/);
  const journal = await claim(store, 'owner');
  await journal.append([entryOf('x'.repeat(850))]);
  await expect(journal.append([entryOf('x'.repeat(50))])).rejects.toThrow(/no space/);
  await store.delete(CODE);
  expect(await store.create('DDDDDD', ROOM, new Map([['a', new Uint8Array(700)]]))).toBe(true);
});

it('deletes a room 30 days after its last move, even if it was looked at, and nothing else', async () => {
  const store = await openStore();
  await store.create('DDDDDD', ROOM, new Map([['picture', new Uint8Array(1)]]));
  mkdirSync(join(folder, 'FFFFFF'));
  writeFileSync(join(folder, 'FFFFFF', 'notes.txt'), 'Not a room');
  for (const [code, days] of Object.entries({ CCCCCC: 30.1, DDDDDD: 29.9, FFFFFF: 99 })) {
    const then = new Date(Date.now() - days * 86_400_000);
    readdirSync(join(folder, code)).forEach((name) =>
      utimesSync(join(folder, code, name), then, then),
    );
  }
  await claim(store, 'visitor');
  await (await openFileStore(folder, 1e6)).close();
  expect(readdirSync(folder)).toEqual(['DDDDDD', 'FFFFFF']);
});

it('makes no folder until there is a room, and says if it cannot', async () => {
  await (await openFileStore(join(folder, 'new/rooms'), 1)).close();
  expect(existsSync(join(folder, 'new'))).toBe(false);
  writeFileSync(join(folder, 'file'), '');
  for (const path of ['file', 'file/rooms']) {
    await expect(openFileStore(join(folder, path), 1)).rejects.toThrow(
      /cannot be kept in .*--data/,
    );
  }
});
