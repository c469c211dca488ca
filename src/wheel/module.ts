import { dealShow, wheelGame } from '../../machines/wheel';
import type { WheelTypes } from '../../machines/wheel';
import type { GameModule } from '../app/hosting/game-module';
import { startBots } from './bots';
import { choiceOf, lastChoice } from './choice';
import type { WheelChoice } from './choice';
import { historyKeyOf, openHistory } from './history';
import { HowToPlay } from './HowToPlay';
import { loadList } from './lists/load-list';
import type { PlayableList } from './lists/load-list';
import { WheelScreen } from './WheelScreen';

export const wheelModule: GameModule<WheelTypes, WheelChoice, PlayableList> = {
  game: wheelGame,
  defaultChoice: lastChoice,
  choiceOf,
  load: ({ listId }) => loadList(listId),
  deal({ id, puzzles, order }, { seats, format, bonusSeconds }, { seed, isFixed }) {
    const plan = { puzzles, order, seats, format, bonusSeconds, seed };
    if (isFixed) {
      return dealShow(plan);
    }
    const historyKey = historyKeyOf(id);
    return {
      ...dealShow({ ...plan, wasShown: openHistory(historyKey, puzzles, order) }),
      historyKey,
    };
  },
  startBots,
  Screen: WheelScreen,
  HowToPlay,
};
