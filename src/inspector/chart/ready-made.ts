import { fingerprintOf } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';

const FOLDER = '../../../docs/charts';
const ADDRESSES = import.meta.glob<string>('../../../docs/charts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/**
 * The drawing that `npm run charts` made for the docs, unless the machine has changed since. It is
 * what the worker would draw, without the second or two that ELK takes to start.
 */
export async function readyMadeDrawingOf(chart: Chart): Promise<string | undefined> {
  const address = ADDRESSES[`${FOLDER}/${chart.id}.svg`];
  try {
    const svg = address && (await (await fetch(address)).text());
    return svg?.includes(`data-fingerprint="${fingerprintOf(chart)}"`) ? svg : undefined;
  } catch {
    return undefined;
  }
}
