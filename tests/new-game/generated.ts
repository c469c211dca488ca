/* Runs `npm run new-game` in a copy of the checkout, and then the checks that the new game must pass. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const ID = 'lucky-dice';
const OWN = ['machines', 'src', 'stories', 'tests/model'].map((parent) => `${parent}/${ID}`);
const LEFT_OUT = /^(\.git|node_modules|dist.*|storybook-static|test-results)$/;

const copy = mkdtempSync(join(tmpdir(), 'statecade-'));
const run = (command, args, env = {}) =>
  execFileSync(command, args, { cwd: copy, stdio: 'inherit', env: { ...process.env, ...env } });
const generate = (name) =>
  spawnSync('npm', ['run', '-s', 'new-game', name], { cwd: copy, encoding: 'utf8' });

function sourceFiles() {
  const paths = ['machines', 'src', 'stories', 'tests', 'tools'].flatMap((folder) =>
    readdirSync(join(copy, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name)),
  );
  return new Map(
    paths.filter((path) => !path.includes(ID)).map((path) => [path, readFileSync(path, 'latin1')]),
  );
}

try {
  for (const name of readdirSync('.').filter((each) => !LEFT_OUT.test(each))) {
    cpSync(name, join(copy, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const before = sourceFiles();

  for (const [name, message] of [
    ['witch', /already a folder machines\/witch/],
    ['lobby', /already called "lobby"/],
    ['../up', /letters, digits/],
  ]) {
    const { status, stderr } = generate(name);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  const { status, stderr } = generate('Lucky Dice');
  assert.equal(status, 0, stderr);
  assert.deepEqual(sourceFiles(), before, 'No other source file changes');

  run('npx', ['eslint', '--max-warnings', '0', ...OWN]);
  run('npx', ['prettier', '--check', ...OWN, 'docs']);
  run('npm', ['run', '-s', 'typecheck']);
  const checks = ['stories', 'charts', 'docs'].map((name) => `tests/rules/project/${name}.test.ts`);
  run('npx', ['vitest', 'run', ...checks, 'tests/model/charts.test.ts'], { MODELS: ID });
  run('npm', ['run', '-s', 'storybook:build']);
  const inBrowser = ['--project', 'model', '--project', 'storybook', '-g', `${ID}|every story`];
  run('npm', ['run', '-s', 'test:browser', '--', ...inBrowser], { STORIES: `^${ID}/` });
  console.log('A generated game passes its checks, and no other source file has changed.');
} finally {
  rmSync(copy, { recursive: true });
}
