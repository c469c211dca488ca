/* `npm run test:breaks -- [FOLDER] [TEXT]` makes each listed fault in turn, and fails if the models miss one. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import config from '../../vitest.config';
import type { Break } from './harness/break';

const [onlyFolder, onlyText = ''] = process.argv.slice(2);
const folders = readdirSync('tests/model').filter(
  (folder) => existsSync(`tests/model/${folder}/breaks.ts`) && folder === (onlyFolder ?? folder),
);

function firstFailure(folder: string, fault?: Break) {
  const { stdout } = spawnSync(
    'npx',
    ['vitest', 'run', '--project', 'model', '--bail', '1', '--reporter', 'json'],
    {
      env: { ...process.env, MODELS: folder, BREAK: fault ? JSON.stringify(fault) : '' },
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  const report = JSON.parse(stdout.slice(stdout.indexOf('{"numTotal')));
  const tests = report.testResults.flatMap(({ assertionResults }) => assertionResults);
  const unloaded = report.testResults.find(({ message }) => message);
  if (unloaded || tests.length === 0) {
    throw new Error(`The models of ${folder} did not load: ${unloaded?.message}`);
  }
  const failure = tests.find(({ status }) => status === 'failed');
  if (failure?.duration >= config.test!.testTimeout!) {
    throw new Error(`"${failure.title}" ran out of time, which says nothing about the break.`);
  }
  return failure?.title;
}

let [tried, caught] = [0, 0];
for (const folder of folders) {
  if (firstFailure(folder)) {
    throw new Error(`The models of ${folder} fail with nothing broken.`);
  }
  const { default: faults }: { default: Break[] } = await import(`./${folder}/breaks.ts`);
  for (const fault of faults.filter(({ from }) => from.includes(onlyText))) {
    if (readFileSync(fault.file, 'utf8').split(fault.from).length !== 2) {
      throw new Error(`${fault.file} does not hold this exactly once: ${fault.from}`);
    }
    const failure = firstFailure(folder, fault);
    console.log(
      `${failure ? 'caught  ' : 'SURVIVED'} ${fault.file}: ${fault.from} -> ${fault.to}\n         ${failure ?? ''}`,
    );
    tried += 1;
    caught += failure ? 1 : 0;
  }
}
console.log(`${caught} of ${tried} breaks were caught.`);
process.exitCode = tried > 0 && caught === tried ? 0 : 1;
