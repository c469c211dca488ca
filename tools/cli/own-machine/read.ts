import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FOR_XSTATE_4 } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';
import { ContentError } from '../../../machines/kit';
import { bundleOptions, describeErrors, examine } from './bundle';
import type { Answer, Question } from './read-exports';

const SECONDS_TO_LOAD = 20;
const OF_A_BROWSER =
  /\b(window|document|self|navigator|location|(local|session)Storage|indexedDB|matchMedia|Audio\w*|HTML\w+|WebSocket|Worker|customElements) is not defined/;
/** XState 5's own complaints about a config for XState 4, and what gives one away otherwise. */
const OLD_CONFIG = /declared `cond`|Null events|\.with(Config|Context) is not a function/;
const OLD_TEXT = /\b(predictableActionArguments|tsTypes)\s*:/;

/** The file could not be run in Node, and may yet run in a browser. */
export class NeedsBrowser extends ContentError {}

/** In a process of its own, since the file may print, start timers, exit or never end. */
async function run(question: Question): Promise<Answer> {
  const script = join(
    fileURLToPath(import.meta.url),
    '..',
    `read-exports${extname(import.meta.url)}`,
  );
  const child = fork(script, { stdio: ['ignore', process.stderr, process.stderr, 'ipc'] });
  const timer = setTimeout(() => child.kill('SIGKILL'), SECONDS_TO_LOAD * 1000);
  child.send(question);
  try {
    return await Promise.race([
      once(child, 'message').then(([answer]) => answer),
      once(child, 'close').then(([code]) => ({
        problem: child.killed
          ? `it was still loading after ${SECONDS_TO_LOAD} seconds`
          : `it ended the program as it loaded, with the code ${code}`,
      })),
    ]);
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
  }
}

/** Runs a module, and reads the chart of the machine that it exports. */
export async function readOwnChart(file: string, wanted?: string): Promise<Chart> {
  const facts = { ...examine(file), wanted };
  const { build } = await import('esbuild');
  const folder = await mkdtemp(join(tmpdir(), 'statecade-'));
  const bundle = join(folder, 'module.mjs');
  try {
    await build({ ...bundleOptions(file, 'node'), outfile: bundle, sourcemap: 'inline' }).catch(
      (error: unknown) => {
        throw Object(error).errors ? describeErrors(file, Object(error).errors) : error;
      },
    );
    const answer = await run({ file, bundle, facts });
    if ('chart' in answer) {
      return answer.chart;
    }
    const isOld =
      OLD_CONFIG.test(answer.problem) || (facts.borrowsXState && OLD_TEXT.test(facts.text));
    if (OF_A_BROWSER.test(answer.problem)) {
      throw new NeedsBrowser(file, [
        `${answer.problem}; "statecade inspect" runs it in a browser, and can save its chart`,
      ]);
    }
    throw new ContentError(file, [isOld ? FOR_XSTATE_4 : answer.problem]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
