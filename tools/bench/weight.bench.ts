import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { openPage, withBrowser } from './browser';
import type { Figure } from './figure';

const ROUTES = [
  { route: '#/', limit: 50 },
  { route: '#/witch', limit: 110 },
  { route: '#/islands', limit: 140 },
  { route: '#/wheel', limit: 150 },
];

/** The gzipped size of every script that the page has fetched once the network is idle. */
async function weigh(browser: Browser, address: string): Promise<number> {
  const page = await openPage(browser);
  await page.goto(address, { waitUntil: 'networkidle' });
  const paths: string[] = await page.evaluate(
    `performance.getEntriesByType('resource').map((entry) => new URL(entry.name).pathname)`,
  );
  await page.close();
  return paths
    .filter((path) => path.endsWith('.js'))
    .reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0);
}

export default function weight(): Promise<Figure[]> {
  return withBrowser(async (browser, url) => {
    const figures: Figure[] = [];
    for (const { route, limit } of ROUTES) {
      const kilobytes = (await weigh(browser, url + route)) / 1000;
      figures.push({
        name: route,
        measured: `${kilobytes.toFixed(2)} kB`,
        limit: { text: `${limit} kB`, isKept: kilobytes <= limit },
      });
    }
    return figures;
  });
}
