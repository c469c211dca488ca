import { drawMermaid, drawSvg, layOutChart, machinesOf, readChart } from '../../machines/chart';
import type { Chart, LayoutEngine } from '../../machines/chart';
import { EXAMPLES } from './examples';

export const CHART_FORMATS = ['svg', 'mermaid'] as const;
export type ChartFormat = (typeof CHART_FORMATS)[number];

export function allCharts(): Chart[] {
  return EXAMPLES.flatMap(machinesOf).map((machine) => readChart(machine));
}

/** ELK is large, so only a command that draws loads it. */
export async function loadElk(): Promise<LayoutEngine> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  return new Elk();
}

export async function drawChart(chart: Chart, format: ChartFormat): Promise<string> {
  return format === 'mermaid'
    ? drawMermaid(chart)
    : drawSvg(await layOutChart(chart, { elk: await loadElk() }));
}
