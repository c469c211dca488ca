import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { build } from 'esbuild';
import { allLegalMoves, createMatch, createRandom, MAX_MOVES, newRecord } from '../../machines/kit';
import type { MatchRecord, Sample } from '../../machines/kit';
import { EXAMPLES } from '../cli/examples';
import { openPage, withBrowser, withServer } from './browser';
import { percentile } from './figure';
import type { Figure } from './figure';

const SIZES = [10_000, 100_000];
const MID_GAME = 8;
const OPENINGS = 5;
const JUMPS = 50;
/** Milliseconds before each jump, so that it does not queue behind the painting of the last. */
const REST = 200;
const SEED = 1;

/** An app that has taken as many events as its address says, with the inspector attached and closed. */
const APP = `import { assign, createActor, createMachine } from 'xstate';
import { attachInspector } from './dist-inspector/index.js';
const count = assign({ total: ({ context, event }) => context.total + event.size });
const actor = createActor(createMachine({
  id: 'lamp', context: { total: 0 }, initial: 'off',
  states: { off: { on: { FLICK: { target: 'on', actions: count } } }, on: { on: { FLICK: 'off' } } },
})).start();
attachInspector(actor, { open: false });
for (let size = 1; size < Number(location.search.slice(1)); size += 1) actor.send({ type: 'FLICK', size });`;

/** Random legal moves, until the match has had so many events, or a record can hold no more. */
function randomRecord({ game, setups }: Sample, events: number): MatchRecord {
  const match = createMatch(game, newRecord(game, SEED, setups[0]));
  const random = createRandom(SEED);
  let count = 0;
  while (
    count < events &&
    match.snapshot().moveCount < MAX_MOVES &&
    !game.isFinished(match.snapshot())
  ) {
    if (match.snapshot().pause) {
      match.skipPause();
    } else {
      match.send(random.pick(allLegalMoves(game, match.snapshot())), 'inspector');
    }
    count += match.log().at(-1)?.outline.length ?? 0;
  }
  return match.record();
}

// These run in the page. They are text because the loader wraps functions in helpers of its own.
const PAINTED = `new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`;
const ROOT = `(document.querySelector('statecade-inspector')?.shadowRoot ?? document)`;

const TIME_OPENING = `(async () => {
  const start = performance.now();
  [...${ROOT}.querySelectorAll('button')].find((each) => each.textContent === 'Inspect').click();
  while (!${ROOT}.querySelector('[data-active]')) await ${PAINTED};
  await ${PAINTED};
  return performance.now() - start;
})()`;

const timeJump = (share: number): string => `(async () => {
  await new Promise((done) => setTimeout(done, ${REST}));
  const slider = ${ROOT}.querySelector('[aria-label="Log entry"]');
  const start = performance.now();
  slider.value = Math.floor(${share} * slider.max);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await ${PAINTED};
  return performance.now() - start;
})()`;

const spread = (times: readonly number[]): string =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, slowest ${percentile(times, 1).toFixed(0)} ms`;

async function measure(
  browser: Browser,
  what: string,
  visit: (page: Page) => Promise<unknown>,
): Promise<Figure[]> {
  const openings: number[] = [];
  let page: Page | undefined;
  do {
    await page?.close();
    // A new page has a new profile, so nothing is cached.
    page = await openPage(browser);
    page.setDefaultTimeout(120_000);
    await visit(page);
    openings.push(await page.evaluate(TIME_OPENING));
  } while (openings.length < OPENINGS);
  await page.locator('[data-lit=active]').first().waitFor({ state: 'attached' });
  const name = `${what}, ${await page.getByText(/^\d+ events$/).innerText()}`;
  const random = createRandom(SEED);
  const jumps: number[] = [];
  while (jumps.length < JUMPS) {
    jumps.push(await page.evaluate(timeJump(random.int(0, 999) / 1000)));
  }
  await page.close();
  return [
    { name: `Opening (${name})`, measured: spread(openings) },
    { name: `A jump (${name})`, measured: spread(jumps) },
  ];
}

async function measureApp(browser: Browser): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-'));
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><body><script type="module" src="app.js"></script>',
  );
  await build({
    stdin: { contents: APP, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    outfile: join(folder, 'app.js'),
  });
  return withServer(folder, async (url) => {
    const figures: Figure[] = [];
    for (const size of SIZES) {
      const visit = (page: Page): Promise<void> =>
        page.goto(`${url}?${size}`).then(() => page.getByText('Inspect').waitFor());
      figures.push(...(await measure(browser, 'an app', visit)));
    }
    return figures;
  }).finally(() => rmSync(folder, { recursive: true }));
}

export default function inspector(): Promise<Figure[]> {
  return withBrowser(async (browser, url) => {
    const figures = await measureApp(browser);
    for (const sample of EXAMPLES.flatMap((example) => example.sample ?? [])) {
      const { id } = sample.game;
      // Fog Islands' table never ends, so it gives the long matches.
      for (const size of id === 'islands' ? SIZES : [MID_GAME]) {
        const save = JSON.stringify(JSON.stringify(randomRecord(sample, size)));
        async function visit(page: Page): Promise<void> {
          await page.addInitScript(`localStorage.setItem('statecade.save.${id}', ${save})`);
          await page.goto(`${url}#/${id}`, { waitUntil: 'networkidle' });
          await page.locator('[data-state]').first().waitFor();
        }
        figures.push(...(await measure(browser, id, visit)));
      }
    }
    return figures;
  });
}
