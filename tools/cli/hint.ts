import type { Command } from 'commander';
import { hintFor } from '../../machines/wheel';
import { answerLines } from './json-lines';
import { loadWordModel } from './word-model';

function hint(): Promise<void> {
  const model = loadWordModel();
  return answerLines((board, source) => hintFor(board, model, source));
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
