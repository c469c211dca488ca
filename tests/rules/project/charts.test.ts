import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { allCharts } from '../../../tools/cli/draw-chart';
import { CHARTS_FOLDER } from '../../../tools/docs/chart-pages';
import { statecade } from '../../support/command';

const ids = allCharts().map(({ id }) => id);

it('has an example of every machine, each once', () => {
  const written = readdirSync('machines', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.machine.ts'))
    .map((path) => {
      const source = readFileSync(`machines/${path}`, 'utf8');
      return /createMachine\(\{\s+id: '([^']+)'/.exec(source)?.[1] ?? `${path} starts with no id`;
    });
  expect(ids.toSorted()).toEqual(written.toSorted());
});

it('lists the machines', () => {
  expect(JSON.parse(statecade(['chart', '--json']).stdout)).toEqual(ids);
});

it('draws the same SVG as the docs show', { timeout: 60_000 }, () => {
  const stdout = readFileSync(`${CHARTS_FOLDER}/wheel.svg`, 'utf8');
  expect(statecade(['chart', 'wheel'])).toEqual({ status: 0, stdout, stderr: '' });
});

it('wraps a drawing in one JSON value', () => {
  const { stdout } = statecade(['chart', 'witch', '--format', 'mermaid', '--json']);
  expect(JSON.parse(stdout)).toEqual({
    id: 'witch',
    format: 'mermaid',
    drawing: expect.stringMatching(/^stateDiagram-v2\n/),
  });
});

it.each([
  [['chess'], 1, `no machine "chess". The machines are: ${ids.join(', ')}`],
  [['witch', '--format', 'png'], 2, 'svg, mermaid'],
])('refuses to draw %j', (args, status, message) => {
  const stderr: unknown = expect.stringContaining(message);
  expect(statecade(['chart', ...args])).toEqual({ status, stdout: '', stderr });
});
