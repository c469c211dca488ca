import { createComputed, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { SnapshotFrom } from 'xstate';
import type { Game, GameTypes } from '../../../machines/kit';
import { openSeatOf } from '../../../machines/shell';
import type { playbackMachine, ReplayFrames } from '../../../machines/shell';
import type { Source } from '../hosting/screen';

/** A replay as a screen's source. It has no cues and no controls, so it saves, scores and sounds nothing. */
export function connectReplay<Types extends GameTypes>(
  game: Game<Types>,
  { frames, holds }: ReplayFrames<Types['context']>,
  playback: Accessor<SnapshotFrom<typeof playbackMachine>>,
): Source<Types> {
  const frame = createMemo(() => playback().context.frame);
  const isPlaying = createMemo(() => playback().matches('playing'));
  const view = createMemo(() => {
    const shown = frames[frame()]?.snapshot;
    if (!shown) {
      throw new RangeError(`The replay has no frame ${frame()}.`);
    }
    return game.viewFor(shown, openSeatOf(game.viewFor(shown, null)));
  });
  let shownSince = 0;
  createComputed(on([frame, isPlaying], () => (shownSince = performance.now())));

  return {
    view,
    mode: () => (isPlaying() ? 'live' : 'paused'),
    openCount: () => 0,
    coveredFor: () => null,
    showHand: () => undefined,
    now() {
      const held = isPlaying() ? (performance.now() - shownSince) * playback().context.speed : 0;
      return view().time + Math.min(held, holds[frame()] ?? 0);
    },
    onCue: () => undefined,
  };
}
