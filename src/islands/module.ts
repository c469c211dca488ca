import { dealPlay, dealSetup, islandsGame } from '../../machines/islands';
import type { IslandsPlan, IslandsTypes, Scenario } from '../../machines/islands';
import type { GameModule, NewGameQuestion } from '../app/hosting/game-module';
import { createWorkerBots } from '../app/hosting/worker-bots';
import { HowToPlay } from './HowToPlay';
import { Screen } from './Screen';
import { loadScenario } from './content/load-scenario';
import { choiceOf, keeping, withKeptTiles } from './setup/choice';
import type { Choice } from './setup/choice';
import { startWorker } from './bots/start-worker';

const CLEAR_THE_TABLE: NewGameQuestion = {
  title: 'Clear the table?',
  confirmLabel: 'Deal a new board',
};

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
  loadSharing: () => import('./content/sharing'),
  async planRoom({ source, layout, party }) {
    const plan: IslandsPlan = {
      scenario: await loadScenario(source),
      listedAs: 'listedAs' in source ? source.listedAs : null,
      layout,
      bots: party?.seats.map(({ bot = 'normal' }) => bot) ?? [],
      house: party?.house ?? {},
    };
    return { plan };
  },
  describe: ({ mode, setup }) => `${setup.scenario.name}${mode === 'table' ? ' · Table' : ''}`,
  newGameQuestion: ({ mode }) => (mode === 'table' ? CLEAR_THE_TABLE : undefined),
  startBots: () => createWorkerBots(startWorker),
  Screen,
  HowToPlay,
};
