/* Talks to a room server, from a browser or from Node. `server` is its address, with a closing slash. */
import type { Room, SeatReservation } from 'colyseus.js';
import type { Opening } from '../protocol';
import { RoomError } from '../refusals';
import type { RoomRefusal } from '../refusals';
import type { Dial } from './device';

/** The one type of message that goes through Colyseus. */
export const CHANNEL = 0;

export interface ServerFacts {
  /** Where other devices find the app, if the server knows better than the page. */
  readonly shareUrl: string | null;
}

/** Throws a `RoomError`. */
async function call(server: string, path: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(new URL(`rooms${path}`, server), request).catch(() => undefined);
  if (response?.ok) {
    return response;
  }
  const body = await response?.json().catch(() => undefined);
  throw new RoomError(Object(body).refusal ?? { code: 'unreachable' });
}

export const refusalIn = (error: unknown): RoomRefusal =>
  error instanceof RoomError ? error.refusal : { code: 'unreachable' };

/** Throws if no room server is there, as on a static host. */
export async function askServer(server: string): Promise<ServerFacts> {
  const facts = Object(await (await call(server, '')).json());
  if (facts.hostsRooms !== true) {
    throw new RoomError({ code: 'unreachable' });
  }
  return facts;
}

/** Gives the new room's code. `uploads` are its pictures, by id. */
export async function requestRoom(
  server: string,
  opening: Partial<Opening>,
  uploads: ReadonlyMap<string, Blob> = new Map(),
): Promise<string> {
  const body = new FormData();
  body.set('opening', JSON.stringify(opening));
  uploads.forEach((picture, id) => body.set(id, picture));
  return Object(await (await call(server, '', { method: 'POST', body })).json()).code;
}

export async function fetchPicture(
  server: string,
  code: string,
  token: string,
  id: string,
): Promise<Blob> {
  const headers = { authorization: `Bearer ${token}` };
  return (await call(server, `/${code}/pictures/${id}`, { headers })).blob();
}

export function dialRoom(server: string, code: string): Dial {
  return (ticket, { onText, onCut }) => {
    const closing = new AbortController();
    let room: Room | undefined;
    const hangUp = (): void => room?.connection.close();

    async function connect(): Promise<void> {
      const request = { method: 'POST', body: JSON.stringify(ticket), signal: closing.signal };
      const { reservation, processUrl } = Object(
        await (await call(server, `/${code}/join`, request)).json(),
      );
      const { Client } = await import('./room-client');
      const client = new Client(String(processUrl ?? server).replace(/\/$/, ''));
      room = await client.consumeSeatReservation(reservation as SeatReservation);
      room.onMessage(CHANNEL, onText);
      room.onLeave(() => onCut({ code: 'unreachable' }));
      if (closing.signal.aborted) {
        hangUp();
      }
    }
    connect().catch((error: unknown) => onCut(refusalIn(error)));

    return {
      send: (text) =>
        room?.connection.isOpen && room.sendBytes(CHANNEL, new TextEncoder().encode(text)),
      close() {
        closing.abort();
        hangUp();
      },
    };
  };
}
