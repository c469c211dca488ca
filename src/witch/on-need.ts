// What the first move can do without.
import { lazy } from 'solid-js';

export const WinDialog = lazy(async () => ({ default: (await import('./WinDialog')).WinDialog }));
export const Confetti = lazy(async () => ({ default: (await import('../ui/Confetti')).Confetti }));
export const HowToPlay = lazy(async () => ({ default: (await import('./HowToPlay')).HowToPlay }));
export const Themes = lazy(async () => ({ default: (await import('./themes/Themes')).Themes }));
