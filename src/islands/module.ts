import { dealPlay, islandsGame, partyFor } from '../../machines/islands';
import type { IslandsPlan, IslandsTypes, Party, Scenario } from '../../machines/islands';
import type { GameModule, NewGameQuestion } from '../app/hosting/game-module';
import { createWorkerBots } from '../app/hosting/worker-bots';
import { onNeed } from '../ui/on-need';
import { HowToPlay } from './HowToPlay';
import { Screen } from './Screen';
import { loadScenario } from './content/load-scenario';
import { choiceOf, dealBoard, keeping, listedAsOf, withWorld } from './setup/choice';
import type { Choice } from './setup/choice';
import { lastGroup, lastMode } from './setup/group';
import { startWorker } from './bots/start-worker';

const CLEAR_THE_TABLE: NewGameQuestion = {
  title: 'Clear the table?',
  confirmLabel: 'Deal a new board',
};

function partyAt(scenario: Scenario, party: Choice['party'] = 'group'): Party {
  return party === 'group' ? partyFor(scenario, lastGroup()) : party;
}

export const islandsModule: GameModule<IslandsTypes, Choice, Scenario> = {
  game: islandsGame,
  defaultChoice: () => ({
    source: { listedAs: 'fog-islands-3p' },
    layout: 'fixed',
    ...(lastMode() === 'play' && { party: 'group' }),
  }),
  // A reload deals an unplayed match again from its seed, which did not shuffle a board that was kept.
  choiceOf: (setup) => ({ ...choiceOf(setup), ...keeping(setup) }),
  load: ({ source }) => loadScenario(source),
  deal(scenario, choice, { seed }) {
    const table = dealBoard(scenario, choice, seed);
    return choice.party ? dealPlay(table, partyAt(scenario, choice.party), seed) : table;
  },
  loadSharing: () => import('./content/sharing'),
  async planRoom({ source, layout, world, party }) {
    const scenario = await loadScenario(source);
    const { seats, house } = partyAt(scenario, party);
    const plan: IslandsPlan = {
      scenario: withWorld(scenario, world),
      listedAs: listedAsOf(source),
      layout,
      bots: seats.map(({ bot = 'normal' }) => bot),
      house,
    };
    return { plan };
  },
  describe: ({ mode, setup }) => `${setup.scenario.name}${mode === 'table' ? ' · Table' : ''}`,
  newGameQuestion: ({ mode }) => (mode === 'table' ? CLEAR_THE_TABLE : undefined),
  startBots: () => createWorkerBots(startWorker),
  Screen,
  Review: onNeed(() => import('./review/Review')),
  HowToPlay,
};
