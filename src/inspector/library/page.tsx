/* The page that `statecade inspect` serves. `tools/cli/own-machine/server.ts` is the other end. */
import { createSignal } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import type { Bundle } from './own-module';
import { Runner } from './Runner';
import { renderApart } from './shadow';

const [problem, setProblem] = createSignal<string>();
let firstStatus: string | undefined;

const isBundled = new Promise<void>((resolve) => {
  new EventSource('/changes').onmessage = ({ data }: MessageEvent<string>) => {
    const status: { problem?: string } = JSON.parse(data);
    firstStatus ??= data;
    if (status.problem) {
      setProblem(status.problem);
    } else if (data !== firstStatus || problem()) {
      location.reload();
    } else {
      resolve();
    }
  };
});

async function load(): Promise<Bundle> {
  await isBundled;
  return import(/* @vite-ignore */ new URL('/module.js', location.href).href).catch(
    (error: unknown) => {
      throw new Error(`It threw as it loaded: ${messageOf(error)}`);
    },
  );
}

renderApart(document.body, () => <Runner load={load} problem={problem()} />);
