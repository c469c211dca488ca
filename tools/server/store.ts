import type { Entry, Journal, Opening } from '../../machines/room';

/** The version of what a store holds of a room. */
export const STORE_VERSION = 1;

export interface StoredRoom {
  readonly version: number;
  readonly opening: Opening;
}

/** A room that one process may write, until another claims it. */
export interface Claim extends StoredRoom {
  /** Its entries are the claimer's, to empty once they are replayed. */
  readonly journal: Journal & { readonly entries: Entry[] };
  release(): Promise<void>;
}

/** Where rooms are kept. An owner is the id of one room in the memory of one process. */
export interface Store {
  /** False if the code is taken. */
  create(
    code: string,
    room: StoredRoom,
    pictures: ReadonlyMap<string, Uint8Array>,
  ): Promise<boolean>;
  /** Undefined if there is no such room, and empty if no owner is known. */
  ownerOf(code: string): Promise<string | undefined>;
  /** Undefined if the owner is no longer `previous`. From now on, no earlier owner's write counts. */
  claim(code: string, previous: string, owner: string): Promise<Claim | undefined>;
  readPicture(code: string, id: string): Promise<Uint8Array | undefined>;
  delete(code: string): Promise<void>;
  close(): Promise<void>;
}

export const TAKEN_OVER = 'another process has taken the room over';
