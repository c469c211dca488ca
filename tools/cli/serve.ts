import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { join, sep } from 'node:path';
import type { Command } from 'commander';
import serveStatic from 'serve-static';
import { wholeNumber } from './arguments';
import { errorCode, packagePath } from './files';
import { printResult } from './output';

const USUAL_PORT = 4173;
const ANY_FREE_PORT = 0;
const ANY_ORIGIN = 'http://localhost';

/** The address of a file that is in the folder even when links are followed. Otherwise it throws. */
async function confine(folder: string, address: string): Promise<string> {
  const { pathname, search } = new URL(ANY_ORIGIN + address);
  const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
  const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
  if (!file.startsWith(root + sep)) {
    throw new Error(`${path} is outside the served folder.`);
  }
  return pathname + search;
}

/** It looks at the disk for each request, so content can be edited while it is served. */
export function createFileServer(folder: string): Server {
  const serveFile = serveStatic(folder);
  return createServer((request, response) =>
    confine(folder, request.url ?? '/').then(
      (address) => {
        // What is served must be the very address that was checked.
        request.url = address;
        serveFile(request, response, (error) => response.writeHead(error ? 500 : 404).end());
      },
      () => response.writeHead(404).end(),
    ),
  );
}

/** On this machine alone. */
export async function listen(server: Server, port: number): Promise<void> {
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');
}

/** Listens on the port that was asked for, or else on the usual one or any that is free. Gives the address. */
export async function listenAt(
  server: Server,
  asked: number | undefined,
  usual: number,
): Promise<string> {
  try {
    await listen(server, asked ?? usual);
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') {
      throw error;
    }
    if (asked !== undefined) {
      throw new Error(`Port ${asked} is in use. Choose another with --port.`);
    }
    console.error(
      `Port ${usual} is in use, so another is taken. A browser keeps saves apart for each port.`,
    );
    await listen(server, ANY_FREE_PORT);
  }
  const address = server.address();
  return `http://localhost:${typeof address === 'object' ? address?.port : address}/`;
}

async function serve(options: { port?: number }, command: Command): Promise<void> {
  // As the default command, this is also where a mistyped one arrives.
  if (command.args.length > 0) {
    command.error(`error: unknown command '${command.args[0]}'`);
  }
  const folder = packagePath('dist');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error('The app has not been built. Run "npm run build", or "npm start".');
  }
  const server = createFileServer(folder);
  const url = await listenAt(server, options.port, USUAL_PORT);
  printResult(command, { url }, `Statecade is running at ${url}\nPress Ctrl+C to stop it.`);
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the built app on localhost')
    .option(
      '--port <number>',
      `the port (default: ${USUAL_PORT}; 0 takes any free one)`,
      wholeNumber(0, 65_535),
    )
    .allowExcessArguments()
    .action(serve);
}
