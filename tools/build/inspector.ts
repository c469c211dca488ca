import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import type { LogLevel, Plugin } from 'vite';
import solid from 'vite-plugin-solid';
import { scopedClassName } from './class-names.ts';
import { embeddedStyles } from './embedded-styles.ts';
import { SOLID_OPTIONS } from './solid-options.ts';

const FOLDER = 'dist-inspector';
const ENTRY = 'src/inspector/library/index.ts';
const WORKER = 'elkjs/lib/elk-worker.min.js';

/** Other people's bundlers lose track of a worker's file, so ELK's goes in as text. */
const workerAsText: Plugin = {
  name: 'worker-as-text',
  enforce: 'pre',
  resolveId: (id) => (id === `${WORKER}?url` ? '\0worker-as-text' : undefined),
  load: (id) =>
    id === '\0worker-as-text'
      ? `import text from '${WORKER}?raw';
export default URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));`
      : undefined,
};

/** Builds `statecade/inspector`, and the page of `statecade inspect`. Both take XState from their user. */
export async function buildInspector(logLevel?: LogLevel): Promise<void> {
  await build({
    configFile: false,
    logLevel,
    publicDir: false,
    css: { modules: { generateScopedName: scopedClassName } },
    // Delegated events would be listened for on the host's document.
    plugins: [
      solid({ solid: { ...SOLID_OPTIONS, delegateEvents: false } }),
      workerAsText,
      embeddedStyles('.'),
    ],
    build: {
      outDir: FOLDER,
      lib: { entry: { index: ENTRY, page: 'src/inspector/library/page.tsx' }, formats: ['es'] },
      license: { fileName: 'licences.txt' },
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { external: /^xstate/, checks: { bundlerTimings: false } },
    },
  });
  const { default: typescript } = await import('typescript');
  const { outputText } = typescript.transpileDeclaration(readFileSync(ENTRY, 'utf8'), {});
  writeFileSync(`${FOLDER}/index.d.ts`, outputText);
}
