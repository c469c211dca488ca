/* In and out of every game, again and again in one page, and what is then left in memory. */
import type { CDPSession, Page } from '@playwright/test';
import type { MatchRecord } from '../../machines/kit';
import { openPage, withBrowser } from './browser';
import type { Figure } from './figure';
import { islandsRecord, saveKeyOf, SEED, store, wheelRecord } from './saved-games';

/** Rounds before the first count, in which code is loaded and compiled. */
const WARM_UP = 5;
const HEAP = 'Heap, kB';
const ROUNDS = 50;
const SETTINGS = { version: 1, pace: 'fast' };
/** Milliseconds for sounds to end and stopped workers to go. */
const REST = 3000;

/** XState's class has no name in the build, so an actor is known by a field of its own. */
const IS_ACTOR = `(each) => Object.hasOwn(each, '_processingStatus')`;
const IS_RUNNING = `(each) => (${IS_ACTOR})(each) && each._processingStatus === 1`;
const IS_NOT_LOST = `(each) => !each.isContextLost()`;

interface Visit {
  readonly game: string;
  readonly record?: MatchRecord;
  play(page: Page): Promise<unknown>;
}

const untilBotMoves = (page: Page, game: string): Promise<unknown> =>
  page.waitForFunction(`localStorage.getItem('${saveKeyOf(game)}').includes('"by":"bot"')`);

const VISITS: readonly Visit[] = [
  {
    game: 'witch',
    play: (page) =>
      page
        .getByRole('button', { name: /face down/ })
        .first()
        .click(),
  },
  {
    game: 'islands',
    record: islandsRecord([
      { name: 'Red', bot: 'normal' },
      { name: 'Blue', bot: 'hard' },
      { name: 'White' },
    ]),
    play: (page) => untilBotMoves(page, 'islands'),
  },
  {
    game: 'wheel',
    record: {
      ...wheelRecord([{ name: 'Maple', bot: { difficulty: 'hard', personality: 'bold' } }]),
      moves: [{ at: 0, by: 'player', move: { type: 'START' } }],
      playTime: 10_000,
    },
    async play(page) {
      await page.locator('[data-renderer="3d"]').waitFor();
      await untilBotMoves(page, 'wheel');
    },
  },
];

async function enter(page: Page, { game, record, play }: Visit): Promise<void> {
  await page.evaluate(`localStorage.removeItem('${saveKeyOf(game)}')`);
  if (record) {
    await store(page, saveKeyOf(game), record);
  }
  await page.evaluate(`location.replace('#/${game}?seed=${SEED}&inspect')`);
  await page.locator('[data-lit=active]').first().waitFor({ state: 'attached' });
  await play(page);
}

async function leave(page: Page): Promise<void> {
  await page.evaluate(`location.replace('#/')`);
  await page.getByRole('heading', { name: 'Statecade' }).waitFor();
}

async function countObjects(
  devTools: CDPSession,
  kind: string,
  test = '() => true',
): Promise<number> {
  const objectGroup = 'count';
  const { result: prototype } = await devTools.send('Runtime.evaluate', {
    expression: `${kind}.prototype`,
    objectGroup,
  });
  const { objects } = await devTools.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.objectId ?? '',
    objectGroup,
  });
  const { result } = await devTools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.filter(${test}).length; }`,
  });
  await devTools.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(result.value);
}

async function takeCensus(page: Page, devTools: CDPSession): Promise<Record<string, number>> {
  await page.waitForTimeout(REST);
  // A node and its script wrapper may take a collection each.
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  return {
    'Running actors': await countObjects(devTools, 'Object', IS_RUNNING),
    'Actors in memory': await countObjects(devTools, 'Object', IS_ACTOR),
    Workers: page.workers().length,
    'Live WebGL contexts': await countObjects(devTools, 'WebGL2RenderingContext', IS_NOT_LOST),
    'WebGL contexts in memory': await countObjects(devTools, 'WebGL2RenderingContext'),
    'DOM nodes': nodes,
    Listeners: jsEventListeners,
    [HEAP]: Math.round(usedSize / 1000),
  };
}

export default function leaks(): Promise<Figure[]> {
  return withBrowser(async (browser, url) => {
    const page = await openPage(browser);
    const devTools = await page.context().newCDPSession(page);
    await page.goto(`${url}icon.svg`);
    await store(page, 'statecade.settings', SETTINGS);
    await page.goto(url);

    async function goRound(rounds: number): Promise<Record<string, number>> {
      for (const visit of Array.from({ length: rounds }, () => VISITS).flat()) {
        await enter(page, visit);
        await leave(page);
      }
      return takeCensus(page, devTools);
    }

    const before = await goRound(WARM_UP);
    const halfway = await goRound(ROUNDS / 2);
    const after = await goRound(ROUNDS / 2);
    // Counting inside a game shows that each count can see what it is for.
    for (const visit of VISITS) {
      await enter(page, visit);
    }
    const inGame = await takeCensus(page, devTools);
    return Object.keys(before).map((name) => ({
      name,
      measured: `${before[name]} before, ${halfway[name]} halfway, ${after[name]} after ${ROUNDS} rounds (${inGame[name]} inside the wheel)`,
      // The heap also holds compiled code, which goes on growing for a while.
      limit:
        name === HEAP
          ? undefined
          : { text: 'no growth', isKept: Number(after[name]) <= Number(before[name]) },
    }));
  });
}
