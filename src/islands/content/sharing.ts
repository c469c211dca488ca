import { isSameScenario, readScenario } from '../../../machines/islands';
import type { Shared } from '../../app/hosting/game-module';
import type { Choice } from '../setup/choice';
import { holdShared, isScenarioKept, storeScenario } from './own-scenarios';

export function openShared(content: unknown): Shared<Choice> {
  const scenario = readScenario(JSON.stringify(content), 'The shared scenario');
  const source = { scenario };
  const layout = scenario.generate ? 'shuffled' : 'fixed';
  const isChosen = ({ source: chosen }: Choice): boolean =>
    'scenario' in chosen &&
    isSameScenario({ ...chosen, listedAs: null }, { scenario, listedAs: null });
  holdShared(scenario);
  return {
    name: scenario.name,
    // Another scenario's layout and party may not suit this one.
    choose: (choice) => (isChosen(choice) ? choice : { source, layout, party: 'group' }),
    isKept: () => isScenarioKept(scenario),
    keep: () => storeScenario(scenario),
  };
}
