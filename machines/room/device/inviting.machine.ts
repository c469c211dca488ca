import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, messageOf, outputOf } from '../../kit';

export interface InvitingContext {
  /** The address of the server that is being tried, or that answered. */
  readonly server: string;
  readonly name: string;
  readonly problem: string | null;
}

export type InvitingEvent = { type: 'USE_SERVER'; server: string } | { type: 'OPEN'; name: string };

const notProvided = (): Promise<never> => Promise.reject(new Error('There is no server.'));

export const invitingMachine = setup({
  types: {
    context: {} as InvitingContext,
    input: {} as { server: string },
    events: {} as InvitingEvent,
  },
  actors: {
    findServer: fromPromise<unknown, string>(notProvided),
    /** Answers with the room's code. */
    openRoom: fromPromise<string, InvitingContext>(notProvided),
  },
  actions: {
    takeServer: assign(({ event }) => {
      assertEvent(event, 'USE_SERVER');
      return { server: event.server, problem: null };
    }),
    takeName: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { name: event.name, problem: null };
    }),
    noteProblem: assign((_, error: unknown) => ({ problem: messageOf(error) })),
    enterRoom: (_, code: string) => void code,
  },
}).createMachine({
  id: 'inviting',
  description: 'Play with friends: finds a server, and opens a room on it.',
  context: ({ input }) => ({ server: input.server, name: '', problem: null }),
  initial: 'looking',
  states: {
    looking: {
      description: 'Does this address host rooms?',
      invoke: {
        id: 'find',
        src: 'findServer',
        input: ({ context }) => context.server,
        onDone: 'naming',
        onError: { target: 'needingServer', actions: { type: 'noteProblem', params: errorOf } },
      },
    },
    needingServer: {
      description: 'The dialog says what rooms need, and takes the address of a server.',
      on: { USE_SERVER: { target: 'looking', actions: 'takeServer' } },
    },
    naming: {
      description: 'The host gives a name.',
      on: { OPEN: { target: 'opening', actions: 'takeName' } },
    },
    opening: {
      description: 'The set-up and its content go to the server.',
      invoke: {
        id: 'open',
        src: 'openRoom',
        input: ({ context }) => context,
        onDone: { target: 'opened', actions: { type: 'enterRoom', params: outputOf } },
        onError: { target: 'naming', actions: { type: 'noteProblem', params: errorOf } },
      },
    },
    opened: { description: 'The page goes to the room.', type: 'final' },
  },
});
