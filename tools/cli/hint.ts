import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { messageOf, parseJson } from '../../machines/kit';
import { hintFor } from '../../machines/wheel';
import { loadWordModel } from './word-model';

async function hint(): Promise<void> {
  const model = loadWordModel();
  let lineNumber = 0;
  let mistakes = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber += 1;
    const source = `line ${lineNumber}`;
    const text = line.trim();
    try {
      if (text !== '') {
        console.log(JSON.stringify(hintFor(parseJson(text, source), model, source)));
      }
    } catch (error) {
      // A caller that waits for one line for each of its own must get one here too.
      console.log(JSON.stringify({ error: messageOf(error) }));
      console.error(messageOf(error));
      mistakes += 1;
    }
  }
  if (mistakes > 0) {
    throw new Error(`${mistakes} of ${lineNumber} lines could not be read.`);
  }
}

export function addHint(program: Command): void {
  program
    .command('hint')
    .description('read Wheel Of Town boards as JSON lines, and answer each as the hard bot would')
    .addHelpText(
      'after',
      `\nExample:\n  echo '{"board":"_E__ER _A_E","called":"EAR","category":"PHRASE"}' | statecade hint`,
    )
    .action(hint);
}
