import type {
  IslandsSetup,
  Layout,
  Party,
  PublicSetup,
  ScenarioOption,
} from '../../../machines/islands';
import type { ScenarioSource } from '../content/load-scenario';

export interface Choice {
  readonly source: ScenarioSource;
  readonly layout: Layout;
  /** `group` seats the device's remembered group. Without a party, the board is for the table. */
  readonly party?: Party | 'group';
  /** A shuffled board to lay again. Its fog is shuffled afresh, since some may have been seen. */
  readonly kept?: Pick<PublicSetup, 'scenario' | 'tiles'>;
}

export function sourceOf({ listedAs, scenario }: ScenarioOption): ScenarioSource {
  return listedAs === null ? { scenario } : { listedAs };
}

/** The same scenario, layout and party. A shuffled board is shuffled again. */
export function choiceOf(setup: PublicSetup): Choice {
  const { layout, play } = setup;
  const board = { source: sourceOf(setup), layout };
  return play ? { ...board, party: { seats: play.seats, house: play.house } } : board;
}

/** The part of a choice that keeps a set-up's face-up tiles where they lie. */
export function keeping({ layout, scenario, tiles }: PublicSetup): Pick<Choice, 'kept'> {
  return layout === 'shuffled' ? { kept: { scenario, tiles } } : {};
}

/** The same board, for the table if it is being played on, and the other way round. */
export function inOtherMode(setup: PublicSetup): Choice {
  const board = { source: sourceOf(setup), layout: setup.layout, ...keeping(setup) };
  return setup.play ? board : { ...board, party: 'group' };
}

/** Kept tiles are dropped if their scenario has been edited since they were dealt. */
export function withKeptTiles(setup: IslandsSetup, { kept }: Choice): IslandsSetup {
  return kept && JSON.stringify(kept.scenario) === JSON.stringify(setup.scenario)
    ? { ...setup, tiles: kept.tiles }
    : setup;
}
