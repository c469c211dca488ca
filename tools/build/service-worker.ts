import { createHash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'vite';
import type { LogLevel } from 'vite';

const FOLDER = 'dist';
const PAGE = 'index.html';
const OWN_LICENCES = 'service-worker-licences.txt';
/** Hidden files, which hosts do not serve; an example that is not the app's page; and what needs a server. */
const LEFT_OUT = /(^|\/)\.|^embed-example\/|^assets\/room-client-/;

function listFiles(): string[] {
  return readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(FOLDER, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !LEFT_OUT.test(path))
    .sort();
}

function fingerprintOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  paths.forEach((path) => hash.update(readFileSync(join(FOLDER, path))));
  return hash.digest('hex').slice(0, 16);
}

const addressOf = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** Adds `service-worker.js`, which keeps what `dist` holds at this point for offline play. */
export async function buildServiceWorker(licences: string, logLevel?: LogLevel): Promise<void> {
  const files = listFiles();
  const hashed = files.filter((path) => path.startsWith('assets/'));
  const content = files.filter((path) => path !== PAGE && !hashed.includes(path));
  const code = [
    // The revision counts content in, since a browser fetches afresh only for a changed worker.
    { url: PAGE, revision: fingerprintOf(files) },
    ...hashed.map((url) => ({ url, revision: null })),
  ];
  await build({
    configFile: false,
    logLevel,
    publicDir: false,
    define: { BUILT_FILES: JSON.stringify({ code, content: content.map(addressOf) }) },
    build: {
      outDir: FOLDER,
      emptyOutDir: false,
      license: { fileName: OWN_LICENCES },
      rolldownOptions: {
        input: 'src/app/offline/offline-worker.ts',
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
        checks: { bundlerTimings: false },
      },
    },
  });
  const own = readFileSync(join(FOLDER, OWN_LICENCES), 'utf8');
  appendFileSync(join(FOLDER, licences), own.slice(own.indexOf('\n## ')));
  rmSync(join(FOLDER, OWN_LICENCES));
}
