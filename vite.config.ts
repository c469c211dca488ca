import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import solid from 'vite-plugin-solid';
import { scopedClassName } from './tools/build/class-names.ts';
import { buildEmbeddedWitch } from './tools/build/embedded-witch.ts';
import { fontLicences } from './tools/build/font-licences.ts';
import { buildInspector } from './tools/build/inspector.ts';
import { buildServiceWorker } from './tools/build/service-worker.ts';
import { themeIndex } from './tools/build/theme-index.ts';
import { SOLID_OPTIONS } from './tools/build/solid-options.ts';

const LICENCES = 'licences.txt';

/**
 * Has Chromium compile a chunk as it loads, off the main thread, and not during the first click that
 * needs it. Not three.js, most of which is never run.
 */
function compileHint({ moduleIds }: Rolldown.RenderedChunk): string {
  const isThree = moduleIds.some((id) => id.includes('/node_modules/three/'));
  return isThree ? '' : '//# allFunctionsCalledOnLoad';
}

/** What every game's page needs is one file, which compresses better than a dozen small ones. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'home', tags: ['$initial'], priority: 1 },
  {
    name: 'game-host',
    test: /(hosting[\\/](GameHost|sender|changes)|storage[\\/]content-files|kit[\\/]states)\.tsx?$|icons[\\/](bot|check)\.jsx$/,
  },
  // What the islands' first screen shares with its dialogs, its editor and the inspector.
  {
    name: 'islands-game',
    test: /machines[\\/]islands[\\/](game|content[\\/]read-scenario|flows[\\/](party|(dialog|hint|picking|scenarios|selection|tips)\.machine))\.ts$/,
  },
  {
    name: 'islands-art',
    test: /src[\\/]islands[\\/](art[\\/]\w+|board[\\/]scene|feedback[\\/]event-text)\.tsx?$/,
  },
];

/** What it takes to compile `src/`, for the app and for Storybook. */
export function viewConfig(...plugins: Plugin[]): UserConfig {
  return {
    plugins: [solid({ solid: SOLID_OPTIONS }), ...plugins],
    css: { modules: { generateScopedName: scopedClassName } },
    worker: { format: 'es' },
  };
}

export default defineConfig({
  ...viewConfig(fontLicences(LICENCES), themeIndex()),
  // Relative addresses and hash routes let the build run from any folder of any static host.
  base: './',
  // A content file that is missing must be a 404, and not the app's own page.
  appType: 'mpa',
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) {
        await builder.build(environment);
      }
      // The worker lists what is built so far, and the embedded game is no part of the app.
      await buildServiceWorker(LICENCES, builder.config.logLevel);
      await buildEmbeddedWitch(builder.config.logLevel);
      await buildInspector(builder.config.logLevel);
    },
  },
  environments: {
    client: {
      build: {
        outDir: 'dist',
        assetsInlineLimit: 0,
        // Lists of what to preload weigh on every first screen, so only whole pages have them.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, needs) => (file.includes('/page-') ? needs : []),
        },
        license: { fileName: LICENCES },
        chunkSizeWarningLimit: 800,
        rolldownOptions: {
          checks: { bundlerTimings: false },
          output: { postBanner: compileHint, codeSplitting: { groups: CHUNKS } },
        },
      },
    },
    cli: {
      consumer: 'server',
      define: {
        MACHINE_FOLDERS: JSON.stringify(
          readdirSync('machines').filter((name) => !name.includes('.')),
        ),
      },
      // esbuild runs a program of its own, so it has to be installed. Colyseus does without PM2.
      resolve: { noExternal: true, external: ['esbuild', '@pm2/io'] },
      build: {
        outDir: 'dist-cli',
        copyPublicDir: false,
        license: { fileName: LICENCES },
        rolldownOptions: {
          input: [
            'tools/cli/main.ts',
            'tools/cli/own-machine/read-exports.ts',
            'tools/server/bot-worker.ts',
          ],
        },
      },
    },
  },
});
