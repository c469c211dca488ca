import type { Page } from '@playwright/test';
import { isDeskMove, stateName } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import { expect, expectAccessible, savedRecord } from '../../e2e/test';
import { startMatch } from '../../support/frozen-match';
import { describeFailure } from './failure';
import { passTime } from './held-time';
import { WAIT } from './model';
import { take } from './paths';
import type { Screen } from './screen';
import type { Tour } from './tours';

/** A stop further off than this many moves is neared by way of the record. */
const MOST_MOVES_TO_A_STOP = 2;

/** The store takes the same save only once, so each is given a time of its own. */
let resumed = 0;

async function resume(page: Page, twin: Match) {
  const { id } = twin.game;
  // A page that is left saves its match, so the record goes in from a page with none.
  await page.goto('#/');
  await expect(page.locator('[data-state]')).toHaveCount(0);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [
      `statecade.save.${id}`,
      JSON.stringify({ ...twin.record(), label: { savedAt: (resumed += 1) } }),
    ],
  );
  await page.goto(`#/${id}`);
}

async function expectToAgree(page: Page, twin: Match) {
  await expect(page.locator('main [data-state]').last()).toHaveAttribute(
    'data-state',
    stateName(twin.snapshot()),
  );
  const movesOf = (record) => record.moves.map(({ move }) => move);
  await expect
    .poll(async () => movesOf(await savedRecord(page, twin.game.id)))
    .toEqual(movesOf(twin.record()));
}

/** Takes a tour in the page and in a twin match side by side, and checks the screen at each stop. */
export async function drive(page: Page, screen: Screen, tour: Tour, reducedMotion: boolean) {
  const { start, steps, stops } = tour;
  const twin = startMatch(screen.game, start.setup, start.seed ?? 1, {
    tempo: () => ({ factor: 1, reducedMotion }),
  });
  const now = () => ({ page, snapshot: twin.snapshot() });
  const movesToStop = (taken) =>
    steps
      .slice(taken, Math.min(...[...stops.keys()].filter((stop) => stop >= taken)))
      .filter(({ type }) => type !== WAIT.type).length;
  let isInStep = Boolean(screen.open);
  let taken = 0;

  async function advance(step) {
    const { pause } = twin.snapshot();
    const isNear = screen.open || movesToStop(taken) <= MOST_MOVES_TO_A_STOP;
    if (isInStep && isNear && step.type === WAIT.type) {
      await passTime(page, pause!.dueAt - pause!.startedAt);
    } else {
      // The desk is no part of a game's screen, so its moves come from the record.
      isInStep &&= isNear && !isDeskMove(step) && (await screen.make(step, now())) !== false;
    }
    take(twin, step);
    taken += 1;
    if (!isInStep && step.type !== WAIT.type && movesToStop(taken) <= MOST_MOVES_TO_A_STOP) {
      await resume(page, twin);
      isInStep = true;
    }
    if (isInStep && !screen.open) {
      await expectToAgree(page, twin);
    }
  }

  async function checkStop() {
    for (const id of stops.get(taken) ?? []) {
      await screen.states[id](now());
    }
    if (stops.has(taken)) {
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      await expectAccessible(page);
    }
  }

  try {
    await screen.open?.(page, start);
    await checkStop();
    for (const step of steps) {
      await advance(step);
      await checkStop();
    }
  } catch (error) {
    error.message += `\n\n${describeFailure(twin, tour, Math.min(taken + 1, steps.length))}`;
    throw error;
  }
}
