// What the first move can do without.
import { lazy } from 'solid-js';
import { onNeed } from '../ui/on-need';

export const Confetti = lazy(async () => ({ default: (await import('../ui/Confetti')).Confetti }));
export const HowToPlay = lazy(async () => ({ default: (await import('./HowToPlay')).HowToPlay }));
export const Themes = onNeed(async () => ({ default: (await import('./content/Themes')).Themes }));
