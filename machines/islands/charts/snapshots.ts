/* What the rest of the game reads from a snapshot of the charts. */
import { actorOf, actorsIn } from '../../kit';
import type { ActorSnapshot } from '../../kit';
import { QUESTIONS } from '../rules/play';
import type { Play, Question } from '../rules/play';
import { playMachine } from './play.machine';
import { tableMachine } from './table.machine';
import type { TableContext } from './table.machine';

export function playOf(snapshot: ActorSnapshot): Play {
  const play = actorOf(snapshot, playMachine);
  if (!play) {
    throw new Error('No game is being played.');
  }
  return play.context;
}

export function tableOf(snapshot: ActorSnapshot): ActorSnapshot<TableContext> {
  const table = actorOf(snapshot, tableMachine);
  if (!table) {
    throw new Error('The table has not been laid.');
  }
  return table;
}

/** The tag of the state that waits for an answer, if one does. */
export function questionIn(snapshot: ActorSnapshot): Question | undefined {
  const tags = actorsIn(snapshot).flatMap((actor) => actor.tags);
  return QUESTIONS.find((question) => tags.includes(question));
}
