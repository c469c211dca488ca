/* Finds a room among the processes, by way of Colyseus, and restores it if none has it. */
import { randomBytes } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import type { IRoomCache } from '@colyseus/core';
import { messageOf, realTime } from '../../machines/kit';
import { openRoom, RoomError } from '../../machines/room';
import type { Admission, Ending, Opening, RoomRefusal, Ticket } from '../../machines/room';
import type { BotPool } from './bot-pool';
import { Carrier, opened } from './carrier';
import { ROOM_RULES } from './games';
import { STORE_VERSION } from './store';
import type { Claim, Store } from './store';
import { createTally } from './tally';

const TRIES = 3;
/** Restoring replays a whole game, so a room that has ended badly this often has to wait. */
const MOST_FAILURES = 3;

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

export function startEngine({ store, bots, mostRooms }: EngineOptions): Engine {
  matchMaker.defineRoomType('room', Carrier);
  const restoring = new Map<string, Promise<IRoomCache | undefined>>();
  const deleting = new Map<string, Promise<void>>();
  const isFull = (): boolean => opened.size + restoring.size >= mostRooms;
  const faults = createTally(60_000);
  const failedWrites = createTally(10_000);

  async function open(code: string, owner: string, claim: Claim): Promise<IRoomCache> {
    const { opening, journal, version } = claim;
    const rules = ROOM_RULES.get(opening.game);
    if (!rules || version > STORE_VERSION) {
      throw new RoomError({ code: 'noSuchGame' });
    }
    const onWarning = (message: string): void => console.error(`Room ${code}: ${message}`);
    const warn = (error: unknown): void => onWarning(messageOf(error));
    function onEnd(ending: Ending): void {
      opened.delete(owner);
      if (ending === 'restarting' || ending === 'cannotStore') {
        (ending === 'restarting' ? faults : failedWrites).add(code, owner);
      }
      listed.then(() => matchMaker.getLocalRoomById(owner)?.disconnect()).catch(warn);
      const cleaning = claim
        .release()
        .then(() => (ending === 'closed' ? store.delete(code) : undefined))
        .catch(warn)
        .finally(() => deleting.delete(code));
      deleting.set(code, cleaning);
    }
    const lent = { ticker: realTime, bots: bots.runnerFor(opening.game), drawSeed: drawSecret };
    try {
      const room = openRoom({ rules, opening, journal, ...lent, onWarning, onEnd });
      opened.set(owner, { opening, room });
    } catch (error) {
      // The error may name a secret, so only the log has it.
      warn(error);
      throw new RoomError({ code: 'damaged', cause: 'its moves do not replay' });
    }
    // Or else the room's whole past would stay in memory with it.
    journal.entries.length = 0;
    const listed = matchMaker.handleCreateRoom('room', { owner });
    return listed;
  }

  /** Undefined if another process was quicker. */
  async function restore(code: string, previous: string): Promise<IRoomCache | undefined> {
    const owner = randomBytes(6).toString('hex');
    const claim = await store.claim(code, previous, owner);
    try {
      return claim && (await open(code, owner, claim));
    } catch (error) {
      faults.add(code, owner);
      await claim?.release();
      throw error;
    }
  }

  function whyNotRestored(code: string): RoomRefusal | undefined {
    if (faults.of(code).size >= MOST_FAILURES) {
      return { code: 'damaged', cause: 'it fails each time that it is restored' };
    }
    if (failedWrites.of(code).size >= MOST_FAILURES) {
      return { code: 'cannotStore' };
    }
    return isFull() ? { code: 'tooManyRooms' } : undefined;
  }

  function restoreOnce(code: string, previous: string): Promise<IRoomCache | undefined> {
    const refusal = restoring.has(code) ? undefined : whyNotRestored(code);
    if (refusal) {
      throw new RoomError(refusal);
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
