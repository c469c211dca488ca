/* What is stored of a room: one entry for each event of its chart, and one for each move. */
import { newRecord } from '../../kit';
import type { Game, MatchRecord, RecordedMove, Seed } from '../../kit';
import type { StoredEvent } from './room.machine';

export type Entry = {
  /** Of the request that led to it. */
  readonly id?: string;
} & ({ readonly event: StoredEvent; readonly deal?: Deal } | { readonly move: RecordedMove });

export interface Deal {
  readonly seed: Seed;
  readonly setup: unknown;
}

export interface Journal {
  /** What it held when it was opened. */
  readonly entries: readonly Entry[];
  /** Resolves once they are safe. It rejects if they may not be, or if another process has the room. */
  append(entries: readonly Entry[]): Promise<void>;
}

export function recordOf(game: Game, { seed, setup }: Deal, moves: RecordedMove[]): MatchRecord {
  return { ...newRecord(game, seed, setup), moves, playTime: moves.at(-1)?.at ?? 0 };
}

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
