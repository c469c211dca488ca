import type { Page } from '@playwright/test';
import type { Game, Snapshot } from '../../../machines/kit';
import type { PlayOut, Search, Start, Step } from './model';
import { kindOf, only } from './side-chart';

/** `snapshot` is from a twin of the page's match, which takes the same path in Node. */
export interface OnScreen {
  readonly page: Page;
  readonly snapshot: Snapshot;
}

/**
 * How a chart shows in the browser. Playwright loads this file, so neither it nor the file that
 * holds its searches may import Vitest.
 */
export interface Screen {
  readonly name: string;
  readonly game: Game;
  readonly searches: readonly Search[];
  readonly playOuts?: readonly PlayOut[];
  /** Over the usual ones, which are a normal pace, reduced motion and no sound. */
  readonly settings?: object;
  /**
   * For a chart that has no record, or a state before the first move: opens the page at a start, and
   * every step is then made with `make`. Without it, the page resumes the twin's record.
   */
  open?(page: Page, start: Start): Promise<unknown>;
  /** Makes a move as a player would. False if no player can, as for a bot's: it then comes from the record. */
  make(step: Step, before: OnScreen): Promise<unknown>;
  /** What must be on the screen in each state, by its id. Axe runs there too. */
  readonly states: Readonly<Record<string, (now: OnScreen) => Promise<unknown>>>;
  /** The states that a player never rests in, each with the reason. */
  readonly unseen?: Readonly<Record<string, string>>;
}

export const defineScreen = (screen: Screen) => screen;

export const inChart = (chart: string, states) =>
  Object.fromEntries(Object.entries(states).map(([state, check]) => [`${chart}.${state}`, check]));

/**
 * How a small chart of the screen shows. `acts` says how a player sends each event, and the search
 * keeps to those. They, `open` and each check are given what `modelOf` makes of the page.
 */
export function flowScreen(
  game: Game,
  modelOf,
  { name, open, acts, states, unseen = {}, isTried = () => true },
) {
  const checks = Object.entries(states).map(([state, check]) => [
    state,
    ({ page }) => check(modelOf(page)),
  ]);
  return defineScreen({
    name,
    game,
    searches: [
      {
        name: 'its start',
        setup: null,
        moves: (snapshot, legal) => only(Object.keys(acts))(snapshot, legal).filter(isTried),
      },
    ],
    open: (page) => open(modelOf(page)),
    make: (step, { page }) => acts[kindOf(step)](modelOf(page), step),
    states: inChart(game.id, Object.fromEntries(checks)),
    unseen: inChart(game.id, unseen),
  });
}
