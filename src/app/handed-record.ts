// A record can be opened on any page, and has to reach its own game's.
import { createEffect, createSignal, untrack } from 'solid-js';
import type { MatchRecord } from '../../machines/kit';

export interface HandedRecord {
  readonly record: MatchRecord;
  readonly purpose: 'watch' | 'play';
}

const [handed, setHanded] = createSignal<HandedRecord>();

export function handOver(errand: HandedRecord): void {
  setHanded(errand);
  // The page of its game takes it at once, if that is the one on the screen.
  if (untrack(handed)) {
    location.hash = `#/${errand.record.game}`;
  }
}

/** Takes the records of one game, for as long as the calling component lives. */
export function receiveRecords(game: string, receive: (errand: HandedRecord) => unknown): void {
  createEffect(() => {
    const errand = handed();
    if (errand?.record.game === game) {
      setHanded(undefined);
      untrack(() => receive(errand));
    }
  });
}
