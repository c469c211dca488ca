import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const FILE = 'themes/index.json';

function listThemes(publicFolder: string): string {
  const folder = join(publicFolder, 'themes');
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const themes = entries.filter((entry) => !entry.isFile() && !entry.name.startsWith('.'));
  return JSON.stringify(themes.map(({ name }) => name).sort());
}

/** A static host cannot list a folder, so the build lists the themes for the picker. */
export function themeIndex(): Plugin {
  return {
    name: 'theme-index',
    applyToEnvironment: ({ name }) => name === 'client',
    configureServer({ middlewares, config }) {
      middlewares.use(`/${FILE}`, (_, response) => response.end(listThemes(config.publicDir)));
    },
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: FILE,
        source: listThemes(this.environment.config.publicDir),
      });
    },
  };
}
