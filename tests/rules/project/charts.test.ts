import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { allCharts } from '../../../tools/cli/draw-chart';
import { chartPages, CHARTS_FOLDER } from '../../../tools/docs/chart-pages';
import { statecade } from '../../support/command';

const ids = allCharts().map(({ id }) => id);

it('exhibits every machine, each once', () => {
  const written = readdirSync('machines', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.machine.ts'))
    .map((path) => {
      const source = readFileSync(`machines/${path}`, 'utf8');
      return /createMachine\(\{\s+id: '([^']+)'/.exec(source)?.[1] ?? `${path} starts with no id`;
    });
  expect(ids.toSorted()).toEqual(written.toSorted());
});

it('has the charts in the docs as the machines are today', { timeout: 60_000 }, async () => {
  const pages = await chartPages();
  const stale = [...pages]
    .filter(([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text)
    .map(([path]) => path);
  const leftOver = readdirSync(CHARTS_FOLDER)
    .map((name) => `${CHARTS_FOLDER}/${name}`)
    .filter((path) => !pages.has(path));
  expect([...stale, ...leftOver], 'Run `npm run charts`').toEqual([]);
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
