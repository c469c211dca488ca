import { MEGABYTE, playOut } from '../../../machines/kit';
import type { BotRequest } from '../../../machines/kit';
import {
  BONUS_SECONDS,
  chooseMove,
  dealShow,
  DIFFICULTIES,
  FORMATS,
  MAX_SEATS,
  PERSONALITIES,
  profileOf,
  readPuzzles,
  roundIn,
  standingsOf,
  wheelGame,
} from '../../../machines/wheel';
import type { BotView, RoundMove, Seat, WheelPlan } from '../../../machines/wheel';
import { contentPath, readText } from '../files';
import { loadWordModel } from '../word-model';
import { checkSeatCount, MOST_TURNS, oneOf } from './simulation';
import type { PlayGame, Simulation } from './simulation';

function seatOf(player: string, place: number): Seat {
  player
    .split(/[:-]/)
    .forEach((word) => oneOf([...DIFFICULTIES, ...PERSONALITIES], word, 'wheel bot'));
  return { name: `${player} ${place + 1}`, bot: profileOf(player) };
}

export const wheelSimulation: Simulation = {
  defaultPlayers: async () => ['easy', 'normal', 'hard'],
  async prepare({ players, format: formatName = 'plain' }) {
    checkSeatCount(players, 1, MAX_SEATS);
    const format = oneOf(FORMATS, formatName, 'format');
    const file = contentPath('puzzles/puzzles.json');
    const { puzzles, alphabet } = readPuzzles(await readText(file, 20 * MEGABYTE), file);
    const model = loadWordModel();
    const bots = {
      choose: ({ view, moves, seed }: BotRequest<BotView, RoundMove>): RoundMove =>
        chooseMove(view, moves, seed, model),
    };

    const play: PlayGame = (seats, seed) => {
      const setup = dealShow({ puzzles, alphabet, seats: seats.map(seatOf), seed, format });
      const match = playOut(wheelGame, setup, seed, bots, {
        isCutOff: (snapshot) =>
          roundIn(snapshot).log.filter(({ type }) => type === 'turnPassed').length > MOST_TURNS,
      });
      const leaders = standingsOf(match.snapshot().context).filter(({ place }) => place === 1);
      return {
        record: match.record(),
        isFinished: wheelGame.isFinished(match.snapshot()),
        winners: leaders.map(({ seat }) => seat),
      };
    };
    const plan: WheelPlan = {
      puzzles: [...puzzles],
      shown: [],
      alphabet,
      order: 'shuffled',
      format,
      bonusSeconds: BONUS_SECONDS,
      seats: players.map(seatOf),
      difficulty: 'normal',
    };
    return { play, plan };
  },
};
