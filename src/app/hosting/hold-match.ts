import { createEffect, createMemo, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Match } from '../../../machines/kit';

/** Stops a match's clock while something else has the screen. One that was already paused stays so. */
export function useMatchHold(match: Accessor<Match | undefined>, isHeld: Accessor<boolean>): void {
  const held = createMemo(() => (isHeld() ? match() : undefined));
  createEffect(() => {
    const waiting = held();
    if (waiting?.mode() === 'live') {
      waiting.pause();
      onCleanup(waiting.resume);
    }
  });
}
