import { Command, CommanderError } from 'commander';
import { messageOf } from '../../machines/kit';
import { description, version } from '../../package.json';
import { addAdvise } from './advise';
import { addChart } from './chart';
import { addCheck } from './check';
import { addReplay } from './replay';
import { addReview } from './review';
import { addHint } from './hint';
import { addInspect } from './inspect';
import { addServe } from './serve';
import { addSimulate } from './simulate';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

const program = new Command('statecade')
  .description(description)
  .version(version)
  .option('--json', 'print exactly one JSON value')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

addServe(program);
addCheck(program);
addSimulate(program);
addReplay(program);
addReview(program);
addChart(program);
addInspect(program);
addHint(program);
addAdvise(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed the help, the version or the mistake.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else {
    console.error(messageOf(error));
    process.exitCode = BAD_INPUT;
  }
}
