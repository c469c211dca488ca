import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { MEGABYTE } from '../../machines/kit';
import { webAddress, wholeNumber } from './arguments';
import { packagePath } from './files';
import { printResult } from './output';

const USUAL_PORT = 4173;
const USUAL_DATA = join(homedir(), '.statecade', 'rooms');

interface Options {
  readonly port?: number;
  /** True if the flag has no value. */
  readonly host: string | true;
  readonly data: string;
  readonly dataMb: number;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly processUrl?: string;
  readonly allowOrigin?: string[];
  readonly roomsPerHour: number;
  readonly openRooms: number;
}

async function serve(options: Options, command: Command): Promise<void> {
  // As the default command, this is also where a mistyped one arrives.
  if (command.args.length > 0) {
    command.error(`error: unknown command '${command.args[0]}'`);
  }
  const folder = packagePath('dist');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error('The app has not been built. Run "npm run build", or "npm start".');
  }
  const { startRoomServer } = await import('../server/room-server');
  const { url, shareUrls } = await startRoomServer({
    ...options,
    folder,
    usualPort: USUAL_PORT,
    host: options.host === true ? '0.0.0.0' : options.host,
    dataBytes: options.dataMb * MEGABYTE,
    allowedOrigins: options.allowOrigin ?? [],
  });
  const others =
    shareUrls.length > 0
      ? shareUrls.map((each) => `Other devices can use ${each}`)
      : ['Only this machine can reach it. Add --host to let in the local network.'];
  const lines = [`Statecade is running at ${url}`, ...others, 'Press Ctrl+C to stop it.'];
  printResult(command, { url, shareUrls }, lines.join('\n'));
}

export function addServe(program: Command): void {
  const count = wholeNumber(1, 1_000_000_000);
  program
    .command('serve', { isDefault: true })
    .description('serve the built app, and host its rooms')
    .option(
      '--port <number>',
      `the port (default: ${USUAL_PORT}; 0 takes any free one)`,
      wholeNumber(0, 65_535),
    )
    .option(
      '--host [address]',
      'where to listen; alone, it opens to the local network',
      '127.0.0.1',
    )
    .option('--data <folder>', 'where rooms are kept', USUAL_DATA)
    .option('--redis <url>', 'keep rooms in Redis, and share them with other processes')
    .option('--public-url <url>', 'the address that links and QR codes use', webAddress)
    .option(
      '--process-url <url>',
      'with --redis, the address that leads to this very process',
      webAddress,
    )
    .option(
      '--allow-origin <url>',
      'another site whose pages may use these rooms; it can be repeated',
      (text, earlier: string[] = []) => [...earlier, webAddress(text)],
    )
    .option('--rooms-per-hour <number>', 'new rooms from one address', count, 20)
    .option('--open-rooms <number>', 'rooms in memory at once', count, 1000)
    .option('--data-mb <number>', 'the size of the data folder', count, 2000)
    .allowExcessArguments()
    .action(serve);
}
