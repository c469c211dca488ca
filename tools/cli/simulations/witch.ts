import { playOut } from '../../../machines/kit';
import {
  createStandIn,
  deal,
  DEFAULT_THEME,
  MAX_PLAYERS,
  planOf,
  readTheme,
  winners,
  witch,
} from '../../../machines/witch';
import { folderOnDisk } from '../check-theme';
import { contentPath } from '../files';
import { checkSeatCount, MOST_TURNS, oneOf } from './simulation';
import type { PlayGame, Simulation } from './simulation';

export const witchSimulation: Simulation = {
  defaultPlayers: async () => ['stand-in'],
  async prepare({ players, format }) {
    checkSeatCount(players, 1, MAX_PLAYERS);
    players.forEach((player) => oneOf(['stand-in'], player, 'witch player'));
    const folder = folderOnDisk(contentPath(`themes/${DEFAULT_THEME}`));
    const theme = await readTheme(folder);
    const level = oneOf(
      theme.levels.map(({ id }) => id),
      format ?? theme.defaultLevel,
      'format',
    );

    const play: PlayGame = (seats, seed) => {
      const { watch, choose } = createStandIn(seed);
      const match = playOut(
        witch,
        deal(theme, { level, players: seats.length }, seed),
        seed,
        undefined,
        {
          standIn: choose,
          onView: watch,
          isCutOff: ({ context }) => context.attempts > MOST_TURNS,
        },
      );
      const snapshot = match.snapshot();
      return {
        record: match.record(),
        isFinished: witch.isFinished(snapshot),
        winners: winners(witch.scores(snapshot)),
      };
    };
    const plan = await planOf(theme, folder, { level, players: players.length });
    return { play, plan };
  },
};
