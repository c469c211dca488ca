import type { Clock } from './clock';
import type { Game, GameTypes } from './game';
import { ContentError, messageOf } from './reading';
import type { MatchRecord } from './record';
import { refusalText } from './refusal';
import { startRun } from './run';
import type { Run, Environment } from './run';
import type { Snapshot } from './snapshot';

/** More pauses in a row than this means that a chart loops on `after`, which a replay cannot pass. */
const MAX_CHAINED_PAUSES = 1000;

export interface ReplayOptions extends Environment {
  /** What to call the record in an error. */
  readonly file?: string;
  /** How many pauses to end after the last move. By default, those due by the record's play time. */
  readonly finalPauses?: number;
  /** Hears how the game stands as each move is about to be made. */
  readonly beforeMove?: (snapshot: Snapshot, index: number) => void;
}

/** Ends pauses in order while `wanted` says so, with time going no further than `until`. */
function endPauses(
  clock: Clock,
  until: number,
  wanted: (dueAt: number, ended: number) => boolean,
): void {
  for (let ended = 0; ended < MAX_CHAINED_PAUSES; ended += 1) {
    const pause = clock.next('pause');
    if (!pause || !wanted(pause.dueAt, ended)) {
      clock.jumpTo(until);
      return;
    }
    clock.jumpTo(Math.min(pause.dueAt, until));
    clock.fire(pause);
  }
  throw new Error('the chart pauses for ever');
}

/**
 * Plays a record into a new run, and leaves its clock held.
 *
 * Every pause is ended before the next move. That is sound because a game is the same whether a
 * pause runs out or is cut short. Timers that make moves never fire here: their moves are recorded.
 */
export function replay<Types extends GameTypes>(
  game: Game<Types>,
  record: MatchRecord<Types>,
  { file = 'record', finalPauses, beforeMove, ...environment }: ReplayOptions = {},
): Run<Types> {
  let place = 'setup';
  try {
    const run = startRun(game, record, environment);
    for (const [index, { at, by, seat, move }] of record.moves.entries()) {
      place = `moves[${index}]`;
      endPauses(run.clock, at, () => true);
      beforeMove?.(run.snapshot(), index);
      const verdict = run.play({ move, by, seat });
      if (!verdict.accepted) {
        throw new Error(`${move.type} is illegal here. ${refusalText(game, verdict.refusal)}`);
      }
    }
    endPauses(run.clock, record.playTime, (dueAt, ended) =>
      finalPauses === undefined ? dueAt <= record.playTime : ended < finalPauses,
    );
    return run;
  } catch (error) {
    throw new ContentError(file, [`${place}: ${messageOf(error)}`]);
  }
}
