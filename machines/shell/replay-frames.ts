import type { Game, GameTypes, LogEntry, MatchRecord } from '../kit';
import { replay } from '../kit';

/** How long a frame is held where the game waited for a move. Nobody wants to watch the thinking. */
const BEAT = 900;

/** A record, replayed once into its log. Each entry is a frame. */
export interface ReplayFrames<Context = unknown> {
  readonly frames: readonly LogEntry<Context>[];
  /** For each frame, in milliseconds. */
  readonly holds: readonly number[];
  readonly moveCount: number;
}

export function framesOf<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord<Types>,
): ReplayFrames<Types['context']> {
  const run = replay(game, record, { finalPauses: Infinity });
  run.stop();
  return {
    frames: run.log,
    holds: run.log.map(({ progress: { pause, time } }) =>
      pause ? Math.max(0, pause.dueAt - time) : BEAT,
    ),
    moveCount: record.moves.length,
  };
}

/** The frame in which the game has come to rest after so many moves. */
export function frameAfter({ frames }: ReplayFrames, moves: number): number {
  return Math.max(
    0,
    frames.findLastIndex(({ progress }) => progress.moveCount <= moves),
  );
}
