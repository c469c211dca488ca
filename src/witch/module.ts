import { dealFromFolder, DEFAULT_THEME, readTheme, witch } from '../../machines/witch';
import type { Theme, WitchTypes } from '../../machines/witch';
import type { GameModule } from '../app/hosting/game-module';
import { notifyOfWarnings } from '../app/messages/notices';
import { choiceOf } from './setup/choice';
import type { Choice } from './setup/choice';
import { HowToPlay } from './on-need';
import { Screen } from './Screen';
import { lookOf, themeFolder } from './content/theme-files';

export const witchModule: GameModule<WitchTypes, Choice, Theme> = {
  game: witch,
  presetKey: 'theme',
  defaultChoice: (theme = DEFAULT_THEME) => ({ theme, players: 1 }),
  choiceOf,
  load: (choice) => readTheme(themeFolder(choice.theme)),
  async deal(theme, choice, { seed }) {
    const { setup, warnings } = await dealFromFolder(
      theme,
      themeFolder(choice.theme),
      choice,
      seed,
    );
    notifyOfWarnings('In this theme', warnings);
    return setup;
  },
  startBots: () => ({
    choose: async (request) => (await import('./setup/bot')).chooseMove(request),
    stop: () => undefined,
  }),
  loadSharing: () => import('./content/sharing'),
  planRoom: async (choice) => (await import('./setup/room-plan')).planRoom(choice),
  describe: ({ theme, level }) =>
    `${theme.title} · ${theme.levels.find(({ id }) => id === level)?.label ?? level}`,
  titleOf: ({ theme }) => (lookOf(theme) === 'witches' ? undefined : 'Memory game'),
  Screen,
  HowToPlay,
};
