import { allLegalMoves, createMatch, createRandom, newRecord } from '../../machines/kit';
import type { Browser, Page } from '@playwright/test';
import type { Game, MatchRecord } from '../../machines/kit';
import { EXAMPLES } from '../cli/examples';
import { openPage, withBrowser } from './browser';
import { percentile } from './figure';
import type { Figure } from './figure';

/** Fog Islands' table never ends, so it gives the long match. The others stop in mid-game. */
const LOG_ENTRIES: Record<string, number> = { witch: 6, wheel: 6, islands: 10_000 };
const OPENINGS = 5;
const JUMPS = 50;
/** Milliseconds before each jump, so that it does not queue behind the painting of the last. */
const REST = 200;
const SEED = 1;

/** Random legal moves, until the match's log is long enough. */
function randomRecord(game: Game, setup: unknown): MatchRecord {
  const match = createMatch(game, newRecord(game, SEED, setup));
  const random = createRandom(SEED);
  while (match.log().length < (LOG_ENTRIES[game.id] ?? 0) && !game.isFinished(match.snapshot())) {
    if (match.snapshot().pause) {
      match.skipPause();
    } else {
      match.send(random.pick(allLegalMoves(game, match.snapshot())), 'inspector');
    }
  }
  return match.record();
}

// These run in the page. They are text because the loader wraps functions in helpers of its own.
const PAINTED = `new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`;

const TIME_OPENING = `(async () => {
  const start = performance.now();
  [...document.querySelectorAll('button')].find((each) => each.textContent === 'Inspect').click();
  while (!document.querySelector('[data-lit=active]')) await ${PAINTED};
  await ${PAINTED};
  return performance.now() - start;
})()`;

const timeJump = (share: number): string => `(async () => {
  await new Promise((done) => setTimeout(done, ${REST}));
  const slider = document.querySelector('[aria-label="Log entry"]');
  const start = performance.now();
  slider.value = Math.floor(${share} * slider.max);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await ${PAINTED};
  return performance.now() - start;
})()`;

async function timeJumps(page: Page): Promise<number[]> {
  const random = createRandom(SEED);
  const times: number[] = [];
  while (times.length < JUMPS) {
    times.push(await page.evaluate(timeJump(random.int(0, 999) / 1000)));
  }
  return times;
}

const spread = (times: readonly number[]): string =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, slowest ${percentile(times, 1).toFixed(0)} ms`;

async function measure(browser: Browser, url: string, record: MatchRecord): Promise<Figure[]> {
  const save = JSON.stringify(JSON.stringify(record));
  const openings: number[] = [];
  let page: Page;
  do {
    // A new page has a new profile, so nothing is cached.
    page = await openPage(browser);
    await page.addInitScript(`localStorage.setItem('statecade.save.${record.game}', ${save})`);
    await page.goto(`${url}#/${record.game}`, { waitUntil: 'networkidle' });
    await page.locator('[data-state]').first().waitFor();
    openings.push(await page.evaluate(TIME_OPENING));
    if (openings.length < OPENINGS) {
      await page.close();
    }
  } while (openings.length < OPENINGS);
  const name = `${record.game}, ${await page.getByText(/^\d+ events$/).innerText()}`;
  const jumps = await timeJumps(page);
  await page.close();
  return [
    { name: `Opening (${name})`, measured: spread(openings) },
    { name: `A jump (${name})`, measured: spread(jumps) },
  ];
}

export default function inspector(): Promise<Figure[]> {
  return withBrowser(async (browser, url) => {
    const figures: Figure[] = [];
    for (const { game, setups } of EXAMPLES.flatMap(({ sample }) => sample ?? [])) {
      figures.push(...(await measure(browser, url, randomRecord(game, setups[0]))));
    }
    return figures;
  });
}
