import { dealShow, describeSkipped, readPuzzles, wheelGame } from '../../machines/wheel';
import type { PuzzleList, WheelTypes } from '../../machines/wheel';
import { fetchText } from '../app/content-files';
import type { GameModule } from '../app/game-module';
import { notifyOfWarnings } from '../app/notices';
import { startBots } from './bots';
import { choiceOf, lastChoice } from './choice';
import type { WheelChoice } from './choice';
import { openHistory } from './history';
import { HowToPlay } from './HowToPlay';
import { WheelScreen } from './WheelScreen';

const PUZZLE_FILE = 'puzzles/puzzles.json';

export const wheelModule: GameModule<WheelTypes, WheelChoice, PuzzleList> = {
  game: wheelGame,
  defaultChoice: lastChoice,
  choiceOf,
  async load() {
    const list = readPuzzles(await fetchText(PUZZLE_FILE), PUZZLE_FILE);
    notifyOfWarnings(`Skipped in ${PUZZLE_FILE}`, list.skipped.map(describeSkipped));
    return list;
  },
  deal({ puzzles }, { seats, format, bonusSeconds }, { seed, isFixed }) {
    const plan = { puzzles, seats, format, bonusSeconds, seed };
    if (isFixed) {
      return dealShow(plan);
    }
    const wasShown = openHistory(PUZZLE_FILE, puzzles);
    return { ...dealShow({ ...plan, wasShown }), historyKey: PUZZLE_FILE };
  },
  startBots,
  Screen: WheelScreen,
  HowToPlay,
};
