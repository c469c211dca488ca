import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { digestOf } from '../../../machines/kit';
import { fetchPicture, LIMITS, requestRoom } from '../../../machines/room';
import { addressOf } from '../../../tools/server/callers';
import { statecade } from '../../support/command';
import { PLANS } from '../../support/room-plans';
import { openRoom, PATIENCE, seat, startServer } from '../../support/room-server';

const PICTURES = {
  'image/png': '\x89PNG\r\n\x1a\n',
  'image/jpeg': '\xff\xd8\xff\xe0',
  'image/webp': 'RIFF\0\0\0\0WEBP',
};
const ID = digestOf('a picture');

const endings = [];
let server;
beforeAll(async () => {
  const sites = ['--public-url', 'https://rooms.test', '--allow-origin', 'https://site.test'];
  server = await startServer([...sites, '--rooms-per-hour', '99'], {
    onEnd: (end) => endings.unshift(end),
  });
});
afterAll(async () => {
  for (const end of endings) {
    await end();
  }
});

const refusalOf = (promise) => promise.then(() => 'none').catch(({ refusal }) => refusal.code);
const blobOf = (text) => new Blob([Buffer.from(text, 'latin1')]);
const openWith = (picture, blob) =>
  requestRoom(
    server.url,
    { game: 'witch', plan: PLANS.witch, pictures: [{ path: 'gran.png', id: ID, ...picture }] },
    new Map(blob && [[ID, blob]]),
  );

/** As a proxy on this machine would pass it on. */
async function knock(code, ticket, address = '127.0.0.1') {
  const body = typeof ticket === 'string' ? ticket : JSON.stringify(ticket);
  const request = { method: 'POST', body, headers: { 'x-forwarded-for': address } };
  const response = await fetch(`${server.url}rooms/${code}/join`, request);
  return (await response.json()).refusal?.code ?? 'in';
}
const ticketOf = (name) => ({ token: digestOf(name), name });

async function statusOf(path, headers = {}) {
  const request = get({ host: '127.0.0.1', port: new URL(server.url).port, path, headers });
  const [response] = await Promise.race([once(request, 'response'), once(request, 'upgrade')]);
  response.socket.destroy();
  return response.statusCode;
}

describe('origins', () => {
  const upgrade = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
  };
  const statusesFor = (headers) =>
    Promise.all([statusOf('/rooms', headers), statusOf('/a/b', { ...headers, ...upgrade })]);

  it('takes its own, its public one and an allowed one', async () => {
    for (const origin of [new URL(server.url).origin, 'https://rooms.test', 'https://site.test']) {
      expect(await statusesFor({ origin })).toEqual([200, 101]);
    }
  });

  it.each([
    { origin: 'https://other.test' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'http://other.test', host: 'other.test' },
  ])('refuses %j', async (headers) => expect(await statusesFor(headers)).toEqual([403, 403]));
});

describe('tickets', () => {
  it('refuses a forged, malformed or oversized one', async () => {
    const code = await openRoom(server.url);
    expect(await knock(code, { token: digestOf('forged') })).toBe('unknownToken');
    expect(await knock(code, { token: 'short', name: 'Ann' })).toBe('malformed');
    expect(await knock(code, '{')).toBe('malformed');
    expect(await knock(code, ticketOf('x'.repeat(LIMITS.messageBytes)))).toBe('tooLarge');
    expect(await knock(code, ticketOf('Ann'))).toBe('in');
  });

  it('answers 20 wrong codes, even at once, and still lets a class of 40 in', async () => {
    const [school, code, other] = [
      '192.0.2.1',
      await openRoom(server.url),
      await openRoom(server.url),
    ];
    const pupils = Array.from({ length: 40 }, (_, count) => ticketOf(`Pupil ${count}`));
    await knock(code, ticketOf('Teacher'), school);
    await knock(other, ticketOf('Member'));
    const guesses = await Promise.all(
      pupils.map((pupil, count) => knock(`TYPO${count}`, pupil, school)),
    );
    expect(guesses.sort()).toEqual([
      ...Array(20).fill('noSuchRoom'),
      ...Array(20).fill('tooManyGuesses'),
    ]);
    expect(await Promise.all(pupils.map((pupil) => knock(code, pupil, school)))).toEqual(
      Array(40).fill('in'),
    );

    // A lucky guess looks like any other, but a member of that room gets back in.
    expect(await knock(other, pupils[0], school)).toBe('tooManyGuesses');
    expect(await knock(other, { token: digestOf('forged') }, school)).toBe('tooManyGuesses');
    expect(await knock(other, { token: digestOf('Member') }, school)).toBe('in');
  });

  it('counts an IPv6 network as one address, and trusts no header without a proxy', () => {
    const from = (remoteAddress) =>
      addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': '192.0.2.9' } }, {});
    expect(from('2001:db8::1:2:3:4')).toBe(from('2001:db8::5'));
    expect(from('127.0.0.1')).toBe('127.0.0.1');
  });
});

