/* How soon a click shows on a slow processor, and what a screen does while nobody clicks. */
import { errors } from '@playwright/test';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { chooseMove, islandsGame } from '../../machines/islands';
import { playOut } from '../../machines/kit';
import type { MatchRecord } from '../../machines/kit';
import { openPage, withBrowser } from './browser';
import { percentile } from './figure';
import type { Figure } from './figure';
import { islandsRecord, saveKeyOf, SEED, store, wheelRecord } from './saved-games';

const THROTTLING = 4;
/** A median of fewer moves by a fifth from run to run. */
const RUNS = 15;
/** Milliseconds for a screen's entrance or a move's animation to end. */
const REST = 2000;
/** Milliseconds for which a finger holds the button down. */
const PRESS = 80;
const IDLE_TIME = 3000;
/** The browser reports no event that is quicker. */
const SHORTEST_EVENT = 16;
const MID_GAME_MOVES = 150;

interface Click {
  readonly name: string;
  readonly button: string | RegExp;
  /** Which of the enabled buttons of that name. */
  readonly place?: number;
}

interface Visit {
  readonly name: string;
  readonly route: string;
  readonly record?: MatchRecord;
  readonly clicks: readonly Click[];
}

/** Before a person's roll, in a game against two bots. */
function islandsInMidGame(): MatchRecord {
  const { setup } = islandsRecord([
    { name: 'Red' },
    { name: 'Blue', bot: 'greedy' },
    { name: 'White', bot: 'greedy' },
  ]);
  return playOut(
    islandsGame,
    setup,
    SEED,
    { choose: chooseMove },
    {
      standIn: (_, moves) => moves.find(({ type }) => type === 'END_TURN') ?? moves[0],
      isCutOff: (snapshot) =>
        snapshot.moveCount >= MID_GAME_MOVES &&
        islandsGame.whyRefused(snapshot, { type: 'ROLL' }, 'player') === undefined,
    },
  ).record();
}

const VISITS: readonly Visit[] = [
  { name: 'Home', route: '', clicks: [] },
  {
    name: 'Witch',
    route: 'witch',
    clicks: [
      { name: 'the first tile', button: /face down/ },
      { name: 'a second tile', button: /face down/, place: 3 },
    ],
  },
  {
    name: 'Wheel',
    route: 'wheel',
    record: wheelRecord([{ name: 'Ann' }, { name: 'Bo' }]),
    clicks: [
      { name: 'Start Game', button: 'Start Game' },
      { name: 'Spin', button: 'Spin' },
      { name: 'a letter', button: 'T' },
      { name: 'Solve', button: /^Solve/ },
    ],
  },
  {
    name: 'Islands, opening',
    route: 'islands',
    record: islandsRecord([
      { name: 'Red' },
      { name: 'Blue', bot: 'easy' },
      { name: 'White', bot: 'easy' },
    ]),
    clicks: [{ name: 'a settlement', button: /Build a settlement/ }],
  },
  {
    name: 'Islands, mid-game',
    route: 'islands',
    record: islandsInMidGame(),
    clicks: [
      { name: 'Roll', button: 'Roll' },
      { name: 'Trade', button: 'Trade' },
    ],
  },
];

// It runs in the page. It is text because the loader wraps functions in helpers of its own.
const WATCH = `{
  window.events = [];
  window.observer = new PerformanceObserver((list) => events.push(...list.getEntries()));
  observer.observe({ type: 'event', durationThreshold: ${SHORTEST_EVENT} });
  window.draws = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...rest) {
      draws += 1;
      return draw.apply(this, rest);
    };
  }
}`;

const CLICK_COUNT = `performance.eventCounts.get('click')`;
const HAS_CLICK = `events.some((event) => event.name === 'click')`;

const TAKE_TIMING = `{
  const own = events.splice(0).filter((event) => event.interactionId);
  ({
    paint: Math.max(${SHORTEST_EVENT}, ...own.map((event) => event.duration)),
    script: Math.max(0, ...own.map((event) => event.processingEnd - event.processingStart)),
  });
}`;

interface Timing {
  readonly paint: number;
  readonly script: number;
}

/** A click that the browser counted and has no entry for, long after, was too quick to report. */
async function takeTiming(page: Page, clicksBefore: number): Promise<Timing> {
  try {
    await page.waitForFunction(HAS_CLICK, null, { polling: REST / 4, timeout: 5 * REST });
  } catch (error) {
    const isCounted = (await page.evaluate<number>(CLICK_COUNT)) > clicksBefore;
    if (!(error instanceof errors.TimeoutError && isCounted)) {
      throw error;
    }
  }
  return page.evaluate(TAKE_TIMING);
}

async function timeClick(page: Page, devTools: CDPSession, click: Click): Promise<Timing> {
  const button = page
    .getByRole('button', { name: click.button, exact: true, disabled: false })
    .nth(click.place ?? 0);
  await button.waitFor();
  await page.waitForTimeout(REST);
  await button.hover();
  const clicksBefore: number = await page.evaluate(CLICK_COUNT);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.waitForTimeout(REST / 4);
  await page.mouse.down();
  await page.waitForTimeout(PRESS);
  await page.mouse.up();
  // Asking the page any sooner would hold up the frame that is being timed.
  await page.waitForTimeout(REST / 2);
  const timing = await takeTiming(page, clicksBefore);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return timing;
}

async function watchIdle(page: Page, devTools: CDPSession): Promise<string> {
  async function scriptTime(): Promise<number> {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN);
  }
  await devTools.send('Performance.enable');
  await page.keyboard.press('Escape');
  await page.waitForTimeout(3 * REST);
  const drawsBefore: number = await page.evaluate('draws');
  const scriptBefore = await scriptTime();
  await page.waitForTimeout(IDLE_TIME);
  const script = (await scriptTime()) - scriptBefore;
  const draws = (await page.evaluate<number>('draws')) - drawsBefore;
  return `${script.toFixed(1)} ms of script, ${draws} WebGL draws (${drawsBefore} in play)`;
}

async function measure(browser: Browser, url: string, visit: Visit): Promise<Figure[]> {
  const timings = visit.clicks.map((): Timing[] => []);
  let idle = '';
  for (let run = 1; run <= RUNS; run += 1) {
    const page = await openPage(browser);
    const devTools = await page.context().newCDPSession(page);
    await page.addInitScript(WATCH);
    await page.goto(url);
    if (visit.record) {
      await store(page, saveKeyOf(visit.route), visit.record);
    }
    await page.goto(`${url}#/${visit.route}?seed=${SEED}`);
    for (const [index, click] of visit.clicks.entries()) {
      timings[index]?.push(await timeClick(page, devTools, click));
    }
    idle ||= await watchIdle(page, devTools);
    await page.close();
  }
  return [
    ...visit.clicks.map(({ name }, index) => {
      const at = (part: keyof Timing, share: number): string =>
        percentile(timings[index]?.map((timing) => timing[part]) ?? [], share).toFixed(0);
      return {
        name: `${visit.name}, ${name}`,
        measured: `median ${at('paint', 0.5)} ms (${at('script', 0.5)} in handlers), slowest ${at('paint', 1)} ms`,
        target: '100 ms',
      };
    }),
    { name: `${visit.name}, idle`, measured: idle, target: 'none' },
  ];
}

export default function response(): Promise<Figure[]> {
  return withBrowser(async (browser, url) => {
    const figures: Figure[] = [];
    for (const visit of VISITS) {
      figures.push(...(await measure(browser, url, visit)));
    }
    return figures;
  });
}
