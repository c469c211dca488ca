import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, statecade } from '../../../support/command';
import { request } from './requests';

const LINE = JSON.stringify(request());
const ANSWER = { move: { type: 'END_TURN' }, chance: expect.any(Number) };

const answersIn = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('advise answers each line before the next is written, and goes on after a bad one', async () => {
  const child = spawn(process.execPath, [...COMMAND, 'advise']);
  onTestFinished(() => void child.kill());
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(line) {
    child.stdin.write(`${line}\n`);
    return JSON.parse((await answers.next()).value);
  }

  expect(await ask(LINE)).toEqual(ANSWER);
  expect(await ask('nonsense')).toEqual({ error: expect.stringMatching(/^line 2: .*JSON/) });
  expect(await ask(JSON.stringify(request({ seat: 8 })))).toEqual({
    error: 'line 3: seat: there is no seat 8 among 3 players',
  });
  expect(await ask(' '.repeat(3_000_000) + LINE)).toEqual({
    error: 'line 4: it is too long, and the limit is 1 MB',
  });
  expect(await ask(LINE)).toEqual(ANSWER);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('a byte-order mark, CRLF, blank lines and a last line without an end do no harm', () => {
  const { status, stdout, stderr } = statecade(
    ['advise', '--json'],
    `\uFEFF${LINE}\r\n\r\n  \n${LINE}`,
  );
  expect([status, stderr, answersIn(stdout)]).toEqual([0, '', [ANSWER, ANSWER]]);
});

test('the position in the manual gets the move that the manual shows', () => {
  const page = readFileSync('docs/developers/advise.md', 'utf8');
  const [position, answer] = [...page.matchAll(/```json\n([^`]+)```/g)].map(([, text]) =>
    JSON.parse(text),
  );
  expect(answersIn(statecade(['advise'], JSON.stringify(position)).stdout)).toEqual([
    { move: answer.move, chance: expect.any(Number) },
  ]);
});
