import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { statecade } from '../../support/command';
import { pathOf, textOf } from './boards';

vi.setConfig({ testTimeout: 60_000 });

const folder = mkdtempSync(join(tmpdir(), 'scenario-'));
afterAll(() => rmSync(folder, { recursive: true }));

function checkText(text) {
  const file = join(folder, 'mine.json');
  writeFileSync(file, text);
  return { file, ...statecade(['check', 'scenario', file, '--json']) };
}

test.each([
  { id: 'base', land: 19, fog: 0, sea: 18, harbours: 9 },
  { id: 'fog-islands-3p', land: 14, fog: 12, sea: 18, harbours: 8 },
])('--json prints the counts of $id', (counts) => {
  const { status, stdout, stderr } = statecade(['check', 'scenario', pathOf(counts.id), '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject(counts);
});

test('simulate seats as many bots as a scenario needs, and they finish it', () => {
  const { status, stdout } = statecade([
    'simulate',
    'islands',
    '--scenario',
    'base-6p',
    '--games',
    '1',
    '--json',
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ finished: 1, players: { length: 5 } });
});

test('by default it prints for people', () => {
  const { status, stdout } = statecade(['check', 'scenario', pathOf('fog-islands-desert-3p')]);
  expect(status).toBe(0);
  expect(stdout).toContain('14 land, 12 fog, 18 sea');
});

test('mistakes go to standard error, one a line, with exit code 1', () => {
  const broken = { ...JSON.parse(textOf('base')), robber: [9, 9], pirate: [0, 0] };
  const { file, ...result } = checkText(JSON.stringify(broken));
  expect(result).toEqual({
    status: 1,
    stdout: '',
    stderr: `${file}: robber: hex (9,9) is not on the board\n${file}: pirate: hex (0,0) is land, and must be sea\n`,
  });
});

test('a file over 1 MB is refused', () => {
  const { status, stderr } = checkText(textOf('base') + ' '.repeat(2 ** 20));
  expect(status).toBe(1);
  expect(stderr).toContain('the limit is 1 MB');
});

test('a missing file is bad input, and a missing argument is bad usage', () => {
  expect(statecade(['check', 'scenario', 'nowhere.json'])).toMatchObject({
    status: 1,
    stderr: 'nowhere.json: the file was not found\n',
  });
  expect(statecade(['check', 'scenario']).status).toBe(2);
});
