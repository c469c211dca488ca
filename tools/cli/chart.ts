import { Option } from 'commander';
import type { Command } from 'commander';
import type { Chart } from '../../machines/chart';
import { allCharts, CHART_FORMATS, drawChart } from './draw-chart';
import type { ChartFormat } from './draw-chart';
import { isFile } from './files';
import { printResult } from './output';
import { readOwnChart } from './own-machine/read';

interface ChartOptions {
  readonly format: ChartFormat;
  readonly export?: string;
}

async function findChart(name: string, options: ChartOptions): Promise<Chart> {
  const charts = allCharts();
  const shipped = charts.find(({ id }) => id === name);
  if (shipped && options.export === undefined) {
    return shipped;
  }
  if (/[./\\]/.test(name) || isFile(name) || shipped) {
    return readOwnChart(name, options.export);
  }
  const ids = charts.map(({ id }) => id).join(', ');
  throw new Error(
    `There is no machine "${name}". The machines are: ${ids}. A .ts or .js file will also do.`,
  );
}

async function chart(
  name: string | undefined,
  options: ChartOptions,
  command: Command,
): Promise<void> {
  if (name === undefined) {
    const ids = allCharts().map(({ id }) => id);
    printResult(command, ids, ids.join('\n'));
    return;
  }
  const found = await findChart(name, options);
  const drawing = await drawChart(found, options.format);
  printResult(command, { id: found.id, format: options.format, drawing }, drawing);
}

export function addChart(program: Command): void {
  program
    .command('chart')
    .description("draw a machine's statechart, or list the machines")
    .argument('[machine]', 'the id of one of our machines, or a .ts or .js file that exports one')
    .option('--export <name>', "which of the file's machines (default: the first)")
    .addOption(
      new Option('--format <format>', 'what to draw').choices(CHART_FORMATS).default('svg'),
    )
    .action(chart);
}
