import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Match } from '../../../machines/kit';

/** After this long with no input and nothing happening, the rest of the wait is not play. */
const LONGEST_THOUGHT = 60_000;
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'click'];

/** Whether the player has left: for another tab, or by not touching a game that waits for them. */
export function createAbsence(match: Match): Accessor<boolean> {
  const [isHidden, setHidden] = createSignal(document.hidden);
  const [isIdle, setIdle] = createSignal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function noteLife(): void {
    setIdle(false);
    clearTimeout(timer);
    timer = setTimeout(() => setIdle(!match.canStep()), LONGEST_THOUGHT);
  }
  noteLife();

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  INPUTS.forEach((type) => addEventListener(type, noteLife, options));
  document.addEventListener('visibilitychange', () => setHidden(document.hidden), options);
  const unsubscribe = match.subscribe({ onEntry: noteLife, onOpen: noteLife });
  onCleanup(() => {
    listening.abort();
    unsubscribe();
    clearTimeout(timer);
  });
  const isAway = (): boolean => isHidden() || isIdle();
  return isAway;
}
