import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { WitchTypes } from '../../../machines/witch';
import { createPauseProgress, createPlayTime } from '../../app/hosting/play-time';
import type { Source } from '../../app/hosting/screen';
import { isMotionReduced } from '../../app/settings/settings';

/** How far a swap has run, from 0 to 1. With reduced motion its tiles land at once. */
export function createSwapProgress(source: Source<WitchTypes>): Accessor<number> {
  return createPauseProgress(
    source,
    () => source.view().phase === 'bomb.swapping' && !isMotionReduced(),
  );
}

/** The seconds left of a peek, while there is one. */
export function createPeekCountdown(source: Source<WitchTypes>): Accessor<number | undefined> {
  const isPeeking = (): boolean => source.view().phase === 'bonus.peeking';
  const time = createPlayTime(source, isPeeking);
  const seconds = createMemo(() => {
    const { pause } = source.view();
    return isPeeking() && pause ? Math.ceil((pause.dueAt - time()) / 1000) : undefined;
  });
  return seconds;
}
