/* Time and memory at a usual size and at ten times it. Each record is read in a process with a 256 MB heap. */
import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { openPage, withBrowser } from './browser';
import type { Figure } from './figure';
import { percentile } from './figure';

const HEAP = 256;
const RUNS = 5;

function inSmallHeap(name: string, ...task: string[]): Figure {
  const flags = ['--expose-gc', `--max-old-space-size=${HEAP}`, '--import', 'tsx'];
  const limit = `fits a heap of ${HEAP} MB`;
  try {
    const measured = execFileSync('node', [...flags, 'tools/bench/growth-task.ts', ...task], {
      encoding: 'utf8',
    });
    return { name, measured: measured.trim(), limit: { text: limit, isKept: true } };
  } catch {
    return { name, measured: 'it failed', limit: { text: limit, isKept: false } };
  }
}

// These run in the page. They are text because the loader wraps functions in helpers of its own.
const storeGames = (count: number): string => `(async () => {
  const opening = indexedDB.open('statecade');
  await new Promise((done) => (opening.onsuccess = done));
  const transaction = opening.result.transaction('items', 'readwrite');
  const put = (kind, id, value) => transaction.objectStore('items').put({ kind, id, version: 1, revision: '', value });
  for (let number = 1; number <= ${count}; number += 1) {
    const players = [0, 1, 2].map((seat) => ({ name: 'Guest ' + ((number + seat) % 30), isBot: false, score: seat, hasWon: seat === 2 }));
    const facts = { title: 'Base Game', players, isAssisted: false };
    put('games', String(number), { game: 'islands', query: '', savedAt: number, moveCount: 400, playTime: 9e5, isFinished: true, facts });
    put('records', String(number), JSON.stringify(Array.from({ length: 400 }, Math.random)));
  }
  await new Promise((done) => (transaction.oncomplete = done));
})()`;

const TIME_OPENING = `(async () => {
  const start = performance.now();
  [...document.querySelectorAll('button')].find((each) => each.textContent === 'Records').click();
  while (!document.querySelector('dialog li')) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
})()`;

async function timeHistory(page: Page, url: string, count: number): Promise<Figure> {
  await page.goto(url);
  await page.waitForFunction('indexedDB.databases().then((all) => all.length > 0)');
  await page.evaluate(storeGames(count));
  const times: number[] = [];
  while (times.length < RUNS) {
    times.push(await page.evaluate(TIME_OPENING));
    await page.keyboard.press('Escape');
  }
  await page.close();
  return {
    name: `Opening a history of ${count} games`,
    measured: `median ${percentile(times, 0.5).toFixed(0)} ms`,
  };
}

export default async function growth(): Promise<Figure[]> {
  return [
    inSmallHeap('A record of 640 moves', 'replay', '640'),
    inSmallHeap('A record of 6,400 moves', 'replay', '6400'),
    inSmallHeap('A record of 19 MB', 'hugeRecord'),
    inSmallHeap('A list of 19 MB, as [1,1,…]', 'hugeList'),
    ...(await withBrowser(async (browser, url) => [
      await timeHistory(await openPage(browser), url, 500),
      await timeHistory(await openPage(browser), url, 5000),
    ])),
  ];
}
