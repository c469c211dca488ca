/* Tests have no types to check a state's name against, so these take a bare path or tag. */
import { matchesState } from 'xstate';
import { actorsIn, refusalText } from '../../machines/kit';

export const isIn = (actor, path: string) => matchesState(path, actor.value);

export const hasTag = (snapshot, tag: string) =>
  actorsIn(snapshot).some((actor) => actor.tags.includes(tag));

/** The words for a verdict's refusal, or undefined if the move was accepted. */
export const reasonOf = (game, verdict) =>
  verdict.accepted ? undefined : refusalText(game, verdict.refusal);
