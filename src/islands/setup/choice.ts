import { dequal } from 'dequal';
import { dealSetup } from '../../../machines/islands';
import type {
  IslandsSetup,
  Layout,
  Party,
  PublicSetup,
  Scenario,
  ScenarioOption,
  World,
} from '../../../machines/islands';
import type { ScenarioSource } from '../content/load-scenario';

export interface Choice {
  readonly source: ScenarioSource;
  readonly layout: Layout;
  /** For a scenario that generates its map, in place of the scenario's own numbers. */
  readonly world?: World;
  /** `group` seats the device's remembered group. Without a party, the board is for the table. */
  readonly party?: Party | 'group';
  /** A shuffled board to lay again. Its fog is shuffled afresh, since some may have been seen. */
  readonly kept?: Pick<PublicSetup, 'scenario' | 'tiles'>;
}

export function sourceOf({ listedAs, scenario }: ScenarioOption): ScenarioSource {
  return listedAs === null ? { scenario } : { listedAs };
}

export const listedAsOf = (source: ScenarioSource): string | null =>
  'listedAs' in source ? source.listedAs : null;

/** The same scenario, layout and party. A shuffled board is shuffled again. */
export function choiceOf(setup: PublicSetup): Choice {
  const { layout, play, scenario } = setup;
  const board = { source: sourceOf(setup), layout, world: scenario.generate };
  return play ? { ...board, party: { seats: play.seats, house: play.house } } : board;
}

/** The part of a choice that keeps a set-up's face-up tiles where they lie. */
export function keeping({ layout, scenario, tiles }: PublicSetup): Pick<Choice, 'kept'> {
  return layout === 'shuffled' ? { kept: { scenario, tiles } } : {};
}

/** The same board, for the table if it is being played on, and the other way round. */
export function inOtherMode(setup: PublicSetup): Choice {
  return { ...choiceOf(setup), ...keeping(setup), party: setup.play ? undefined : 'group' };
}

export function withWorld(scenario: Scenario, world: World | undefined): Scenario {
  return scenario.generate && world ? { ...scenario, generate: world } : scenario;
}

/** Kept tiles are dropped if their scenario has been edited since they were dealt. */
export function dealBoard(loaded: Scenario, choice: Choice, seed: number): IslandsSetup {
  const { source, layout, world, kept } = choice;
  const scenario = withWorld(loaded, world);
  const request = { seed, layout, listedAs: listedAsOf(source) };
  // A generated map is the fixed board of the scenario that it was dealt as.
  if (kept?.scenario.generate && dequal(kept.scenario.generate, scenario.generate)) {
    return { ...dealSetup(kept.scenario, { ...request, layout: 'fixed' }), layout };
  }
  const setup = dealSetup(scenario, request);
  return kept && JSON.stringify(kept.scenario) === JSON.stringify(setup.scenario)
    ? { ...setup, tiles: kept.tiles }
    : setup;
}
