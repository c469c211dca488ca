/* Puts rooms on Colyseus, which carries their messages and finds them among the processes. */
import { randomBytes } from 'node:crypto';
import { matchMaker, Protocol, Room as EngineRoom } from '@colyseus/core';
import type { Client, IRoomCache } from '@colyseus/core';
import { messageOf, realTime } from '../../machines/kit';
import { CHANNEL, openRoom, RoomError } from '../../machines/room';
import type { Admission, Ending, Opening, Room, RoomRefusal, Ticket } from '../../machines/room';
import type { BotPool } from './bot-pool';
import { ROOM_RULES } from './games';
import { STORE_VERSION } from './store';
import type { Claim, Store } from './store';

const TRIES = 3;
/** Members, and the seats that are held for those who are still connecting. */
const MOST_CLIENTS = 400;

export const drawSecret = (): string => randomBytes(16).toString('hex');

export interface EngineOptions {
  readonly store: Store;
  readonly bots: BotPool;
  readonly mostRooms: number;
}

export interface Engine {
  isFull(): boolean;
  /** Throws a `RoomError` if the ticket is refused. Otherwise it gives what Colyseus's client needs. */
  reserve(code: string, ticket: Ticket): Promise<{ room: IRoomCache; sessionId: string }>;
  /** The picture, if the token is a member's. */
  findPicture(
    code: string,
    token: string,
    id: string,
  ): Promise<Opening['pictures'][number] | undefined>;
}

interface Opened {
  readonly opening: Opening;
  readonly room: Room;
  /** The room's side of Colyseus sets this. */
  disconnect?(): void;
}

/** Handed over by id, since Colyseus copies what a room is created with. */
const opened = new Map<string, Opened>();

/** Colyseus's room, which only passes messages to ours. */
class Carrier extends EngineRoom<object, unknown, ReturnType<Room['connect']>> {
  override autoDispose = false;
  override patchRate = 0;
  override maxClients = MOST_CLIENTS;

  override onCreate({ owner }: { owner: string }): void {
    this.roomId = owner;
    Object.assign(opened.get(owner) ?? {}, { disconnect: () => void this.disconnect() });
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
    const line = {
      send: (text: string) => client.send(CHANNEL, text),
      close: () => client.leave(),
    };
    client.userData = opened.get(this.roomId)?.room.connect(member, line, recorded);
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

export function startEngine({ store, bots, mostRooms }: EngineOptions): Engine {
  matchMaker.defineRoomType('room', Carrier);
  const restoring = new Map<string, Promise<IRoomCache | undefined>>();
  const deleting = new Map<string, Promise<void>>();
  const isFull = (): boolean => opened.size + restoring.size >= mostRooms;

  function open(code: string, owner: string, claim: Claim): void {
    const { opening, journal, version } = claim;
    const rules = ROOM_RULES.get(opening.game);
    if (!rules || version > STORE_VERSION) {
      throw new RoomError({ code: 'noSuchGame' });
    }
    const onWarning = (message: string): void => console.error(`Room ${code}: ${message}`);
    function onEnd(ending: Ending): void {
      opened.get(owner)?.disconnect?.();
      opened.delete(owner);
      const cleaning = claim
        .release()
        .then(() => (ending === 'closed' ? store.delete(code) : undefined))
        .catch((error: unknown) => onWarning(messageOf(error)));
      deleting.set(
        code,
        cleaning.finally(() => deleting.delete(code)),
      );
    }
    const lent = { ticker: realTime, bots: bots.runnerFor(opening.game), drawSeed: drawSecret };
    const room = openRoom({ rules, opening, journal, ...lent, onWarning, onEnd });
    opened.set(owner, { opening, room });
  }

  /** Undefined if another process was quicker. */
  async function restore(code: string, previous: string): Promise<IRoomCache | undefined> {
    const owner = randomBytes(6).toString('hex');
    const claim = await store.claim(code, previous, owner);
    if (!claim) {
      return undefined;
    }
    try {
      open(code, owner, claim);
    } catch (error) {
      await claim.release();
      throw error instanceof RoomError
        ? error
        : new RoomError({ code: 'damaged', cause: 'its moves do not replay' });
    }
    return matchMaker.handleCreateRoom('room', { owner });
  }

  function restoreOnce(code: string, previous: string): Promise<IRoomCache | undefined> {
    if (!restoring.has(code) && isFull()) {
      throw new RoomError({ code: 'tooManyRooms' });
    }
    const restored =
      restoring.get(code) ?? restore(code, previous).finally(() => restoring.delete(code));
    restoring.set(code, restored);
    return restored;
  }

  /** An owner lists its room a moment after it has claimed it. */
  async function listingOf(owner: string): Promise<IRoomCache | undefined> {
    const listing = await matchMaker.getRoomById(owner);
    if (listing || !owner) {
      return listing;
    }
    await new Promise((resolve) => setTimeout(resolve, 250));
    return matchMaker.getRoomById(owner);
  }

  /** Asks the room's process to admit a ticket. If that process has died, this one takes the room over. */
  async function admit(
    code: string,
    ticket: Ticket,
  ): Promise<{ listing: IRoomCache; member: number }> {
    let deadOwner: string | undefined;
    let refusal: RoomRefusal = { code: 'restarting' };
    for (let tries = 0; tries < TRIES && refusal.code === 'restarting'; tries += 1) {
      await Promise.all([deleting.get(code), restoring.get(code)]);
      const owner = await store.ownerOf(code);
      if (owner === undefined) {
        throw new RoomError({ code: 'noSuchRoom' });
      }
      const known = owner === deadOwner ? undefined : await listingOf(owner);
      const isUnchanged = known !== undefined || (await store.ownerOf(code)) === owner;
      const listing = known ?? (isUnchanged ? await restoreOnce(code, owner) : undefined);
      const admission = await (listing &&
        matchMaker.remoteRoomCall<Admission>(listing.roomId, 'admit', [ticket]).catch(() => {
          deadOwner = listing.roomId;
          void matchMaker.healthCheckProcessId(listing.processId);
        }));
      if (listing && admission && 'member' in admission) {
        return { listing, member: admission.member };
      }
      refusal = admission && 'refusal' in admission ? admission.refusal : refusal;
    }
    throw new RoomError(refusal);
  }

  return {
    isFull,
    async reserve(code, ticket) {
      const { listing, member } = await admit(code, ticket);
      return matchMaker.reserveSeatFor(listing, { member, recorded: ticket.recorded }).catch(() => {
        throw new RoomError({ code: 'restarting' });
      });
    },
    async findPicture(code, token, id) {
      const { listing } = await admit(code, { token });
      return (await matchMaker.remoteRoomCall(listing.roomId, 'pictureOf', [id])) ?? undefined;
    },
  };
}
