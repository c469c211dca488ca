import { build } from 'vite';
import type { LogLevel } from 'vite';
import solid from 'vite-plugin-solid';
import { embeddedStyles } from './embedded-styles.ts';
import { fontLicences } from './font-licences.ts';
import { SOLID_OPTIONS } from './solid-options.ts';

const NAME = 'whosThatWitch';
const LICENCES = `${NAME}/licences.txt`;

/** Adds `whosThatWitch.js` and its folder to `dist`. It shares no chunk with the app. */
export async function buildEmbeddedWitch(logLevel?: LogLevel): Promise<void> {
  await build({
    configFile: false,
    mode: 'embedded',
    logLevel,
    base: './',
    publicDir: false,
    plugins: [
      // Delegated events would be listened for on the host's document.
      solid({ solid: { ...SOLID_OPTIONS, delegateEvents: false } }),
      embeddedStyles(NAME),
      fontLicences(LICENCES),
    ],
    build: {
      emptyOutDir: false,
      assetsDir: NAME,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: LICENCES },
      rolldownOptions: {
        input: `src/witch/embed/${NAME}.ts`,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: '[name].js' },
        checks: { bundlerTimings: false },
      },
    },
  });
}
