import { createComputed, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { SnapshotFrom } from 'xstate';
import type { Film, Game, GameTypes, playbackMachine } from '../../../machines/kit';
import type { MatchView } from '../match-view';

export const NO_MOVES = 'This is a replay. Close it to play.';

/** A film, as a game's screen wants a match. It has no cues, so it sets no score and makes no sound. */
export function connectFilm<Types extends GameTypes>(
  game: Game<Types>,
  { frames, holds }: Film<Types['context']>,
  playback: Accessor<SnapshotFrom<typeof playbackMachine>>,
  onRefused: () => void,
): MatchView<Types> {
  const frame = createMemo(() => playback().context.frame);
  const isPlaying = createMemo(() => playback().matches('playing'));
  const picture = createMemo(() => {
    const shown = frames[frame()];
    if (!shown) {
      throw new RangeError(`The replay has no frame ${frame()}.`);
    }
    return shown;
  });
  const whyRefused = (move: Types['move']): string | undefined =>
    game.whyRefused(picture(), move, 'player');
  const legalMoves = createMemo(() =>
    game.legalMoves(picture()).filter((move) => whyRefused(move) === undefined),
  );
  let shownSince = 0;
  createComputed(on([frame, isPlaying], () => (shownSince = performance.now())));

  return {
    isReplay: true,
    picture,
    mode: () => (isPlaying() ? 'live' : 'paused'),
    legalMoves,
    canUndo: () => false,
    whyRefused,
    send() {
      onRefused();
      return { accepted: false, reason: NO_MOVES };
    },
    skipPause: () => undefined,
    undo: () => undefined,
    now() {
      const held = isPlaying() ? (performance.now() - shownSince) * playback().context.speed : 0;
      return picture().time + Math.min(held, holds[frame()] ?? 0);
    },
    onCue: () => undefined,
  };
}
