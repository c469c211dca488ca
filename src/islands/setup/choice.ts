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
  /** Without one, the board is for the table. */
  readonly party?: Party;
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

/** Kept tiles are dropped if their scenario has been edited since they were dealt. */
export function withKeptTiles(setup: IslandsSetup, { kept }: Choice): IslandsSetup {
  return kept && JSON.stringify(kept.scenario) === JSON.stringify(setup.scenario)
    ? { ...setup, tiles: kept.tiles }
    : setup;
}
