import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Benchmark } from './figure';

const SUFFIX = '.bench.ts';

const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  const { default: run }: { default: Benchmark } = await import(`./${name}${SUFFIX}`);
  console.log(`\n${name}`);
  for (const { name: what, measured, limit } of await run()) {
    const verdict = limit
      ? ` (${limit.isKept ? 'within' : 'OVER'} the limit of ${limit.text})`
      : '';
    console.log(`  ${what}: ${measured}${verdict}`);
    if (limit && !limit.isKept) {
      process.exitCode = 1;
    }
  }
}
