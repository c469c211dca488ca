import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../../support/command';

test('hint answers each line before the next is written, a bad one too', async () => {
  const child = spawn(process.execPath, [...COMMAND, 'hint']);
  onTestFinished(() => void child.kill());
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(line) {
    child.stdin.write(`${line}\r\n`);
    return JSON.parse((await answers.next()).value);
  }

  expect(await ask('nonsense')).toEqual({ error: expect.stringMatching(/^line 1: .*JSON/) });
  expect(await ask('{"board":"than_ you","called":"thanyou"}')).toEqual({
    consonant: 'K',
    guess: 'THANK YOU',
    confidence: expect.any(Number),
  });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
}, 60_000);
