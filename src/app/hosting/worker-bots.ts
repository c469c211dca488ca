import { releaseProxy, wrap } from 'comlink';
import type { Remote } from 'comlink';
import type { BotRequest, BotRunner } from '../../../machines/kit';

/** What a game's worker passes to Comlink's `expose`. */
export interface BotWorker {
  choose(request: BotRequest): unknown;
}

export interface WorkerOptions {
  /** Lets an unwanted thought run out, so that the worker keeps what it has loaded. */
  readonly thinksBriefly?: boolean;
}

export interface WorkerLine<Api> {
  /** Puts one question to the worker. `signal` aborts when the answer is no longer wanted. */
  ask<Answer>(
    question: (remote: Remote<Api>) => Promise<Answer>,
    signal: AbortSignal,
  ): Promise<Answer>;
  stop(): void;
}

/** A worker that starts on first need. One that is lost, or stopped in mid-thought, is replaced. */
export function createWorkerLine<Api>(
  startWorker: () => Worker,
  { thinksBriefly = false }: WorkerOptions = {},
): WorkerLine<Api> {
  let running: { worker: Worker; remote: Remote<Api>; lost: Promise<never> } | undefined;

  function stop(): void {
    // Comlink holds a worker until its proxy is released, and through it the whole page of a game.
    running?.remote[releaseProxy]();
    running?.worker.terminate();
    running = undefined;
  }

  function start(): NonNullable<typeof running> {
    const worker = startWorker();
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        // A worker that was stopped while it loaded may still report, and must not stop its successor.
        if (running?.worker === worker) {
          stop();
        }
        const cause = event.message?.replace(/^Uncaught (Error: )?/, '');
        reject(new Error(cause || 'its worker could not be started'));
      });
    });
    // A worker may be lost while no question is open. The next question then starts another.
    lost.catch(() => undefined);
    return { worker, remote: wrap<Api>(worker), lost };
  }

  return {
    stop,
    async ask(question, signal) {
      const { remote, lost } = (running ??= start());
      // A search cannot be interrupted from outside in any other way.
      if (!thinksBriefly) {
        signal.addEventListener('abort', stop);
      }
      try {
        return await Promise.race([question(remote), lost]);
      } finally {
        signal.removeEventListener('abort', stop);
      }
    },
  };
}

/** Runs bots in a worker. */
export function createWorkerBots(
  startWorker: () => Worker,
  options?: WorkerOptions,
): BotRunner & { stop(): void } {
  const { ask, stop } = createWorkerLine<BotWorker>(startWorker, options);
  return { stop, choose: (request, signal) => ask((remote) => remote.choose(request), signal) };
}
