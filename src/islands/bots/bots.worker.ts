import { expose } from 'comlink';
import { moveAmong, PLAIN_BOTS } from '../../../machines/islands';
import type { Hint, HintRequest, PlayMove, PlayRequest } from '../../../machines/islands';

// The network's weights are fetched only for `expert` and for hints.
const thinker = {
  choose: async (request: PlayRequest): Promise<PlayMove> =>
    request.bot === 'expert'
      ? (await import('./expert')).chooseMove(request)
      : moveAmong(PLAIN_BOTS, request),
  hintFor: async (request: HintRequest): Promise<Hint> =>
    (await import('./expert')).hintFor(request),
};
export type Thinker = typeof thinker;

expose(thinker);
