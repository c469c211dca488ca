import { dequal } from 'dequal';
import { assign, fromPromise, setup } from 'xstate';
import { errorOf, outputOf, problemOf } from '../../kit';
import type { Problem } from '../../kit';
import type { Scenario } from '../content/scenario';

/** A scenario, and its name in the index unless it is a user's own file. */
export interface ScenarioOption {
  readonly scenario: Scenario;
  readonly listedAs: string | null;
}

/** A shipped scenario is known by its name in the index, and a generated one has many maps. */
export function isSameScenario(one: ScenarioOption, other: ScenarioOption): boolean {
  if (one.listedAs !== null || other.listedAs !== null) {
    return one.listedAs === other.listedAs;
  }
  const essenceOf = ({ scenario }: ScenarioOption): unknown =>
    scenario.generate ? [scenario.id, scenario.name, scenario.targetScore] : scenario;
  return dequal(essenceOf(one), essenceOf(other));
}

/** One line of the index, or a user's own file. A scenario that cannot be read is listed with its problem. */
export interface Listing {
  readonly listedAs: string | null;
  /** The id under which the device keeps a user's own. */
  readonly storedAs?: string;
  readonly name: string;
  readonly scenario?: Scenario;
  readonly problem?: Problem;
}

export interface ScenariosContext {
  readonly listings: readonly Listing[];
  /** Why the index could not be read. */
  readonly problem: Problem | null;
}

/** The scenario that is then chosen, or a user's own file, is loaded by the lobby's chart. */
export const scenariosMachine = setup({
  types: { context: {} as ScenariosContext, events: {} as { type: 'RETRY' | 'FILES_CHANGED' } },
  actors: { listScenarios: fromPromise<Listing[]>(() => Promise.resolve([])) },
  guards: {
    hasUnreadFile: (_, listings: Listing[]) => listings.some(({ problem }) => problem),
  },
  actions: {
    keepListings: assign((_, listings: Listing[]) => ({ listings })),
    keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
    forgetProblem: assign({ problem: null }),
  },
}).createMachine({
  id: 'islands-scenarios',
  description: 'Fetches the scenarios that there are to choose from.',
  context: { listings: [], problem: null },
  initial: 'loading',
  on: { FILES_CHANGED: '.loading' },
  states: {
    loading: {
      description: 'The index is fetched, and each file that it names. The device adds its own.',
      invoke: {
        id: 'list',
        src: 'listScenarios',
        onDone: [
          {
            guard: { type: 'hasUnreadFile', params: outputOf },
            target: 'incomplete',
            actions: { type: 'keepListings', params: outputOf },
          },
          { target: 'listed', actions: { type: 'keepListings', params: outputOf } },
        ],
        onError: { target: 'failed', actions: { type: 'keepProblem', params: errorOf } },
      },
    },
    listed: { description: 'Every scenario can be chosen.' },
    incomplete: {
      description: 'Some files cannot be read. The others can be chosen.',
      on: { RETRY: 'loading' },
    },
    failed: {
      description: 'The index cannot be read. The board on the screen is not affected.',
      exit: 'forgetProblem',
      on: { RETRY: 'loading' },
    },
  },
});
