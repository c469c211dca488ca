import type { Command } from 'commander';
import { adviceFor } from '../../machines/islands';
import { answerLines } from './json-lines';

export function addAdvise(program: Command): void {
  program
    .command('advise')
    .description("read island positions as JSON lines, and answer each with a bot's move")
    .addHelpText(
      'after',
      '\nThe keys of a position are in docs/developers/advise.md.\n\nExample:\n  statecade advise < positions.jsonl',
    )
    .action(() => answerLines(adviceFor));
}
