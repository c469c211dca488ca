import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { isIn } from '../../machines/kit';
import type { WitchTypes } from '../../machines/witch';
import type { MatchView } from '../app/hosting/match-source';
import { createPauseProgress, createPlayTime } from '../app/hosting/play-time';
import { isMotionReduced } from '../app/settings/settings';

/** How far a swap has run, from 0 to 1. With reduced motion its tiles land at once. */
export function createSwapProgress(view: MatchView<WitchTypes>): Accessor<number> {
  return createPauseProgress(
    view,
    () => isIn(view.snapshot(), 'bomb.swapping') && !isMotionReduced(),
  );
}

/** The seconds left of a peek, while there is one. */
export function createPeekCountdown(view: MatchView<WitchTypes>): Accessor<number | undefined> {
  const isPeeking = (): boolean => isIn(view.snapshot(), 'bonus.peeking');
  const time = createPlayTime(view, isPeeking);
  const seconds = createMemo(() => {
    const { pause } = view.snapshot();
    return isPeeking() && pause ? Math.ceil((pause.dueAt - time()) / 1000) : undefined;
  });
  return seconds;
}
