import type { Game, GameTypes } from './game';
import type { Picture } from './picture';
import type { MatchRecord } from './record';
import { replay } from './replay';

/** How long a frame is held where the game waited for a move. Nobody wants to watch the thinking. */
const BEAT = 900;

/** A record, replayed once into all that it showed, so that watching it is a look-up. */
export interface Film<Context = unknown> {
  readonly frames: readonly Picture<Context>[];
  /** For each frame, in milliseconds. */
  readonly holds: readonly number[];
  readonly moveCount: number;
}

export function filmOf<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord<Types>,
): Film<Types['context']> {
  const run = replay(game, record, { finalPauses: Infinity });
  const frames = run.log.map(({ picture }) => picture);
  run.stop();
  return {
    frames,
    holds: frames.map(({ pause, time }) => (pause ? Math.max(0, pause.dueAt - time) : BEAT)),
    moveCount: record.moves.length,
  };
}

/** The frame in which the game has come to rest after so many moves. */
export function frameAfter({ frames }: Film, moves: number): number {
  return Math.max(
    0,
    frames.findLastIndex(({ moveCount }) => moveCount <= moves),
  );
}
