// What the first move can do without.
import { lazy } from 'solid-js';
import { onNeed } from '../ui/on-need';

export const Confetti = lazy(async () => ({ default: (await import('../ui/Confetti')).Confetti }));
export const HowToPlay = lazy(async () => ({ default: (await import('./HowToPlay')).HowToPlay }));
export const Themes = onNeed(async () => ({ default: (await import('./content/Themes')).Themes }));
export const BotDialog = onNeed(async () => ({
  default: (await import('./setup/BotDialog')).BotDialog,
}));
export const WinDialog = lazy(async () => ({
  default: (await import('./play/WinDialog')).WinDialog,
}));

// What a game of pictures and names can do without.
export const PairPanel = lazy(async () => ({
  default: (await import('./play/PairPanel')).PairPanel,
}));
