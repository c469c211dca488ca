import { dealSetup, islandsGame } from '../../machines/islands';
import type { IslandsTypes, Scenario } from '../../machines/islands';
import { hostGame } from '../app/GameHost';
import { HowToPlay } from './HowToPlay';
import { IslandsScreen } from './IslandsScreen';
import { choiceOf, loadScenario } from './setup/choice';
import type { Choice } from './setup/choice';

export default hostGame<IslandsTypes, Choice, Scenario>({
  game: islandsGame,
  defaultChoice: () => ({ source: { listedAs: 'fog-islands-3p' }, layout: 'fixed' }),
  choiceOf,
  load: ({ source }) => loadScenario(source),
  deal: (scenario, { source, layout }, { seed }) =>
    dealSetup(scenario, { seed, layout, listedAs: 'listedAs' in source ? source.listedAs : null }),
  Screen: IslandsScreen,
  HowToPlay,
});
