import { assign, fromPromise, setup } from 'xstate';
import { errorOf, messageOf, outputOf } from '../../kit';
import type { TrialGame } from './trial-report';

export interface TrialContext {
  readonly games: readonly TrialGame[];
  /** How many games each START adds. */
  readonly batch: number;
  /** The number of games at which to stop. */
  readonly wanted: number;
  /** Why the last game could not be played. */
  readonly cause: string | null;
}

export type TrialEvent = { type: 'START' | 'CANCEL' | 'MAP_CHANGED' };

/** The browser provides the worker, and the map that it plays on. */
export const trialMachine = setup({
  types: {
    context: {} as TrialContext,
    input: {} as { batch: number },
    events: {} as TrialEvent,
  },
  actors: {
    playOne: fromPromise<TrialGame, { seed: number }>(() =>
      Promise.reject(new Error('there is no map to play on')),
    ),
  },
  guards: {
    isLastGame: ({ context }) => context.games.length + 1 >= context.wanted,
    hasGames: ({ context }) => context.games.length > 0,
  },
  actions: {
    orderBatch: assign(({ context }) => ({ wanted: context.games.length + context.batch })),
    keepGame: assign(({ context }, game: TrialGame) => ({ games: [...context.games, game] })),
    forgetGames: assign({ games: [], wanted: 0 }),
    keepCause: assign((_, error: unknown) => ({ cause: messageOf(error) })),
    forgetCause: assign({ cause: null }),
  },
}).createMachine({
  id: 'islands-trial',
  description: 'Bots play quick games on the map in the editor, to show how fair and long it is.',
  context: ({ input }) => ({ games: [], batch: input.batch, wanted: 0, cause: null }),
  initial: 'untried',
  on: { MAP_CHANGED: '.untried' },
  states: {
    untried: {
      description: 'No game has been played on the map as it now is.',
      entry: 'forgetGames',
      on: { START: { target: 'playing', actions: 'orderBatch' } },
    },
    playing: {
      description: 'A worker plays one game after another. Leaving this state ends its work.',
      invoke: {
        id: 'game',
        src: 'playOne',
        input: ({ context }) => ({ seed: context.games.length + 1 }),
        onDone: [
          {
            guard: 'isLastGame',
            target: 'reported',
            actions: { type: 'keepGame', params: outputOf },
          },
          { target: 'playing', reenter: true, actions: { type: 'keepGame', params: outputOf } },
        ],
        onError: { target: 'failed', actions: { type: 'keepCause', params: errorOf } },
      },
      on: { CANCEL: [{ guard: 'hasGames', target: 'reported' }, { target: 'untried' }] },
    },
    reported: {
      description: 'The wins by seat show. More games add to them.',
      on: { START: { target: 'playing', actions: 'orderBatch' } },
    },
    failed: {
      description: 'A game threw, or the worker was lost. It can be tried again.',
      exit: 'forgetCause',
      on: { START: { target: 'playing', actions: 'orderBatch' } },
    },
  },
});
