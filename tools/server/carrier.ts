/* Colyseus's room, which only passes messages to and from ours. */
import { Protocol, Room as EngineRoom } from '@colyseus/core';
import type { Client } from '@colyseus/core';
import { MEGABYTE } from '../../machines/kit';
import { CHANNEL } from '../../machines/room';
import type { Admission, Opening, Room, Ticket } from '../../machines/room';

/** Members, and the seats that are held for those who are still connecting. */
const MOST_CLIENTS = 400;
const MOST_UNSENT_BYTES = 8 * MEGABYTE;
/** Colyseus keeps messages back until a client has answered its greeting. */
const MOST_KEPT_BACK = 500;

/** The rooms in this process, by owner. Colyseus copies what a room is created with, so it gets only that. */
export const opened = new Map<string, { readonly opening: Opening; readonly room: Room }>();

/** A device that takes in too little is cut off. It comes back to a whole view. */
function send(client: Client, text: string): void {
  const socket: { bufferedAmount: number; terminate(): void } = Object(client.ref);
  const keptBack = Object(client)._enqueuedMessages?.length ?? 0;
  if (socket.bufferedAmount > MOST_UNSENT_BYTES || keptBack > MOST_KEPT_BACK) {
    socket.terminate();
  } else {
    client.send(CHANNEL, text);
  }
}

export class Carrier extends EngineRoom<object, unknown, ReturnType<Room['connect']>> {
  override autoDispose = false;
  override patchRate = 0;
  override maxClients = MOST_CLIENTS;

  override onCreate({ owner }: { owner: string }): void {
    this.roomId = owner;
  }

  /** Another process may call these two. */
  async admit(ticket: Ticket): Promise<Admission> {
    return opened.get(this.roomId)?.room.admit(ticket) ?? { refusal: { code: 'restarting' } };
  }

  pictureOf(id: string): Opening['pictures'][number] | null {
    return opened.get(this.roomId)?.opening.pictures.find((each) => each.id === id) ?? null;
  }

  override onJoin(
    client: Client,
    { member, recorded }: { member: number; recorded?: number },
  ): void {
    const line = { send: (text: string) => send(client, text), close: () => client.leave() };
    client.userData = opened.get(this.roomId)?.room.connect(member, line, recorded);
    if (!client.userData) {
      line.close();
    }
  }

  override onLeave(client: Client): void {
    client.userData?.leave();
  }

  /** Colyseus's own reading would throw on a malformed message, so the room reads all but its signals. */
  protected override _onMessage(...[client, bytes]: Parameters<EngineRoom['_onMessage']>): void {
    const isSignal =
      bytes.length === 1 && [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM].includes(bytes[0] ?? 0);
    if (isSignal) {
      super._onMessage(client, bytes);
    } else {
      client.userData?.receive(bytes.toString('utf8', 2));
    }
  }
}
