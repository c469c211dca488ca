import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { EventObject } from 'xstate';
import { errorOf, messageOf, outputOf } from '../kit';

/** Several moves where one press makes them all, as in a discard. */
export type Moves = readonly EventObject[];

export type SendingEvent = { type: 'SEND'; moves: Moves } | { type: 'OWNER_CHANGED' };

function movesOf({ event }: { event: SendingEvent }): Moves {
  assertEvent(event, 'SEND');
  return event.moves;
}

const failureOf = (failure: { event: { error: unknown } }): string =>
  `The move was not sent: ${messageOf(errorOf(failure))}`;

const NO_ANSWER = 'The game has not answered. Try again.';

export const sendingMachine = setup({
  types: { context: {} as { moves: Moves; next: Moves | null }, events: {} as SendingEvent },
  actors: {
    /** Answers with the reason, if a move is refused. */
    sendMoves: fromPromise<string | undefined, Moves>(() => Promise.resolve(undefined)),
  },
  guards: {
    isRefusal: (_, answer: string | undefined) => answer !== undefined,
    mayFollow: () => true,
    hasNext: ({ context }) => context.next !== null,
  },
  delays: { patience: 15_000 },
  actions: {
    explain: (_, reason: string | undefined) => void reason,
    takeMoves: assign((scope) => ({ moves: movesOf(scope), next: null })),
    keepNext: assign((scope) => ({ next: movesOf(scope) })),
    takeNext: assign(({ context }) => ({ moves: context.next ?? [], next: null })),
  },
}).createMachine({
  id: 'sending',
  description: 'Takes a move to the game, whose answer may come later.',
  context: { moves: [], next: null },
  initial: 'ready',
  states: {
    ready: {
      description: 'No move is on its way.',
      on: { SEND: { target: 'waiting', actions: 'takeMoves' } },
    },
    waiting: {
      description:
        'Until the answer comes, another press sends nothing, unless its move may follow.',
      invoke: {
        id: 'send',
        src: 'sendMoves',
        input: ({ context }) => context.moves,
        onDone: [
          {
            guard: { type: 'isRefusal', params: outputOf },
            target: 'ready',
            actions: { type: 'explain', params: outputOf },
          },
          { guard: 'hasNext', target: 'waiting', reenter: true, actions: 'takeNext' },
          { target: 'ready' },
        ],
        onError: { target: 'ready', actions: { type: 'explain', params: failureOf } },
      },
      after: { patience: { target: 'ready', actions: { type: 'explain', params: NO_ANSWER } } },
      // The answer is for whoever sent the move, and not for the next person at the screen.
      on: { OWNER_CHANGED: 'ready', SEND: { guard: 'mayFollow', actions: 'keepNext' } },
    },
  },
});
