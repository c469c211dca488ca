import { readScenario } from '../../../machines/islands';
import type { Listing, Scenario } from '../../../machines/islands';
import { problemOf } from '../../../machines/kit';
import { collection } from '../../app/storage/collection';
import { reportFailure } from '../../app/storage/failure';

const scenarios = collection<Scenario>('scenarios');

/** A file that has been edited since it was last opened is kept beside its earlier self. */
export async function keepScenario(scenario: Scenario): Promise<void> {
  await scenarios.add(scenario.id, scenario).catch(reportFailure);
}

export const removeScenario = (id: string): Promise<void> =>
  scenarios.remove(id).catch(reportFailure);

export async function listOwnScenarios(): Promise<Listing[]> {
  const stored = (await scenarios.readAll().catch(reportFailure)) ?? [];
  return stored.map(({ id, value }, place) => {
    const namesakes = stored
      .slice(0, place)
      .filter((other) => other.value.name === value.name).length;
    const listing = {
      listedAs: null,
      storedAs: id,
      name: `${value.name} (your file${namesakes ? ` ${namesakes + 1}` : ''})`,
    };
    try {
      return { ...listing, scenario: readScenario(JSON.stringify(value), value.name) };
    } catch (error) {
      return { ...listing, problem: problemOf(error) };
    }
  });
}
