/* One task of the growth benchmark, which runs it in a process of its own. It prints what it measured. */
import { readFileSync } from 'node:fs';
import { islandsGame } from '../../machines/islands';
import { createMatch, MEGABYTE, parseRecordFile, parseRecord, problemOf } from '../../machines/kit';
import { readList } from '../../machines/lists';
import { percentile } from './figure';

const FILE = 'tests/fixtures/islands/records/islands-6400-moves.json';
const HUGE = 19 * MEGABYTE;
const record = parseRecord(islandsGame, JSON.parse(readFileSync(FILE, 'utf8')), FILE);

function timed(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

function heapUsed(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / MEGABYTE;
}

function replay(moves: number): string {
  const before = heapUsed();
  const start = performance.now();
  const match = createMatch(islandsGame, { ...record, moves: record.moves.slice(0, moves) });
  const time = performance.now() - start;
  const memory = heapUsed() - before;
  const jumps = [0.1, 0.9, 0.3, 0.7, 0.5, 0.2, 0.8].map((share) =>
    timed(() => {
      match.rewindTo(Math.floor(share * match.log().length));
      match.snapshot();
    }),
  );
  return `replays in ${time.toFixed(0)} ms and keeps ${memory.toFixed(0)} MB; a far jump takes a median of ${percentile(jumps, 0.5).toFixed(0)} ms`;
}

async function outcomeOf(read: () => unknown): Promise<string> {
  const start = performance.now();
  const outcome = await Promise.resolve()
    .then(read)
    .then(
      () => 'read',
      (error: unknown) => `refused (${problemOf(error).causes[0]})`,
    );
  return `${outcome} in ${(performance.now() - start).toFixed(0)} ms`;
}

function hugeRecord(): Promise<string> {
  const moves = JSON.stringify(record.moves).slice(1, -1);
  const many = Array<string>(Math.floor(HUGE / moves.length))
    .fill(moves)
    .join();
  const text = JSON.stringify({ ...record, moves: [0] }).replace(
    '"moves":[0]',
    `"moves":[${many}]`,
  );
  return outcomeOf(() => parseRecord(islandsGame, parseRecordFile(text, 'record'), 'record'));
}

function hugeList(): Promise<string> {
  const text = `[${'1,'.repeat(HUGE / 2)}1]`;
  return outcomeOf(() => readList(text, 'list.json'));
}

const [name = '', size] = process.argv.slice(2);
const tasks: Partial<Record<string, (size: number) => unknown>> = { replay, hugeRecord, hugeList };
console.log(await tasks[name]?.(Number(size)));
