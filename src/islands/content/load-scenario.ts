import { MAX_SCENARIO_BYTES, readScenario, readScenarioIndex } from '../../../machines/islands';
import type { Listing, Scenario } from '../../../machines/islands';
import { ContentError, problemOf } from '../../../machines/kit';
import { fetchText, readPickedText } from '../../app/storage/content-files';
import { keepScenario, listOwnScenarios } from './own-scenarios';

/** A scenario from the index, a file that a user has just picked, or one that they picked before. */
export type ScenarioSource =
  { readonly listedAs: string } | { readonly file: File } | { readonly scenario: Scenario };

const INDEX = 'scenarios/index.json';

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

export async function loadScenario(source: ScenarioSource): Promise<Scenario> {
  if ('scenario' in source) {
    return source.scenario;
  }
  if ('file' in source) {
    const scenario = readScenario(await readOwnFile(source.file), source.file.name);
    await keepScenario(scenario);
    return scenario;
  }
  const address = `scenarios/${source.listedAs}.json`;
  return readScenario(await fetchText(address, address, MAX_SCENARIO_BYTES), address);
}

/** A scenario that cannot be read is still listed, so that choosing it shows what is wrong. */
export async function listScenarios(): Promise<Listing[]> {
  const index = readScenarioIndex(await fetchText(INDEX), INDEX);
  const shipped = await Promise.all(
    index.map((listedAs) =>
      loadScenario({ listedAs }).then(
        (scenario) => ({ listedAs, name: scenario.name, scenario }),
        (error: unknown) => ({ listedAs, name: `${listedAs}.json`, problem: problemOf(error) }),
      ),
    ),
  );
  return [...shipped, ...(await listOwnScenarios())];
}
