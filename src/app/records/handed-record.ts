// A record can be opened on any page, and has to reach its own game's.
import { createEffect, createSignal, untrack } from 'solid-js';
import type { MatchRecord } from '../../../machines/kit';

export interface HandedRecord {
  readonly record: MatchRecord;
  readonly purpose: 'watch' | 'play';
  /** The address to return to, if it was opened on another page. */
  readonly cameFrom?: string;
}

const [handed, setHanded] = createSignal<HandedRecord>();

/** Whether the page that saves under this key takes a record. A seed's page plays only its own deal. */
export function isTakenAt(saveKey: string | undefined, { record, purpose }: HandedRecord): boolean {
  const usual = `save.${record.game}`;
  return purpose === 'watch'
    ? saveKey?.split('.')[1] === record.game
    : saveKey === usual || saveKey === `${usual}.seed-${record.seed}`;
}

export function handOver(task: HandedRecord): void {
  setHanded(task);
  // If the page on the screen takes it, that has happened by now.
  if (untrack(handed)) {
    setHanded({ ...task, cameFrom: location.hash || '#/' });
    location.hash = `#/${task.record.game}`;
  }
}

/** Takes the records for one page, for as long as the calling component lives. */
export function receiveRecords(saveKey: string, receive: (task: HandedRecord) => unknown): void {
  createEffect(() => {
    const task = handed();
    if (task && isTakenAt(saveKey, task)) {
      setHanded(undefined);
      untrack(() => receive(task));
    }
  });
}
