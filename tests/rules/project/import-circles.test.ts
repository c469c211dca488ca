import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

function lint(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'circles-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'src'));
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, 'src', name), text));
  const config = resolve('.dependency-cruiser.js');
  return spawnSync(resolve('node_modules/.bin/depcruise'), ['src', '--config', config], {
    cwd: folder,
    encoding: 'utf8',
  });
}

const ONE = "import type { Two } from './two'; export type One = Two[];";

it('the linter refuses a circle, even one of types alone', () => {
  const two = "import type { One } from './one'; export interface Two { ones: One }";
  expect(lint({ 'one.ts': ONE, 'two.ts': two })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no-circles'),
  });
});

it('the linter allows the same files without the way back', () => {
  expect(lint({ 'one.ts': ONE, 'two.ts': 'export type Two = 2;' }).status).toBe(0);
});
