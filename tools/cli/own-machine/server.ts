/* Serves the inspector and one module's bundle, both from memory. No address leads to a file. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { basename, dirname, relative } from 'node:path';
import type { BuildResult } from 'esbuild';
import { messageOf, seedFromText } from '../../../machines/kit';
import { packagePath } from '../files';
import { bundleOptions, describeErrors, examine, findUp, SCRIPT } from './bundle';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<link rel="icon" href="data:," />
<title>Inspector</title>
<body style="margin: 0; height: 100dvh; background: #120d26">
<script type="module" src="/page.js"></script>
`;

/** Another site could otherwise point its own name at this machine, and read the source. */
const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

async function bundlePage(): Promise<[string, string][]> {
  const entry = packagePath('dist-inspector', 'page.js');
  if (!existsSync(entry)) {
    // Only a checkout can lack it.
    execSync('npm run -s build -- --logLevel warn', {
      cwd: packagePath(),
      stdio: ['ignore', 2, 2],
    });
  }
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'page',
    write: false,
  });
  return outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]);
}

/** The bundle, with the person's own files for the Source panel. */
function scriptOf(
  file: string,
  wanted: string | undefined,
  { outputFiles, metafile }: BuildResult,
): string {
  const project = dirname(findUp('package.json', file)[0] ?? file);
  const sources = Object.keys(metafile?.inputs ?? {})
    .filter((path) => SCRIPT.test(path) && !path.includes('node_modules/') && existsSync(path))
    .map((path) => ({ path: relative(project, path), text: readFileSync(path, 'utf8') }));
  const about = { file: basename(file), facts: { ...examine(file), wanted }, sources };
  return `${outputFiles?.[0]?.text}\nconst aboutThisBundle = ${JSON.stringify(about)};\nexport { aboutThisBundle as about };`;
}

/** It bundles the file again whenever it or an import is saved, and tells each open page. */
export async function startInspectorServer(
  file: string,
  wanted?: string,
): Promise<{ server: Server; stop(): Promise<void> }> {
  const scripts = new Map(await bundlePage());
  const pages = new Set<ServerResponse>();
  let status: { version?: number; problem?: string } = {};
  const tell = (page: ServerResponse): unknown => page.write(`data: ${JSON.stringify(status)}\n\n`);

  function takeBuild(result: BuildResult): void {
    try {
      if (result.errors.length > 0) {
        throw describeErrors(file, result.errors);
      }
      const script = scriptOf(file, wanted, result);
      scripts.set('/module.js', script);
      status = { version: seedFromText(script) };
    } catch (error) {
      status = { problem: messageOf(error) };
      console.error(status.problem);
    }
    pages.forEach(tell);
  }

  const { context } = await import('esbuild');
  const { plugins = [], ...options } = bundleOptions(file, 'browser');
  const bundler = await context({
    ...options,
    write: false,
    metafile: true,
    plugins: [...plugins, { name: 'tell-pages', setup: (build) => build.onEnd(takeBuild) }],
  });
  await bundler.rebuild().catch(() => undefined);
  await bundler.watch();

  function answer({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const [path] = url.split('?');
    const script = scripts.get(path ?? '');
    const open = (type: string): ServerResponse =>
      response.writeHead(200, {
        'content-type': `text/${type}; charset=utf-8`,
        'cache-control': 'no-store',
        'cross-origin-resource-policy': 'same-origin',
      });
    if (!OWN_HOST.test(headers.host ?? '')) {
      response.writeHead(403).end();
    } else if (path === '/changes') {
      tell(open('event-stream'));
      pages.add(response.on('close', () => pages.delete(response)));
    } else if (path === '/' || script !== undefined) {
      open(script === undefined ? 'html' : 'javascript').end(script ?? PAGE);
    } else {
      response.writeHead(404).end();
    }
  }

  return { server: createServer(answer), stop: () => bundler.dispose() };
}
