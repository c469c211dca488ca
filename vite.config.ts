import { defineConfig } from 'vite';
import type { UserConfig } from 'vite';
import solid from 'vite-plugin-solid';

/** What it takes to compile `src/`, for the app and for Storybook. */
export function viewConfig(): UserConfig {
  return { plugins: [solid()], worker: { format: 'es' } };
}

export default defineConfig({
  ...viewConfig(),
  // Relative addresses and hash routes let the build run from any folder of any static host.
  base: './',
  // A content file that is missing must be a 404, and not the app's own page.
  appType: 'mpa',
  builder: {},
  environments: {
    client: { build: { outDir: 'dist', assetsInlineLimit: 0, chunkSizeWarningLimit: 800 } },
    cli: {
      consumer: 'server',
      resolve: { noExternal: true },
      build: {
        outDir: 'dist-cli',
        copyPublicDir: false,
        rolldownOptions: { input: 'tools/cli/main.ts' },
      },
    },
  },
});
