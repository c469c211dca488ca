import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { loadElk } from '../cli/draw-chart';
import { chartPages, CHARTS_FOLDER } from './chart-pages';

const pages = await chartPages(await loadElk());
rmSync(CHARTS_FOLDER, { recursive: true, force: true });
mkdirSync(CHARTS_FOLDER);
pages.forEach((text, path) => writeFileSync(path, text));
console.log([...pages.keys()].join('\n'));
