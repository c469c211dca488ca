import { createSignal } from 'solid-js';
import type { WitchView } from '../../../machines/witch';

/** What the screen is showing, for How to play, which the shell opens outside it. */
export const [shownTheme, setShownTheme] = createSignal<Pick<WitchView, 'theme' | 'hasNaming'>>();
