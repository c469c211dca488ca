import { Option } from 'commander';
import type { Command } from 'commander';
import { allCharts, CHART_FORMATS, drawChart } from './draw-chart';
import type { ChartFormat } from './draw-chart';
import { printResult } from './output';

export function addChart(program: Command): void {
  program
    .command('chart')
    .description("draw a machine's statechart, or list the machines")
    .argument('[machine]', 'the id of the machine to draw')
    .addOption(
      new Option('--format <format>', 'what to draw').choices(CHART_FORMATS).default('svg'),
    )
    .action(
      async (id: string | undefined, { format }: { format: ChartFormat }, command: Command) => {
        const charts = allCharts();
        const ids = charts.map((chart) => chart.id);
        if (id === undefined) {
          printResult(command, ids, ids.join('\n'));
          return;
        }
        const chart = charts.find((known) => known.id === id);
        if (!chart) {
          throw new Error(`There is no machine "${id}". The machines are: ${ids.join(', ')}.`);
        }
        const drawing = await drawChart(chart, format);
        printResult(command, { id, format, drawing }, drawing);
      },
    );
}
