import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { chartPages, CHARTS_FOLDER } from './chart-pages';

const pages = await chartPages();
rmSync(CHARTS_FOLDER, { recursive: true, force: true });
mkdirSync(CHARTS_FOLDER);
pages.forEach((text, path) => writeFileSync(path, text));
console.log([...pages.keys()].join('\n'));
