import { wrap } from 'comlink';
import type { Remote } from 'comlink';
import type { BotRequest, BotRunner } from '../../machines/kit';

/** What a game's worker passes to Comlink's `expose`. */
export interface BotWorker {
  choose(request: BotRequest): unknown;
}

export interface WorkerOptions {
  /** Lets an unwanted thought run out, so that the worker keeps what it has loaded. */
  readonly thinksBriefly?: boolean;
}

/** Runs bots in a worker. One that is lost, or stopped in mid-thought, is replaced on next need. */
export function createWorkerBots(
  startWorker: () => Worker,
  { thinksBriefly = false }: WorkerOptions = {},
): BotRunner & { stop(): void } {
  let running: { worker: Worker; remote: Remote<BotWorker>; lost: Promise<never> } | undefined;

  function stop(): void {
    running?.worker.terminate();
    running = undefined;
  }

  function start(): NonNullable<typeof running> {
    const worker = startWorker();
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        stop();
        reject(new Error(event.message || 'its worker could not be started'));
      });
    });
    // A worker may be lost while no question is open. The next question then starts another.
    lost.catch(() => undefined);
    return { worker, remote: wrap<BotWorker>(worker), lost };
  }

  return {
    stop,
    async choose(request, signal) {
      const { remote, lost } = (running ??= start());
      // A search cannot be interrupted from outside in any other way.
      if (!thinksBriefly) {
        signal.addEventListener('abort', stop);
      }
      try {
        return await Promise.race([remote.choose(request), lost]);
      } finally {
        signal.removeEventListener('abort', stop);
      }
    },
  };
}
