import { dequal } from 'dequal';
import { readScenario } from '../../../machines/islands';
import type { Listing, Scenario } from '../../../machines/islands';
import { problemOf } from '../../../machines/kit';
import { collection } from '../../app/storage/collection';
import { beginEdits, nextEdit } from '../../app/storage/edits';
import { reportFailure } from '../../app/storage/failure';

const scenarios = collection<Scenario>('scenarios');

let shared: Scenario | undefined;

/** Lists a scenario from a link, until the page is closed. It is not stored. */
export function holdShared(scenario: Scenario): void {
  shared = scenario;
}

/** A file that has been edited since it was last opened is kept beside its earlier self. */
export async function storeScenario(scenario: Scenario): Promise<void> {
  await scenarios.add(scenario.id, scenario);
}

/** Gives the id that it is stored under. An earlier self that has changed elsewhere is kept too. */
export async function replaceScenario(
  storedAs: string | null,
  earlier: Scenario,
  scenario: Scenario,
): Promise<string> {
  const stored = storedAs === null ? undefined : await scenarios.read(storedAs);
  return stored && dequal(stored.value, earlier)
    ? scenarios.write(nextEdit(beginEdits(stored.id, stored.revision)), scenario)
    : scenarios.add(scenario.id, scenario);
}

export const keepScenario = (scenario: Scenario): Promise<void> =>
  storeScenario(scenario).catch(reportFailure);

export const isScenarioKept = async (scenario: Scenario): Promise<boolean> =>
  (await scenarios.readAll()).some(({ value }) => dequal(value, scenario));

export const removeScenario = (id: string): Promise<void> =>
  scenarios.remove(id).catch(reportFailure);

export async function listOwnScenarios(): Promise<Listing[]> {
  const stored = (await scenarios.readAll().catch(reportFailure)) ?? [];
  const own = stored.map(({ id, value }, place): Listing => {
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
  return shared && !own.some(({ scenario }) => dequal(scenario, shared))
    ? [...own, { listedAs: null, scenario: shared, name: `${shared.name} (shared)` }]
    : own;
}
