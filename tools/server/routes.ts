/*
 * GET  /rooms                     says that this server hosts rooms
 * POST /rooms                     opens one
 * POST /rooms/CODE/join           takes a ticket, and holds a place for its connection
 * GET  /rooms/CODE/pictures/ID    gives a member one of the room's pictures
 */
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { createRandom, describeIssues, messageOf, SECRET_SEED } from '../../machines/kit';
import { drawCode, LIMITS, readCode, RoomError, ticketSchema } from '../../machines/room';
import type { RoomRefusal, ServerFacts, Ticket } from '../../machines/room';
import { addressOf, isAllowed } from './callers';
import type { Callers } from './callers';
import { drawSecret } from './engine';
import type { Engine } from './engine';
import { findShipped, malformed, pictureType, readBody, readOpening } from './opening';
import { STORE_VERSION } from './store';
import type { Store } from './store';
import { createTally } from './tally';

const MINUTE = 60_000;
const WRONG_CODES_A_MINUTE = 20;

const STATUSES: Partial<Record<RoomRefusal['code'], number>> = {
  noSuchRoom: 404,
  unknownToken: 403,
  removed: 403,
  locked: 403,
  otherOrigin: 403,
  contentTooLarge: 413,
  tooLarge: 413,
  tooManyGuesses: 429,
  tooManyNewRooms: 429,
  tooManyRooms: 503,
  storeFull: 503,
  cannotStore: 503,
  restarting: 503,
};

export interface RouteOptions extends Callers {
  /** The build. */
  readonly folder: string;
  readonly store: Store;
  readonly engine: Engine;
  readonly roomsPerHour: number;
  /** Where a device reaches this very process, if the address that it called may lead to another. */
  readonly processUrl?: string;
  facts(): ServerFacts;
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function readTicket(request: IncomingMessage): Promise<Ticket> {
  const body = await readBody(request, LIMITS.messageBytes, { code: 'tooLarge' });
  const json: unknown = await new Response(body).json().catch(() => undefined);
  const { data, error } = ticketSchema.safeParse(json);
  if (error) {
    throw malformed(describeIssues(error).join('; '));
  }
  return data;
}

export function createRoutes(options: RouteOptions): RequestListener {
  const { store, engine, folder } = options;
  const newRooms = createTally(60 * MINUTE);
  const wrongCodes = createTally(MINUTE);
  const rightCodes = createTally(24 * 60 * MINUTE);

  function checkMayOpen(address: string): void {
    if (newRooms.of(address).size >= options.roomsPerHour || engine.isFull()) {
      throw new RoomError({ code: engine.isFull() ? 'tooManyRooms' : 'tooManyNewRooms' });
    }
  }

  async function openRoom(request: IncomingMessage, address: string): Promise<string> {
    checkMayOpen(address);
    const { opening, uploads } = await readOpening(request, folder);
    checkMayOpen(address);
    newRooms.add(address, drawSecret());
    for (;;) {
      const code = drawCode(createRandom(drawSecret()));
      if (await store.create(code, { version: STORE_VERSION, opening }, uploads)) {
        rightCodes.add(address, code);
        return code;
      }
    }
  }

  /**
   * An address that has guessed too much learns nothing of other codes. It can still use a code that it
   * has had right, as a class behind one address does, and a token that a room knows.
   */
  async function enter<Result>(
    typed: string,
    address: string,
    ticket: Ticket,
    use: (code: string) => Promise<Result>,
  ): Promise<Result> {
    const code = readCode(typed);
    const exists = code !== undefined && (await store.ownerOf(code)) !== undefined;
    const isBarred =
      wrongCodes.of(address).size >= WRONG_CODES_A_MINUTE &&
      !rightCodes.of(address).has(code ?? '');
    const barred = new RoomError({ code: 'tooManyGuesses' });
    if (isBarred && (!exists || ticket.name !== undefined)) {
      throw barred;
    }
    if (!exists) {
      wrongCodes.add(address, typed);
      throw new RoomError({ code: 'noSuchRoom' });
    }
    const result = isBarred ? await use(code).catch(() => Promise.reject(barred)) : undefined;
    rightCodes.add(address, code);
    return result ?? use(code);
  }

  async function join(request: IncomingMessage, typed: string, address: string): Promise<object> {
    const ticket = await readTicket(request);
    const { room, sessionId } = await enter(typed, address, ticket, (code) =>
      engine.reserve(code, ticket),
    );
    const { name, roomId, processId, publicAddress } = room;
    return {
      reservation: { sessionId, room: { name, roomId, processId } },
      processUrl: processId === matchMaker.processId ? options.processUrl : publicAddress,
    };
  }

  async function sendPicture(
    request: IncomingMessage,
    response: ServerResponse,
    typed: string,
    id: string,
  ): Promise<void> {
    const token = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
    if (!SECRET_SEED.test(token)) {
      throw new RoomError({ code: 'unknownToken' });
    }
    const found = await enter(typed, addressOf(request, options), { token }, async (code) => {
      const picture = await engine.findPicture(code, token, id);
      const upload = picture && (await store.readPicture(code, picture.id));
      const file = picture?.file && !upload ? await findShipped(folder, picture.file) : undefined;
      return { bytes: file ? await readFile(file) : upload };
    });
    if (!found.bytes) {
      return sendJson(response, 404, { refusal: { code: 'missingPictures' } });
    }
    // Only the build can hold a picture that is none of the three kinds.
    const type = pictureType(found.bytes) ?? 'image/svg+xml';
    response
      .writeHead(200, { 'content-type': type, 'content-security-policy': 'sandbox' })
      .end(found.bytes);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isAllowed(request, options)) {
      throw new RoomError({ code: 'otherOrigin' });
    }
    const address = addressOf(request, options);
    const [, , code = '', part, id = ''] = (request.url ?? '').replace(/\?.*/, '').split('/');
    const action = `${request.method} ${code === '' ? 'rooms' : part}`;
    if (request.method === 'OPTIONS') {
      response.writeHead(204, { 'access-control-allow-headers': 'authorization' }).end();
    } else if (action === 'GET rooms') {
      sendJson(response, 200, { hostsRooms: true, ...options.facts() });
    } else if (action === 'POST rooms') {
      sendJson(response, 201, { code: await openRoom(request, address) });
    } else if (action === 'POST join') {
      sendJson(response, 200, await join(request, code, address));
    } else if (action === 'GET pictures') {
      await sendPicture(request, response, code, id);
    } else {
      response.writeHead(404).end();
    }
  }

  return (request, response) => {
    // Another origin may read its refusal, and is given nothing else.
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('cache-control', 'no-store');
    response.setHeader('x-content-type-options', 'nosniff');
    route(request, response).catch((error: unknown) => {
      if (!(error instanceof RoomError)) {
        console.error(messageOf(error));
      }
      const refusal =
        error instanceof RoomError ? error.refusal : ({ code: 'cannotStore' } as const);
      request.resume();
      sendJson(response, STATUSES[refusal.code] ?? 400, {
        refusal,
        error: new RoomError(refusal).message,
      });
    });
  };
}
