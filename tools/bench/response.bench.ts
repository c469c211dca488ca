/*
 * How soon the whole screen shows a click on a slow processor, and what it does while nobody clicks.
 * `BESIDE=folder` times another build's `dist` in turns with this one.
 */
import type { Browser, CDPSession, Page } from '@playwright/test';
import { chooseMove, islandsGame } from '../../machines/islands';
import { playOut, refusalOf } from '../../machines/kit';
import type { MatchRecord } from '../../machines/kit';
import { openPage, withBrowser, withServer } from './browser';
import { percentile } from './figure';
import type { Figure } from './figure';
import { islandsRecord, saveKeyOf, SEED, store, wheelRecord } from './saved-games';

const THROTTLING = 4;
const RUNS = 7;
/** Milliseconds for a screen's entrance or a move's animation to end. */
const REST = 2000;
/** Milliseconds for which a finger holds the button down. */
const PRESS = 80;
const IDLE_TIME = 3000;
/** A screen is complete once this many frames in a row have changed nothing. */
const QUIET_FRAMES = 3;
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
      standIn: ({ moves }) => moves.find(({ type }) => type === 'END_TURN') ?? moves[0],
      isCutOff: (snapshot) =>
        snapshot.moveCount >= MID_GAME_MOVES &&
        !refusalOf(islandsGame, islandsGame.viewFor(snapshot, 0), { type: 'ROLL' }),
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
  window.draws = 0;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...rest) {
      draws += 1;
      return draw.apply(this, rest);
    };
  }
}`;

// An animation changes styles and a canvas, so only changes to what the page says count.
const TIME_NEXT_CLICK = `void (window.timing = new Promise((done) => {
  addEventListener('click', async ({ timeStamp }) => {
    let hasChanged = true;
    const changes = new MutationObserver(() => (hasChanged = true));
    const attributeFilter = ['inert', 'class', 'aria-disabled', 'aria-label'];
    changes.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
    const painted = [];
    for (let quiet = 0; quiet < ${QUIET_FRAMES}; ) {
      await new Promise(requestAnimationFrame);
      const showsChange = hasChanged;
      hasChanged = false;
      await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
      quiet = showsChange ? 0 : quiet + 1;
      if (showsChange) painted.push(performance.now() - timeStamp);
    }
    changes.disconnect();
    done({ first: painted[0], complete: painted.at(-1) });
  }, { capture: true, once: true });
}))`;

/** Milliseconds from a click to the end of the first frame that shows it, and of the last. */
interface Timing {
  readonly first: number;
  readonly complete: number;
}

async function timeClick(page: Page, devTools: CDPSession, click: Click): Promise<Timing> {
  const button = page
    .getByRole('button', { name: click.button, exact: true, disabled: false })
    .nth(click.place ?? 0);
  await button.waitFor();
  await page.waitForTimeout(REST);
  await button.hover();
  await page.evaluate(TIME_NEXT_CLICK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.waitForTimeout(REST / 4);
  await page.mouse.down();
  await page.waitForTimeout(PRESS);
  await page.mouse.up();
  // Asking the page any sooner would hold up the frame that is being timed.
  await page.waitForTimeout(REST / 2);
  const timing: Timing = await page.evaluate('timing');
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

async function visitOnce(
  browser: Browser,
  url: string,
  visit: Visit,
  watchesIdle: boolean,
): Promise<{ timings: Timing[]; idle?: string }> {
  const page = await openPage(browser);
  const devTools = await page.context().newCDPSession(page);
  await page.addInitScript(WATCH);
  await page.goto(url);
  if (visit.record) {
    // Every release reads version 1, and passes over the seats.
    await store(page, saveKeyOf(visit.route), { ...visit.record, version: 1 });
  }
  await page.goto(`${url}#/${visit.route}?seed=${SEED}`);
  const timings: Timing[] = [];
  for (const click of visit.clicks) {
    timings.push(await timeClick(page, devTools, click));
  }
  const idle = watchesIdle ? await watchIdle(page, devTools) : undefined;
  await page.close();
  return { timings, idle };
}

function summaryOf(runs: readonly Timing[][], click: number): string {
  const median = (part: keyof Timing): string =>
    percentile(
      runs.map((run) => run[click]?.[part] ?? NaN),
      0.5,
    ).toFixed(0);
  return `complete in ${median('complete')} ms, first frame in ${median('first')} ms`;
}

async function measure(
  browser: Browser,
  visit: Visit,
  url: string,
  otherUrl?: string,
): Promise<Figure[]> {
  const ours: Timing[][] = [];
  const theirs: Timing[][] = [];
  let idle: string | undefined;
  while (ours.length < RUNS) {
    const run = await visitOnce(browser, url, visit, idle === undefined);
    ours.push(run.timings);
    idle ??= run.idle;
    if (otherUrl) {
      theirs.push((await visitOnce(browser, otherUrl, visit, false)).timings);
    }
  }
  return [
    ...visit.clicks.map(({ name }, click) => ({
      name: `${visit.name}, ${name}`,
      measured:
        summaryOf(ours, click) + (otherUrl ? `; beside it, ${summaryOf(theirs, click)}` : ''),
    })),
    { name: `${visit.name}, idle`, measured: idle ?? '' },
  ];
}

export default function response(): Promise<Figure[]> {
  const { BESIDE } = process.env;
  return withBrowser((browser, url) => {
    async function measureAll(otherUrl?: string): Promise<Figure[]> {
      const figures: Figure[] = [];
      for (const visit of VISITS) {
        figures.push(...(await measure(browser, visit, url, otherUrl)));
      }
      return figures;
    }
    return BESIDE ? withServer(BESIDE, measureAll) : measureAll();
  });
}
