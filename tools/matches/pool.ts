import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import type { Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { build } from 'vite';
import type { referee } from './referee';

export type Referee = Remote<typeof referee>;

export interface Pool {
  /** Runs `count` jobs, each on the next referee that is free. Gives their results in order. */
  map<Result>(
    count: number,
    job: (referee: Referee, index: number) => Promise<Result>,
  ): Promise<Result[]>;
}

const FOLDER = fileURLToPath(new URL('../../node_modules/.cache/matches', import.meta.url));
const OWN_REFEREE = fileURLToPath(new URL('referee.worker.ts', import.meta.url));

/** The referee runs as a bundle, like the game. tsx wraps every closure, which would be measured too. */
async function bundleReferee(entry: string): Promise<string> {
  const outDir = entry === OWN_REFEREE ? FOLDER : `${FOLDER}-beside`;
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      rollupOptions: { output: { entryFileNames: 'referee.mjs' } },
    },
  });
  return `${outDir}/referee.mjs`;
}

/** Lends a referee on each core. `entry` may be another checkout's `referee.worker.ts`. */
export async function withPool<Result>(
  use: (pool: Pool) => Promise<Result>,
  entry = OWN_REFEREE,
): Promise<Result> {
  const file = await bundleReferee(entry);
  const workers = Array.from(
    { length: availableParallelism() },
    () => new Worker(file, { execArgv: [] }),
  );
  const referees = workers.map((worker) => wrap<typeof referee>(nodeEndpoint(worker)));
  try {
    return await use({
      async map<Each>(count: number, job: (referee: Referee, index: number) => Promise<Each>) {
        const results: Each[] = [];
        let next = 0;
        await Promise.all(
          referees.map(async (each) => {
            while (next < count) {
              const index = next++;
              results[index] = await job(each, index);
            }
          }),
        );
        return results;
      },
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
