import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { RequestListener, Server } from 'node:http';
import { join, sep } from 'node:path';
import serveStatic from 'serve-static';
import { errorCode } from '../cli/files';

const ANY_FREE_PORT = 0;
const ANY_ORIGIN = 'http://localhost';

/** The real path of a file that is in the folder even when links are followed. */
export async function findFile(folder: string, path: string): Promise<string | undefined> {
  const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]).catch(
    () => [],
  );
  return file?.startsWith(root + sep) ? file : undefined;
}

/** The address, if it is that of a file in the folder. Otherwise it throws. */
async function confine(folder: string, address: string): Promise<string> {
  const { pathname, search } = new URL(ANY_ORIGIN + address);
  const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
  if (!(await findFile(folder, path))) {
    throw new Error(`${path} is not in the served folder.`);
  }
  return pathname + search;
}

/** It looks at the disk for each request, so content can be edited while it is served. */
export function serveFiles(folder: string): RequestListener {
  const serveFile = serveStatic(folder);
  return (request, response) =>
    void confine(folder, request.url ?? '/').then(
      (address) => {
        // What is served must be the very address that was checked.
        request.url = address;
        serveFile(request, response, (error) => response.writeHead(error ? 500 : 404).end());
      },
      () => response.writeHead(404).end(),
    );
}

export const createFileServer = (folder: string): Server => createServer(serveFiles(folder));

/** On this machine alone, unless another host is given. */
export async function listen(server: Server, port: number, host = '127.0.0.1'): Promise<void> {
  server.listen(port, host);
  await once(server, 'listening');
}

/** Listens on the port that was asked for, or else on the usual one or any that is free. Gives the address. */
export async function listenAt(
  server: Server,
  asked: number | undefined,
  usual: number,
  host?: string,
): Promise<string> {
  try {
    await listen(server, asked ?? usual, host);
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
    await listen(server, ANY_FREE_PORT, host);
  }
  const address = server.address();
  return `http://localhost:${typeof address === 'object' ? address?.port : address}/`;
}
