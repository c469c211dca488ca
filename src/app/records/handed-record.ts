// A record can be opened on any page, and has to reach its own game's.
import { createEffect, createSignal, untrack } from 'solid-js';
import type { CheckedRecord } from '../../../machines/shell';
import { addressOf } from '../storage/games';
import type { StoredGame } from '../storage/games';

export interface HandedRecord extends Pick<CheckedRecord, 'record'> {
  readonly purpose: 'watch' | 'review' | 'play';
  /** The game in the history that it is, unless it came from a file. */
  readonly stored?: StoredGame;
  /** The address to return to, if it was opened on another page. */
  readonly cameFrom?: string;
}

const [handed, setHanded] = createSignal<HandedRecord>();

const homeOf = ({ record, stored, purpose }: HandedRecord): string =>
  addressOf(stored && purpose === 'play' ? stored.summary : { game: record.game, query: '' });

/** Any page of its game can show a record. A seed's page also plays on from a file of its own deal. */
function isTakenAt(address: string, task: HandedRecord): boolean {
  const home = homeOf(task);
  return task.purpose !== 'play'
    ? address.split('?')[0] === home
    : address === home || (!task.stored && address === `${home}?seed=${task.record.seed}`);
}

export function handOver(task: HandedRecord): void {
  setHanded(task);
  // If the page on the screen takes it, that has happened by now.
  if (untrack(handed)) {
    setHanded({ ...task, cameFrom: location.hash || '#/' });
    location.hash = homeOf(task);
  }
}

/** Takes the records for one page, for as long as the calling component lives. */
export function receiveRecords(address: string, receive: (task: HandedRecord) => unknown): void {
  createEffect(() => {
    const task = handed();
    if (task && isTakenAt(address, task)) {
      setHanded(undefined);
      untrack(() => receive(task));
    }
  });
}
