import { notify, withdrawNotice } from '../messages/notices';

const NOT_SAVED = 'You can play on, but new moves and settings will not be saved.';
const FULL = `This browser's storage is full. All that was saved before is safe. ${NOT_SAVED} Under Records you can download this game, or delete old ones.`;
const BLOCKED = `This browser is blocking storage. ${NOT_SAVED}`;

const isFull = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'QuotaExceededError' || isFull(error.cause));

/** The browser would not read or write. Room can be made in a full store, but not in a blocked one. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    super(`This browser’s storage is ${isFull(cause) ? 'full' : 'blocked'}.`, { cause });
  }
}

export function reportFailure(error: unknown): void {
  notify({ text: isFull(error) ? FULL : BLOCKED });
}

/** Hears how each write ends. The notice goes when saving works again, and comes back if it stops. */
export function createFailureReporter(): { succeeded(): void; failed(error: unknown): void } {
  let hasFailed = false;
  function note(isFailure: boolean): void {
    if (isFailure !== hasFailed) {
      [FULL, BLOCKED].forEach(withdrawNotice);
    }
    hasFailed = isFailure;
  }
  return {
    succeeded: () => note(false),
    failed(error) {
      note(true);
      reportFailure(error);
    },
  };
}
