/* A record as the review reads it: each player's move, with the game as it stood before and after. */
import { ContentError, parseRecord, replay } from '../../kit';
import { playOf, questionIn } from '../charts/snapshots';
import { islandsGame } from '../game';
import { byId } from '../rules/board/geometry';
import { ANSWERS } from '../rules/legality';
import { moverOf } from '../rules/play';
import type { Play, Question } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';

export interface Step {
  /** Its place among the record's moves. */
  readonly index: number;
  readonly seat: number;
  readonly question: Question;
  readonly move: PlayMove;
  readonly before: Play;
  readonly after: Play;
}

export interface Played {
  readonly steps: readonly Step[];
  readonly end: Play;
  readonly isFinished: boolean;
}

const answers = (question: Question, move: { type: string }): move is PlayMove =>
  ANSWERS[question].some((type) => type === move.type);

/** It throws a `ContentError` for anything but a record of Play mode that replays. */
export function readPlayed(json: unknown, file: string): Played {
  const record = parseRecord(islandsGame, json, file);
  if (record.setup.mode !== 'play') {
    throw new ContentError(file, ['it is a record of Table mode, which has no turns to review']);
  }
  const stood: { play: Play; question: Question | undefined }[] = [];
  const run = replay(islandsGame, record, {
    file,
    finalPauses: Infinity,
    forgetsPast: true,
    beforeMove: (snapshot) =>
      stood.push({ play: playOf(snapshot), question: questionIn(snapshot) }),
  });
  run.stop();
  const end = playOf(run.snapshot());
  const steps = record.moves.flatMap(({ move, seat: named }, index): Step[] => {
    const { play: before, question: open } = byId(stood, index);
    const seat = named ?? moverOf(before, open);
    // The offerer may close a deal while some rivals have yet to answer.
    const question = before.offer && seat === before.position.seat ? 'counterReply' : open;
    return question && answers(question, move)
      ? [{ index, seat, question, move, before, after: stood[index + 1]?.play ?? end }]
      : [];
  });
  return { steps, end, isFinished: islandsGame.isFinished(run.snapshot()) };
}
