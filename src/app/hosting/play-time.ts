import { createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { GameTypes } from '../../../machines/kit';
import type { Source } from './screen';

type Timed = Pick<Source<GameTypes>, 'view' | 'mode' | 'now'>;

/**
 * The play time as a signal, for drawing by. It changes with every frame while `isWanted` and the
 * match is live, so an animation that follows it pauses and rewinds with the match.
 */
export function createPlayTime(source: Timed, isWanted: Accessor<boolean>): Accessor<number> {
  const [frame, nextFrame] = createSignal(undefined, { equals: false });
  const isTicking = createMemo(() => source.mode() === 'live' && isWanted());

  createEffect(() => {
    if (isTicking()) {
      let request = requestAnimationFrame(function tick() {
        request = requestAnimationFrame(tick);
        nextFrame();
      });
      onCleanup(() => cancelAnimationFrame(request));
    }
  });

  const time = createMemo(() => {
    frame();
    source.view();
    source.mode();
    return source.now();
  });
  return time;
}

/** How far the present pause has run, from 0 to 1, while `isWanted`. Otherwise it is 1. */
export function createPauseProgress(source: Timed, isWanted: Accessor<boolean>): Accessor<number> {
  const pause = createMemo(() => (isWanted() ? source.view().pause : null));
  const time = createPlayTime(source, () => pause() !== null);
  const progress = createMemo(() => {
    const { startedAt, dueAt } = pause() ?? { startedAt: 0, dueAt: 0 };
    return dueAt > startedAt ? Math.min(1, (time() - startedAt) / (dueAt - startedAt)) : 1;
  });
  return progress;
}
