import { MAX_SCENARIO_BYTES, readScenario, readScenarioIndex } from '../../../machines/islands';
import type { IslandsSetup, Layout, Scenario } from '../../../machines/islands';
import { ContentError, problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { fetchText, readPickedText } from '../../app/storage/content-files';
import type { Party } from './party';

/** A scenario from the index, a file that a user has just picked, or one that they picked before. */
export type Source =
  { readonly listedAs: string } | { readonly file: File } | { readonly scenario: Scenario };

export interface Choice {
  readonly source: Source;
  readonly layout: Layout;
  /** Without one, the board is for the table. */
  readonly party?: Party;
  /** A shuffled board to lay again. Its fog is shuffled afresh, since some may have been seen. */
  readonly kept?: Pick<IslandsSetup, 'scenario' | 'tiles'>;
}

export interface Listing {
  readonly listedAs: string;
  readonly name: string;
  /** Missing if its file cannot be read. */
  readonly scenario?: Scenario;
  /** Why it cannot. */
  readonly problem?: Problem;
}

const INDEX = 'scenarios/index.json';

export function choiceOf({ listedAs, scenario, layout, play }: IslandsSetup): Choice {
  const board = { source: listedAs === null ? { scenario } : { listedAs }, layout };
  return play ? { ...board, party: { seats: play.seats, house: play.house } } : board;
}

/** The part of a choice that keeps a set-up's face-up tiles where they lie. */
export function keeping({ layout, scenario, tiles }: IslandsSetup): Pick<Choice, 'kept'> {
  return layout === 'shuffled' ? { kept: { scenario, tiles } } : {};
}

/** Kept tiles are dropped if their scenario has been edited since they were dealt. */
export function withKeptTiles(setup: IslandsSetup, { kept }: Choice): IslandsSetup {
  return kept && JSON.stringify(kept.scenario) === JSON.stringify(setup.scenario)
    ? { ...setup, tiles: kept.tiles }
    : setup;
}

async function readOwnFile(file: File): Promise<string> {
  try {
    return await readPickedText(file, MAX_SCENARIO_BYTES);
  } catch (error) {
    // A browser lets go of a picked file once it is edited, which is just when Retry is pressed.
    throw error instanceof ContentError
      ? error
      : new ContentError(file.name, [
          'it has changed since it was picked; go back and open it again',
        ]);
  }
}

export async function loadScenario(source: Source): Promise<Scenario> {
  if ('scenario' in source) {
    return source.scenario;
  }
  if ('file' in source) {
    return readScenario(await readOwnFile(source.file), source.file.name);
  }
  const address = `scenarios/${source.listedAs}.json`;
  return readScenario(await fetchText(address, address, MAX_SCENARIO_BYTES), address);
}

/** A scenario that cannot be read is still listed, so that choosing it shows what is wrong. */
export async function listScenarios(): Promise<Listing[]> {
  const index = readScenarioIndex(await fetchText(INDEX), INDEX);
  return Promise.all(
    index.map((listedAs) =>
      loadScenario({ listedAs }).then(
        (scenario) => ({ listedAs, name: scenario.name, scenario }),
        (error: unknown) => ({ listedAs, name: `${listedAs}.json`, problem: problemOf(error) }),
      ),
    ),
  );
}
