import { fromPromise } from 'xstate';
import { scenariosMachine } from '../../../machines/islands';
import type { Listing } from '../../../machines/islands';
import type { Problem } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import { listScenarios } from './load-scenario';

export interface ScenarioList {
  readonly listings: readonly Listing[];
  /** Why there are no listings. */
  readonly problem: Problem | null;
  readonly retry: () => void;
}

export function createScenarioList(): ScenarioList {
  const { snapshot, send } = useFlow(
    scenariosMachine.provide({ actors: { listScenarios: fromPromise(listScenarios) } }),
  );
  return {
    get listings() {
      return snapshot().context.listings;
    },
    get problem() {
      return snapshot().context.problem;
    },
    retry: () => send({ type: 'RETRY' }),
  };
}