describe('pictures', () => {
  it.each(Object.entries(PICTURES))('serves %s to members alone', async (type, bytes) => {
    const code = await openWith({}, blobOf(bytes));
    const [host, guest] = [
      await seat(server.url, code, 'Ann'),
      await seat(server.url, code, 'Bob'),
    ];
    const stranger = await seat(server.url, await openRoom(server.url), 'Sam');
    const fetchAs = ({ token }) => fetchPicture(server.url, code, token, ID);
    expect(await fetchAs(guest)).toMatchObject({ type, size: bytes.length });
    expect(await refusalOf(fetchAs(stranger))).toBe('unknownToken');
    expect(await statusOf(`/rooms/${code}/pictures/${ID}`)).toBe(403);
    await host.command({ type: 'REMOVE', member: 1 });
    expect(await refusalOf(fetchAs(guest))).toBe('removed');

    await host.closeRoom();
    await expect.poll(() => existsSync(join(server.data, code)), PATIENCE).toBe(false);
    expect(await refusalOf(fetchAs(host))).toBe('noSuchRoom');
  });

  it.each(['<svg onload="alert(1)"/>', 'GIF89a', ''])('refuses %j as a picture', async (bytes) => {
    expect(await refusalOf(openWith({}, blobOf(bytes)))).toBe('notAPicture');
  });

  it('refuses more than 20 MB', async () => {
    const large = blobOf(PICTURES['image/png'].padEnd(LIMITS.contentBytes));
    expect(await refusalOf(openWith({}, large))).toBe('contentTooLarge');
  });

  it('reaches no file outside the build and the room’s pictures', async () => {
    for (const file of ['../public/icon.svg', '/../public/icon.svg', 'index.html', undefined]) {
      expect(await refusalOf(openWith({ file }))).toBe('missingPictures');
    }
    expect(await refusalOf(openWith({ id: '../room.json' }))).toBe('malformed');
    const code = await openWith({ file: 'icon.svg' });
    const headers = { authorization: `Bearer ${(await seat(server.url, code, 'Ann')).token}` };
    expect(await statusOf(`/rooms/${code}/pictures/${ID}`, headers)).toBe(200);
    for (const name of ['room.json', 'journal.jsonl', '..%2f..%2fpackage.json', '../room.json']) {
      expect(await statusOf(`/rooms/${code}/pictures/${name}`, headers)).toBe(404);
    }
    expect(await statusOf('/../package.json')).toBe(404);
  });
});

describe('plans', () => {
  const { wheel, islands, witch } = PLANS;
  const { scenario } = islands;
  it.each([
    ['an unknown game', 'chess', {}, 'noSuchGame'],
    ['another game’s plan', 'wheel', witch, 'malformed'],
    [
      'too many puzzles',
      'wheel',
      { ...wheel, puzzles: Array(20_001).fill(wheel.puzzles[0]) },
      'malformed',
    ],
    [
      'a huge text',
      'witch',
      { ...witch, theme: { ...witch.theme, title: 'x'.repeat(1e6) } },
      'unplayable',
    ],
    [
      'too few characters',
      'witch',
      { ...witch, theme: { ...witch.theme, characters: [] } },
      'unplayable',
    ],
    [
      'a robber off the board',
      'islands',
      { ...islands, scenario: { ...scenario, robber: [99, 99] } },
      'unplayable',
    ],
    [
      'a huge board',
      'islands',
      { ...islands, scenario: { ...scenario, grid: '999-999' } },
      'malformed',
    ],
  ])('refuses %s, and stores nothing', async (_, game, plan, code) => {
    await openRoom(server.url);
    const before = readdirSync(server.data);
    expect(await refusalOf(openRoom(server.url, game, plan))).toBe(code);
    expect(readdirSync(server.data)).toEqual(before);
  });
});

it('answers a malformed or oversized message, drops a huge one’s line, and plays on', async () => {
  const refusals = [];
  let line;
  const tap = (dial) => (ticket, listener) => {
    function onText(text) {
      refusals.push(...[JSON.parse(text)[1].refusal?.code ?? []].flat());
      listener.onText(text);
    }
    return (line = dial(ticket, { ...listener, onText }));
  };
  const device = await seat(server.url, await openRoom(server.url), 'Ann', { tap });
  ['\0{', 'x'.repeat(LIMITS.messageBytes + 1)].forEach(line.send);
  await device.command({ type: 'START' });
  expect(refusals).toEqual(['malformed', 'tooLarge']);
  line.send('x'.repeat(2e6));
  await device.until(() => device.rejoins() === 1);
  expect(await device.move(device.state().table.view.moves[0])).toBeUndefined();
});

it('limits the new rooms of an address, the open rooms and the data folder', async () => {
  const { url } = await startServer([
    '--rooms-per-hour',
    '3',
    '--open-rooms',
    '1',
    '--data-mb',
    '1',
  ]);
  const large = { ...PLANS.wheel, shown: ['x'.repeat(1e6)] };
  expect(await refusalOf(openRoom(url, 'wheel', large))).toBe('storeFull');
  const [first, second] = [await openRoom(url), await openRoom(url)];
  expect(await refusalOf(openRoom(url))).toBe('tooManyNewRooms');
  const host = await seat(url, first, 'Ann');
  const request = { method: 'POST', body: JSON.stringify(ticketOf('Bob')) };
  const response = await fetch(`${url}rooms/${second}/join`, request);
  expect(await response.json()).toMatchObject({ refusal: { code: 'tooManyRooms' } });
  await host.closeRoom();
  await seat(url, second, 'Bob');
});

it('says that a file cannot be the data folder', () => {
  expect(statecade(['serve', '--port', '0', '--data', 'package.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Rooms cannot be kept in package.json (it is not a folder)'),
  });
});
