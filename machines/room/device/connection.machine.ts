import { assertEvent, assign, fromCallback, setup } from 'xstate';
import { HEARTBEAT } from '../protocol';
import { mayPass } from '../refusals';
import type { RoomRefusal } from '../refusals';

export interface ConnectionContext {
  /** Only for a device that the room may not know yet. */
  readonly newcomer: { readonly name: string; readonly isScreen: boolean } | null;
  /** Why it is not connected. */
  readonly refusal: RoomRefusal | null;
  /** Tries in a row that have failed. */
  readonly failures: number;
}

export type ConnectionEvent =
  | { type: 'JOIN'; name: string; isScreen: boolean }
  /** Any message has come from the room. */
  | { type: 'HEARD' }
  | { type: 'CUT'; refusal: RoomRefusal }
  | { type: 'RETRY' };

const refusalIn = (event: ConnectionEvent): RoomRefusal =>
  event.type === 'CUT' ? event.refusal : { code: 'unreachable' };

export const connectionMachine = setup({
  types: {
    context: {} as ConnectionContext,
    input: {} as Pick<ConnectionContext, 'newcomer'>,
    events: {} as ConnectionEvent,
  },
  actors: {
    /** Holds a line to the room open, and sends `HEARD` and `CUT`. */
    line: fromCallback<ConnectionEvent, ConnectionContext['newcomer']>(() => undefined),
  },
  guards: {
    mayPass: ({ event }) => mayPass(refusalIn(event)),
    wantsName: ({ event }) => ['unknownToken', 'needsName'].includes(refusalIn(event).code),
  },
  delays: {
    silence: 2.5 * HEARTBEAT,
    backOff: ({ context }) => Math.min(3000, 125 * 2 ** context.failures),
  },
  actions: {
    takeName: assign(({ event }) => {
      assertEvent(event, 'JOIN');
      return { newcomer: { name: event.name, isScreen: event.isScreen }, refusal: null };
    }),
    noteCut: assign(({ context, event }) => ({
      refusal: refusalIn(event),
      failures: context.failures + 1,
    })),
    noteWelcome: assign({ newcomer: null, refusal: null, failures: 0 }),
  },
}).createMachine({
  id: 'connection',
  description: 'A device’s line to a room. It comes back by itself from all that may pass.',
  context: ({ input: { newcomer } }) => ({ newcomer, refusal: null, failures: 0 }),
  initial: 'online',
  states: {
    naming: {
      description: 'The room does not know this device, so it asks for a name.',
      on: { JOIN: { target: 'online', actions: 'takeName' } },
    },
    online: {
      description: 'A line is open, or opening. Leaving this state closes it.',
      invoke: { id: 'line', src: 'line', input: ({ context }) => context.newcomer },
      initial: 'joining',
      on: {
        CUT: [
          { guard: 'mayPass', target: 'waiting', actions: 'noteCut' },
          { guard: 'wantsName', target: 'naming', actions: 'noteCut' },
          { target: 'refused', actions: 'noteCut' },
        ],
      },
      states: {
        joining: {
          description: 'The server finds the room, or restores it.',
          on: { HEARD: { target: 'connected', actions: 'noteWelcome' } },
          after: { silence: { target: '#connection.waiting', actions: 'noteCut' } },
        },
        connected: {
          description: 'Views come in. A room is never silent for long, so silence is a dead line.',
          on: { HEARD: { target: 'connected', reenter: true } },
          after: { silence: { target: '#connection.waiting', actions: 'noteCut' } },
        },
      },
    },
    waiting: {
      description: 'It tries again soon, and then sends each unanswered move once more.',
      after: { backOff: 'online' },
      on: { RETRY: 'online' },
    },
    refused: {
      description: 'The room has said no, and only a person can ask again.',
      on: { RETRY: 'online' },
    },
  },
});
