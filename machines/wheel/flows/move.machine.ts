import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, messageOf } from '../../kit';
import type { WheelMove } from '../rules/moves';
import { outputOf } from './output';

interface MoveContext {
  /** Why the last move was refused, in words. */
  readonly reason: string | null;
}

type MoveEvent = { type: 'MOVE'; move: WheelMove } | { type: 'GAME_CHANGED' };

function moveIn({ event }: { event: MoveEvent }): WheelMove {
  assertEvent(event, 'MOVE');
  return event.move;
}

/** The page provides `sendMove`, which answers with the reason for a refusal. */
export const moveMachine = setup({
  types: { context: {} as MoveContext, events: {} as MoveEvent },
  actors: { sendMove: fromPromise<string | undefined, WheelMove>(async () => undefined) },
  guards: { hasReason: (_, reason: string | undefined) => reason !== undefined },
  actions: {
    keepReason: assign((_, reason: unknown) => ({ reason: messageOf(reason) })),
    forgetReason: assign({ reason: null }),
  },
}).createMachine({
  id: 'wheel-move',
  description: 'Takes one move at a time from the screen to the game, and shows a refusal.',
  context: { reason: null },
  initial: 'ready',
  states: {
    ready: { description: 'Waits for a button, a key or a flick.', on: { MOVE: 'sending' } },
    sending: {
      description: 'Until the answer comes, another press does nothing.',
      invoke: {
        id: 'send',
        src: 'sendMove',
        input: moveIn,
        onDone: [
          {
            guard: { type: 'hasReason', params: outputOf },
            target: 'refused',
            actions: { type: 'keepReason', params: outputOf },
          },
          { target: 'ready' },
        ],
        onError: { target: 'refused', actions: { type: 'keepReason', params: errorOf } },
      },
    },
    refused: {
      description: 'The reason shows until the player tries again, or the game moves on.',
      exit: 'forgetReason',
      on: { MOVE: 'sending', GAME_CHANGED: 'ready' },
    },
  },
});
