import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import { isSameScenario, scenariosMachine } from '../../../machines/islands';
import type { Listing, ScenarioOption } from '../../../machines/islands';
import type { Problem } from '../../../machines/kit';
import { onChange } from '../../app/hosting/changes';
import { useFlow } from '../../app/hosting/flows';
import { listScenarios } from './load-scenario';
import { removeScenario } from './own-scenarios';

export interface ScenarioList {
  /** The scenario on the screen is always among them. */
  readonly listings: readonly Listing[];
  readonly current: Listing;
  /** Why the shipped ones are not listed. */
  readonly problem: Problem | null;
  readonly retry: () => void;
  readonly remove: (storedAs: string) => void;
}

export function createScenarioList(onScreen: Accessor<ScenarioOption>): ScenarioList {
  const { snapshot, send } = useFlow(
    scenariosMachine.provide({ actors: { listScenarios: fromPromise(listScenarios) } }),
  );
  const listAgain = (): void => send({ type: 'FILES_CHANGED' });
  const findCurrent = (): Listing | undefined =>
    snapshot().context.listings.find(({ listedAs, scenario }) =>
      scenario
        ? isSameScenario({ listedAs, scenario }, onScreen())
        : listedAs !== null && listedAs === onScreen().listedAs,
    );
  // A file that has just been opened has also been stored.
  onChange(
    () => onScreen().scenario,
    () => findCurrent() ?? listAgain(),
  );

  function unlisted(): Listing {
    const { listedAs, scenario } = onScreen();
    return {
      listedAs,
      scenario,
      name: listedAs === null ? `${scenario.name} (your file)` : scenario.name,
    };
  }

  return {
    get listings() {
      const { listings } = snapshot().context;
      return findCurrent() ? listings : [...listings, unlisted()];
    },
    get current() {
      return findCurrent() ?? unlisted();
    },
    get problem() {
      return snapshot().context.problem;
    },
    retry: () => send({ type: 'RETRY' }),
    remove: (storedAs) => void removeScenario(storedAs).then(listAgain),
  };
}

/** Tells the listings apart in a dropdown. A shipped scenario's is its name in the index. */
export const keyOf = ({ listedAs, storedAs, name }: Listing): string =>
  listedAs ?? `file ${storedAs ?? name}`;
