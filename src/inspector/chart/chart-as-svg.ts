import type { Chart } from '../../../machines/kit';
import { drawingOf } from './layouts';

/** The whole chart as a standalone SVG file, with nothing folded or lit. */
export function chartAsSvg(chart: Chart): Promise<string> {
  return drawingOf(chart, new Set());
}
