/* A whole game between three `hard` bots in Chromium: the worker's memory, and how long the page is ever held up. */
import type { CDPSession } from '@playwright/test';
import * as z from 'zod/mini';
import { openPage, withBrowser } from './browser';
import { percentile } from './figure';
import type { Figure } from './figure';
import { islandsRecord } from './saved-games';

const SEATS = ['Red', 'Blue', 'White'].map((name) => ({ name, bot: 'hard' as const }));
const SAMPLE_EVERY = 250;
const MOST_SAMPLES = 5000;
const SETTINGS = { version: 1, pace: 'fast', reducedMotion: true };

/** It times how late a 10 ms timer fires, which is how long a click would have waited. */
const WATCH_LAG = `{
  window.lags = [];
  let last = performance.now();
  setInterval(() => {
    lags.push(performance.now() - last - 10);
    last = performance.now();
  }, 10);
}`;

const heapReply = z.object({
  result: z.object({ totalSize: z.number(), backingStorageSize: z.number() }),
});

/** Gives a way to ask for the size of the worker's heap. Each answer is added to `sizes`. */
async function watchWorker(devTools: CDPSession, sizes: number[]): Promise<() => Promise<unknown>> {
  const { targetInfos } = await devTools.send('Target.getTargets');
  const targetId = targetInfos.find(({ type }) => type === 'worker')?.targetId ?? '';
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: false });
  devTools.on('Target.receivedMessageFromTarget', ({ message }) => {
    // The worker also sends events of its own.
    const heap = heapReply.safeParse(JSON.parse(message)).data?.result;
    if (heap) {
      sizes.push(heap.totalSize + heap.backingStorageSize);
    }
  });
  const message = JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' });
  return () => devTools.send('Target.sendMessageToTarget', { sessionId, message });
}

export default function islandsWorker(): Promise<Figure[]> {
  return withBrowser(async (browser, url) => {
    const page = await openPage(browser);
    const stored = {
      'statecade.save.islands': JSON.stringify(islandsRecord(SEATS)),
      'statecade.settings': JSON.stringify(SETTINGS),
    };
    await page.addInitScript(`Object.assign(localStorage, ${JSON.stringify(stored)})`);
    await Promise.all([page.waitForEvent('worker'), page.goto(`${url}#/islands`)]);
    await page.evaluate(WATCH_LAG);
    const sizes: number[] = [];
    const askHeap = await watchWorker(await browser.newBrowserCDPSession(), sizes);
    for (let polls = 0; !(await page.locator('[data-state*="won"]').count()); polls += 1) {
      if (polls > MOST_SAMPLES || (await page.getByText('was replaced').count())) {
        throw new Error('The game stalled, or a bot failed.');
      }
      await askHeap();
      await page.waitForTimeout(SAMPLE_EVERY);
    }
    if (sizes.length === 0) {
      throw new Error('The worker never told the size of its heap.');
    }
    const lags: number[] = await page.evaluate('lags');
    return [
      {
        name: "The worker's heap",
        measured: `at most ${(percentile(sizes, 1) / 1e6).toFixed(0)} MB in ${sizes.length} samples`,
        limit: { text: 'under 150 MB', isKept: percentile(sizes, 1) < 150e6 },
      },
      {
        name: "A timer's lateness on the page",
        measured: `99th percentile ${percentile(lags, 0.99).toFixed(0)} ms, worst ${percentile(lags, 1).toFixed(0)} ms`,
      },
    ];
  });
}
