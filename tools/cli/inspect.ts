import type { Command } from 'commander';
import { wholeNumber } from './arguments';
import { printResult } from './output';
import { NeedsBrowser, readOwnChart } from './own-machine/read';
import { startInspectorServer } from './own-machine/server';
import { listenAt } from '../server/static-files';

const USUAL_PORT = 4174;

async function inspect(
  file: string,
  options: { export?: string; port?: number },
  command: Command,
): Promise<void> {
  // A bad file is named here and now. One that needs a browser is left for the page to try.
  await readOwnChart(file, options.export).catch((error: unknown) => {
    if (!(error instanceof NeedsBrowser)) {
      throw error;
    }
  });
  const { server, stop } = await startInspectorServer(file, options.export);
  const url = await listenAt(server, options.port, USUAL_PORT).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  printResult(
    command,
    { url },
    `${file} is running in the inspector at ${url}\nPress Ctrl+C to stop it.`,
  );
}

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('run a machine from your own file in the inspector, on localhost')
    .argument('<file>', 'a .ts or .js file that exports a machine')
    .option('--export <name>', "which of the file's machines (default: the first)")
    .option(
      '--port <number>',
      `the port (default: ${USUAL_PORT}; 0 takes any free one)`,
      wholeNumber(0, 65_535),
    )
    .action(inspect);
}
