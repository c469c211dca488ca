/* Remembers which requests a room has carried out, so that one which comes again does nothing. */
import type { Entry } from './journal';
import type { Outbox } from './outbox';

/** A device sends again only what is unanswered, and that is among the last things that it sent. */
const IDS_A_MEMBER = 64;
/** A room must stay quick to restore. */
const MOST_ENTRIES = 200_000;

/** A device's ids are its own, so a journal has each with its member. */
export const requestIdOf = (member: number, id: string): string => `${member} ${id}`;
const memberIn = (requestId: string): number => Number.parseInt(requestId);

export interface Ledger {
  /** For an entry that is in the journal already. */
  note(entry: Entry): void;
  store(entry: Entry): void;
  isDone(requestId: string): boolean;
  isFull(): boolean;
}

export function createLedger(outbox: Outbox): Ledger {
  const byMember = new Map<number, string[]>();
  let entryCount = 0;

  function note({ id }: Entry): void {
    entryCount += 1;
    if (id !== undefined) {
      const earlier = byMember.get(memberIn(id)) ?? [];
      byMember.set(memberIn(id), [...earlier, id].slice(-IDS_A_MEMBER));
    }
  }

  return {
    note,
    store(entry) {
      note(entry);
      outbox.store(entry);
    },
    isDone: (id) => byMember.get(memberIn(id))?.includes(id) ?? false,
    isFull: () => entryCount >= MOST_ENTRIES,
  };
}
