import { deal, DEFAULT_THEME, readTheme, witch } from '../../machines/witch';
import type { Theme, WitchTypes } from '../../machines/witch';
import type { GameModule } from '../app/game-module';
import { choiceOf } from './choice';
import type { Choice } from './choice';
import { HowToPlay } from './HowToPlay';
import { Screen } from './Screen';
import { themeFolder } from './theme-files';

export const witchModule: GameModule<WitchTypes, Choice, Theme> = {
  game: witch,
  defaultChoice: () => ({ theme: DEFAULT_THEME, players: 1 }),
  choiceOf,
  async load(choice) {
    const theme = await readTheme(themeFolder(choice.theme));
    theme.warnings.forEach((warning) => console.warn(warning));
    return theme;
  },
  deal: (theme, choice, { seed }) => deal(theme, choice, seed),
  Screen,
  HowToPlay,
};
