import { actorOf, actorsIn } from '../kit';
import type { ActorSnapshot } from '../kit';
import { QUESTIONS } from './rules/play';
import type { Play, Question } from './rules/play';
import { tableMachine } from './table.machine';
import type { TableContext } from './table.machine';

/** The game as it stands. The innermost running chart has it on loan from the others. */
export function playOf(snapshot: ActorSnapshot): Play {
  const borrower = actorsIn(snapshot).findLast(
    (actor): actor is ActorSnapshot<Play> => actor.chart !== null && 'log' in Object(actor.context),
  );
  if (!borrower) {
    throw new Error('No game is being played.');
  }
  return borrower.context;
}

export function questionIn(snapshot: ActorSnapshot): Question | undefined {
  const tags = actorsIn(snapshot).flatMap((actor) => actor.tags);
  return QUESTIONS.find((question) => tags.includes(question));
}

export function tableOf(snapshot: ActorSnapshot): ActorSnapshot<TableContext> {
  const table = actorOf(snapshot, tableMachine);
  if (!table) {
    throw new Error('The table has not been laid.');
  }
  return table;
}
