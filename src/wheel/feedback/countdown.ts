import { createEffect, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { WheelTypes } from '../../../machines/wheel';
import { announce } from '../../app/messages/announce';
import type { Source } from '../../app/hosting/screen';
import { createPlayTime } from '../../app/hosting/play-time';
import { playSound } from '../../app/sound/sound';
import { SOUNDS } from './sounds';

const WARNING_SECONDS = 10;

/** The whole seconds left on the bonus clock, while it runs. The last of them tick, if the game `isPlayed`. */
export function createCountdown(
  source: Source<WheelTypes>,
  isPlayed: Accessor<boolean>,
): Accessor<number | undefined> {
  const deadline = createMemo(() =>
    source.view().question === 'guess' ? source.view().deadline : null,
  );
  const time = createPlayTime(source, () => deadline() !== null);
  const secondsLeft = createMemo(() => {
    const span = deadline();
    return span ? Math.max(0, Math.ceil((span.dueAt - time()) / 1000)) : undefined;
  });

  createEffect(
    on(secondsLeft, (seconds) => {
      if (isPlayed() && source.mode() === 'live' && seconds && seconds <= WARNING_SECONDS) {
        playSound(SOUNDS.tick);
        if (seconds === WARNING_SECONDS) {
          announce(`${seconds} seconds left.`);
        }
      }
    }),
  );
  return secondsLeft;
}
