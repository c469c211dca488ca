/* Bundles somebody's module with all that it imports, for Node or for the browser. */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildOptions, Loader, Message, Plugin } from 'esbuild';
import { FOR_XSTATE_4 } from '../../../machines/chart';
import { ContentError, MEGABYTE } from '../../../machines/kit';
import { packagePath, readBytes } from '../files';

export const SCRIPT = /\.[mc]?[jt]sx?$/;
const MAX_MODULE_BYTES = 5 * MEGABYTE;
const MOST_ERRORS_SHOWN = 5;
/** What only XState 4 exports. */
const OLD_EXPORT =
  /xstate.* for import "(Machine|send|actions|spawn|State|pure|choose|doneInvoke)"/;

const loading = (loader: Loader, endings: string): [string, Loader][] =>
  endings.split(' ').map((ending) => [`.${ending}`, loader]);

/** What an app's own bundler would take in, and a machine has no use for. */
const LOADERS = Object.fromEntries([
  ...loading('jsx', 'js'),
  ...loading('empty', 'css module.css scss sass less'),
  ...loading('dataurl', 'svg png jpg jpeg gif webp avif mp3 wav ogg woff woff2'),
]);

/** The files of this name in the folders that hold a file, the nearest first. */
export function findUp(name: string, file: string): string[] {
  const folder = dirname(resolve(file));
  const here = existsSync(join(folder, name)) ? [join(folder, name)] : [];
  return folder === resolve(file) ? [] : [...here, ...findUp(name, folder)];
}

function declaredXState(file: string): string | undefined {
  return findUp('package.json', file)
    .map((manifest) => /"xstate"\s*:\s*"([^"]*)"/.exec(readFileSync(manifest, 'utf8'))?.[1])
    .find(Boolean);
}

function installedXState(file: string): string | undefined {
  try {
    return createRequire(resolve(file))('xstate/package.json').version;
  } catch {
    return undefined;
  }
}

/** What can be told of a file before it runs. Throws if it is no use. */
export function examine(file: string): { text: string; borrowsXState: boolean } {
  const bytes = readBytes(file, MAX_MODULE_BYTES);
  if (!SCRIPT.test(file)) {
    throw new ContentError(file, ['it is not a .ts or .js file']);
  }
  const installed = installedXState(file);
  if (/^\D*[1-4]\b/.test(installed ?? declaredXState(file) ?? '')) {
    throw new ContentError(file, [FOR_XSTATE_4]);
  }
  return { text: new TextDecoder().decode(bytes), borrowsXState: installed === undefined };
}

/** A file with no XState beside it gets ours. */
const lendXState: Plugin = {
  name: 'lend-xstate',
  setup(build) {
    build.onResolve({ filter: /^xstate($|\/)/ }, async ({ path, kind, resolveDir, pluginData }) => {
      const from = (folder: string): ReturnType<typeof build.resolve> =>
        build.resolve(path, { kind, resolveDir: folder, pluginData: 'asked' });
      const isMissing = pluginData !== 'asked' && (await from(resolveDir)).errors.length > 0;
      return isMissing ? from(packagePath()) : undefined;
    });
  },
};

/** A server's machine can still be looked at. Only the actor that calls into Node fails. */
const standInForNode: Plugin = {
  name: 'stand-in-for-node',
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, async ({ path, kind, resolveDir, pluginData }) => {
      const isLacking =
        isBuiltin(path) &&
        !pluginData &&
        (await build.resolve(path, { kind, resolveDir, pluginData: 'asked' })).errors.length > 0;
      return isLacking ? { path, namespace: 'node' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'node' }, ({ path }) => ({
      contents: `const lacking = (name) => new Proxy(function () { throw new Error(name + ' needs Node, and this runs in a browser.'); },
  { get: (own, key) => (key === 'prototype' || typeof key === 'symbol' ? own[key] : /^(__esModule|then)$/.test(key) ? undefined : lacking(name + '.' + key)) });
module.exports = Object.create(lacking(${JSON.stringify(path)}));`,
    }));
  },
};

/** The bundle exports the module as `exported`, and for the browser, what it takes to run it on its own XState. */
export function bundleOptions(file: string, platform: 'node' | 'browser'): BuildOptions {
  const path = resolve(file);
  const isNode = platform === 'node';
  const lines = [
    `export * as exported from ${JSON.stringify(path)};`,
    isNode ? '' : "export { createActor, fromCallback } from 'xstate';",
  ];
  const url = JSON.stringify(pathToFileURL(path).href);
  return {
    stdin: { contents: lines.join('\n'), resolveDir: dirname(path) },
    platform,
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    // Vite's templates keep their path aliases there, and esbuild follows no `references`.
    tsconfig: findUp('tsconfig.app.json', file)[0],
    // XState's build for development says what is wrong with a config.
    conditions: ['development', 'module'],
    loader: LOADERS,
    logLevel: 'silent',
    define: { 'import.meta.env': '{}', ...(isNode && { 'import.meta.url': url }) },
    banner: {
      js: isNode
        ? `globalThis.require = (await import('node:module')).createRequire(${url});`
        : 'globalThis.process ??= { env: {} }; globalThis.global ??= globalThis;',
    },
    plugins: isNode ? [lendXState] : [lendXState, standInForNode],
  };
}

export function describeErrors(file: string, errors: readonly Message[]): ContentError {
  if (errors.some(({ text }) => OLD_EXPORT.test(text))) {
    return new ContentError(file, [FOR_XSTATE_4]);
  }
  const causes = errors.map(({ text, location }) => {
    const lacked = /^Could not resolve "([^"]+)"/.exec(text)?.[1];
    const cause = lacked
      ? `"${lacked}" is imported, and ${lacked.startsWith('.') ? 'was not found' : 'is not installed'}`
      : text;
    const where =
      location && (resolve(location.file) === resolve(file) ? '' : `${location.file}, `);
    return location ? `${where}line ${location.line}: ${cause}` : cause;
  });
  return new ContentError(file, causes.slice(0, MOST_ERRORS_SHOWN));
}
