import type { Entry, Journal } from './journal';

/** Holds back what a room says until all that happened before it is stored. */
export interface Outbox {
  store(entry: Entry): void;
  whenStored(task: () => void): void;
  /** Asks the store whether the room is still this process's, even with nothing to write. */
  check(): void;
  /** Drops what waits. Nothing is stored or said afterwards. */
  stop(): void;
}

export function createOutbox(
  append: Journal['append'],
  onFailure: (cause: 'cannotStore' | 'restarting', error: unknown) => void,
): Outbox {
  let entries: Entry[] = [];
  let tasks: (() => void)[] = [];
  let [isFlushing, mustAsk, isStopped] = [false, false, false];

  async function flush(): Promise<void> {
    // All that one move sets off goes into one write.
    await Promise.resolve();
    while (!isStopped && (mustAsk || tasks.length > 0)) {
      const [written, due, writes] = [entries, tasks, mustAsk];
      [entries, tasks, mustAsk] = [[], [], false];
      try {
        await (writes && append(written));
      } catch (error) {
        return onFailure('cannotStore', error);
      }
      due.forEach((task) => isStopped || task());
    }
    isFlushing = false;
  }

  function wake(): void {
    if (!isFlushing) {
      isFlushing = true;
      flush().catch((error: unknown) => onFailure('restarting', error));
    }
  }

  function check(): void {
    mustAsk = true;
    wake();
  }

  return {
    check,
    store(entry) {
      entries.push(entry);
      check();
    },
    whenStored(task) {
      tasks.push(task);
      wake();
    },
    stop() {
      isStopped = true;
    },
  };
}
