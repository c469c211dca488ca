import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Adds the fonts' licences to Vite's own list, which sees only what scripts import. */
export function fontLicences(listName: string): Plugin {
  return {
    name: 'font-licences',
    writeBundle({ dir = '.' }, bundle) {
      const packages = Object.values(bundle)
        .flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []))
        .flatMap((path) => /^.*node_modules\/@fontsource[^/]*\/[^/]+/.exec(path) ?? []);
      for (const folder of new Set(packages)) {
        const name = folder.slice(folder.lastIndexOf('@'));
        const licence = readFileSync(join(folder, 'LICENSE'), 'utf8');
        appendFileSync(join(dir, listName), `\n## ${name}\n\n${licence}`);
      }
    },
  };
}
