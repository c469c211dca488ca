import { dealShow, inWords, puzzleShownBy, wheelGame } from '../../machines/wheel';
import type { WheelTypes } from '../../machines/wheel';
import type { GameModule } from '../app/hosting/game-module';
import { startBots } from './bots/start-bots';
import { choiceOf, lastChoice } from './setup/choice';
import type { WheelChoice } from './setup/choice';
import { historyKeyOf, noteShown, wasShownIn } from './content/history';
import { HowToPlay } from './HowToPlay';
import { loadList } from './content/load-list';
import type { PlayableList } from './content/load-list';
import { Screen } from './Screen';

export const wheelModule: GameModule<WheelTypes, WheelChoice, PlayableList> = {
  game: wheelGame,
  defaultChoice: lastChoice,
  choiceOf,
  load: ({ listId }) => loadList(listId),
  deal(
    { id, puzzles, alphabet, order },
    { seats, format, house, bonusSeconds },
    { seed, isFixed },
  ) {
    const plan = { puzzles, alphabet, order, seats, format, house, bonusSeconds, seed };
    if (isFixed) {
      return dealShow(plan);
    }
    const historyKey = historyKeyOf(id);
    return {
      ...dealShow({ ...plan, wasShown: wasShownIn(historyKey) }),
      historyKey,
    };
  },
  onCue(cue, setup) {
    const puzzle = puzzleShownBy(cue, setup);
    if (puzzle && setup.historyKey !== undefined) {
      noteShown(setup.historyKey, puzzle, setup.unplayedLeft !== undefined);
    }
  },
  loadSharing: () => import('./content/sharing'),
  firstMove: { type: 'START' },
  planRoom: async (choice) => (await import('./setup/room-plan')).planRoom(choice),
  onHosted({ historyKey, unplayedLeft, rounds, fullShow, spares = [] }) {
    const played = [...(fullShow?.tossUps ?? []), ...rounds].map(({ puzzle }) => puzzle);
    [...played, ...spares].forEach(
      (puzzle) => historyKey && noteShown(historyKey, puzzle, unplayedLeft !== undefined),
    );
  },
  describe: ({ plan }) => (plan.format === 'plain' ? 'Plain game' : 'Full show'),
  scoreTexts: ({ plan: { unit } }, scores) =>
    unit === 'points' ? scores.map((score) => inWords(score, unit)) : undefined,
  startBots,
  Screen,
  HowToPlay,
};
