/* Bots think in worker threads, so that no room waits for another's bot. */
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { BOT_TIME_LIMIT } from '../../machines/kit';
import type { BotRunner } from '../../machines/kit';
import { packagePath } from '../cli/files';
import type { Answer, Question } from './bot-worker';

interface Job extends Question {
  readonly signal: AbortSignal;
  settle(answer: Answer): void;
}

export interface BotPool {
  runnerFor(game: string): BotRunner;
}

function startWorker(): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(packagePath('dist-cli', 'bot-worker.js'), { execArgv: [] });
  }
  // Run from its source, a thread has to set tsx up for itself.
  const [tsx, source] = [
    import.meta.resolve('tsx/esm/api'),
    new URL('bot-worker.ts', import.meta.url),
  ];
  const start = `import('${tsx}').then((tsx) => (tsx.register(), import(${JSON.stringify(source)})))`;
  return new Worker(start, { eval: true, execArgv: [] });
}

/** Threads start on need. There are at least two, so that one long thought holds up no other. */
export function createBotPool(size = Math.max(2, availableParallelism() - 1)): BotPool {
  const workers = new Set<Worker>();
  const idle: Worker[] = [];
  let queue: Job[] = [];

  function run(worker: Worker, { game, request, settle }: Job): void {
    const limit = setTimeout(() => lose(new Error('it took too long')), 2 * BOT_TIME_LIMIT);
    function finish(answer: Answer): void {
      clearTimeout(limit);
      worker.off('error', lose).off('message', take);
      settle(answer);
      work();
    }
    function take(answer: Answer): void {
      idle.push(worker);
      finish(answer);
    }
    function lose({ message }: Error): void {
      workers.delete(worker);
      void worker.terminate();
      finish({ error: message });
    }
    worker.on('error', lose).on('message', take).postMessage({ game, request });
  }

  function work(): void {
    queue = queue.filter(({ signal }) => !signal.aborted);
    const job = idle.length > 0 || workers.size < size ? queue.shift() : undefined;
    if (job) {
      const worker = idle.pop() ?? startWorker();
      workers.add(worker);
      run(worker, job);
    }
  }

  return {
    runnerFor: (game) => ({
      choose: (request, signal) =>
        new Promise((resolve, reject) => {
          const settle = (answer: Answer): void =>
            'error' in answer ? reject(new Error(answer.error)) : resolve(answer.move);
          queue.push({ game, request, signal, settle });
          work();
        }),
    }),
  };
}
