import { dequal } from 'dequal';
import { readScenario } from '../../../machines/islands';
import type { Shared } from '../../app/hosting/game-module';
import type { Choice } from '../setup/choice';
import { holdShared, isScenarioKept, storeScenario } from './own-scenarios';

export function openShared(content: unknown): Shared<Choice> {
  const scenario = readScenario(JSON.stringify(content), 'The shared scenario');
  const source = { scenario };
  holdShared(scenario);
  return {
    name: scenario.name,
    // Another scenario's layout and party may not suit this one.
    choose: (choice) =>
      dequal(choice.source, source) ? choice : { source, layout: 'fixed', party: 'group' },
    isKept: () => isScenarioKept(scenario),
    keep: () => storeScenario(scenario),
  };
}
