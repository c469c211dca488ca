/* What the charts of all four kinds of puzzle are put together from. */
import { enqueueActions } from 'xstate';
import type { ActionFunction } from 'xstate';
import { paced } from '../../kit';
import type { BotTurn } from '../../kit';
import { botTurnFor } from '../bots/view';
import type { RoundEvent } from '../rules/events';
import { isHunchRight } from '../rules/hunch';
import * as judging from '../rules/judging';
import type { Question } from '../rules/legality';
import type { RoundMove } from '../rules/moves';
import type { Round } from '../rules/round';

/** What a pause can be showing, where the screen needs to know. States carry these as tags. */
export const SHOWINGS = ['intro', 'turningWheel', 'landedWedge', 'litCells', 'lockOut'] as const;
export type Showing = (typeof SHOWINGS)[number];

export const DELAYS = {
  introTime: paced(1800, 900),
  restTime: paced(1000),
  lightTime: paced(1100, 500),
  turnTime: paced(900, 300),
  setbackTime: paced(1400, 900),
  noticeTime: paced(1500, 900),
  applauseTime: paced(2400, 1200),
};

/** The action that applies a pure rule to the puzzle, and emits as cues whatever the rule logged. */
export function applyRule<Kind extends Round>(
  rule: (round: Kind, move: RoundMove) => Kind,
): ActionFunction<Kind, RoundMove, RoundMove, undefined, never, never, never, never, RoundEvent> {
  return enqueueActions(({ context, event, enqueue }) => {
    const next = rule(context, event);
    enqueue.assign(() => next);
    next.log.slice(context.log.length).forEach((logged) => enqueue.emit(logged));
  });
}

/** A state that asks a question invokes this. A bot then thinks, and a person is waited for. */
export function askIfBot(question: Question): {
  src: 'botTurn';
  input: (scope: { context: Round }) => BotTurn | null;
} {
  return { src: 'botTurn', input: ({ context }) => botTurnFor(context, question, context.seat) };
}

export function isRightAnswer({ context, event }: { context: Round; event: RoundMove }): boolean {
  if (event.type !== 'ANSWER') {
    return event.type === 'JUDGE' && event.isRight;
  }
  return event.text === null
    ? isHunchRight(context)
    : judging.isRightAnswer(context.alphabet, event.text, context.puzzle.answer);
}
