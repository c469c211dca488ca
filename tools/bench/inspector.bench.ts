import type { Page } from '@playwright/test';
import { createMatch, createRandom, newRecord } from '../../machines/kit';
import type { Game, MatchRecord } from '../../machines/kit';
import { EXHIBITS } from '../cli/exhibits';
import { DESKTOP, withBrowser } from './browser';
import { percentile } from './figure';
import type { Figure } from './figure';

const EVENTS = 10_000;
const OPENINGS = 5;
const JUMPS = 100;
const SEED = 1;

/** Random legal moves, until the match's log has `EVENTS` moments or the game ends. */
function longRecord(game: Game, setup: unknown): MatchRecord {
  const match = createMatch(game, newRecord(game, SEED, setup));
  const random = createRandom(SEED);
  while (match.log().length < EVENTS && !game.isFinished(match.picture())) {
    if (match.picture().pause) {
      match.skipPause();
    } else {
      match.send(random.pick(game.legalMoves(match.picture())), 'inspector');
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
  const slider = document.querySelector('[aria-label=Moment]');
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

export default function inspector(): Promise<Figure[]> {
  const sample = EXHIBITS.find((each) => each.sample?.game.id === 'islands')?.sample;
  if (!sample) {
    throw new Error('Fog Islands has no sample.');
  }
  const save = JSON.stringify(longRecord(sample.game, sample.setups[0]));

  return withBrowser(async (browser, url) => {
    const openings: number[] = [];
    let jumps: number[] = [];
    let events = '';
    while (openings.length < OPENINGS) {
      // A new page has a new profile, so nothing is cached.
      const page = await browser.newPage({ viewport: DESKTOP });
      await page.addInitScript(
        `localStorage.setItem('statecade.save.islands', ${JSON.stringify(save)})`,
      );
      await page.goto(`${url}#/islands`, { waitUntil: 'networkidle' });
      await page.locator('[data-state]').waitFor();
      openings.push(await page.evaluate(TIME_OPENING));
      if (openings.length === OPENINGS) {
        events = await page.getByText(/^\d+ events$/).innerText();
        jumps = await timeJumps(page);
      }
      await page.close();
    }
    return [
      { name: `Opening, on ${events}`, measured: spread(openings), target: 'under 1,000 ms' },
      { name: 'A jump', measured: spread(jumps), target: 'under 100 ms' },
    ];
  });
}
