import ELK from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { drawSvg, fingerprintOf, layOutChart } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';

const DRAWINGS_KEPT = 40;

/** A drawing that was made beforehand, if there is one. */
export type ReadyMade = (chart: Chart) => Promise<string | undefined>;

interface Engine {
  readonly elk: InstanceType<typeof ELK>;
  /** ELK never answers if its worker fails, so each layout races against this. */
  readonly failure: Promise<never>;
}

const drawings = new Map<string, Promise<string>>();
let engine: Engine | undefined;
let holders = 0;

function stopEngine(): void {
  engine?.elk.terminateWorker();
  engine = undefined;
}

function startEngine(): Engine {
  const worker = new Worker(workerUrl);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      stopEngine();
      reject(new Error(event.message || 'The layout program could not be fetched.'));
    });
  });
  return { elk: new ELK({ workerFactory: () => worker }), failure };
}

/** Keeps the worker, once started, until the returned function is called. */
export function holdWorker(): () => void {
  holders += 1;
  return () => {
    holders -= 1;
    if (holders === 0) {
      stopEngine();
    }
  };
}

async function drawAfresh(
  chart: Chart,
  folded: ReadonlySet<string>,
  find?: ReadyMade,
): Promise<string> {
  const readyMade = folded.size === 0 ? await find?.(chart) : undefined;
  if (readyMade) {
    return readyMade;
  }
  const release = holdWorker();
  try {
    engine ??= startEngine();
    const { elk, failure } = engine;
    return drawSvg(await Promise.race([layOutChart(chart, { elk, folded }), failure]));
  } finally {
    release();
  }
}

/** A chart as SVG: ready made, or else laid out in a worker. Recent drawings are kept, and failures are not. */
export function drawingOf(
  chart: Chart,
  folded: ReadonlySet<string>,
  readyMade?: ReadyMade,
): Promise<string> {
  const key = JSON.stringify([fingerprintOf(chart), ...[...folded].sort()]);
  const drawing = drawings.get(key) ?? drawAfresh(chart, folded, readyMade);
  drawing.catch(() => drawings.delete(key));
  drawings.delete(key);
  drawings.set(key, drawing);
  [...drawings.keys()].slice(0, -DRAWINGS_KEPT).forEach((old) => drawings.delete(old));
  return drawing;
}
