import { dealPlay, dealSetup, islandsGame } from '../../machines/islands';
import type { IslandsTypes, Scenario } from '../../machines/islands';
import type { GameModule } from '../app/hosting/game-module';
import { createWorkerBots } from '../app/hosting/worker-bots';
import { HowToPlay } from './HowToPlay';
import { IslandsScreen } from './IslandsScreen';
import { choiceOf, keeping, loadScenario, withKeptTiles } from './setup/choice';
import type { Choice } from './setup/choice';
import { startWorker } from './start-worker';

export const islandsModule: GameModule<IslandsTypes, Choice, Scenario> = {
  game: islandsGame,
  defaultChoice: () => ({ source: { listedAs: 'fog-islands-3p' }, layout: 'fixed' }),
  // A reload deals an unplayed match again from its seed, which did not shuffle a board that was kept.
  choiceOf: (setup) => ({ ...choiceOf(setup), ...keeping(setup) }),
  load: ({ source }) => loadScenario(source),
  deal(scenario, choice, { seed }) {
    const { source, layout, party } = choice;
    const listedAs = 'listedAs' in source ? source.listedAs : null;
    const table = withKeptTiles(dealSetup(scenario, { seed, layout, listedAs }), choice);
    return party ? dealPlay(table, party, seed) : table;
  },
  startBots: () => createWorkerBots(startWorker),
  Screen: IslandsScreen,
  HowToPlay,
};
