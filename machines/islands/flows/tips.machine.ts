import { assertEvent, assign, setup } from 'xstate';

/** What a device remembers. A topic is the name of a tip. */
export interface TipsMemory {
  readonly areOn: boolean;
  readonly seen: readonly string[];
}

export interface TipsContext extends TipsMemory {
  /** The topics that matter at this moment, with the most pressing first. */
  readonly due: readonly string[];
  readonly topic: string | null;
}

export type TipsEvent =
  { type: 'MOMENT'; due: readonly string[] } | { type: 'GOT_IT' | 'TURN_OFF' | 'TURN_ON' };

const unseenIn = ({ due, seen }: TipsContext): string | null =>
  due.find((topic) => !seen.includes(topic)) ?? null;

/** Each tip shows once. It needs no answer: it goes by itself when the player has moved on. */
export const tipsMachine = setup({
  types: { context: {} as TipsContext, input: {} as TipsMemory, events: {} as TipsEvent },
  guards: {
    areOff: ({ context }) => !context.areOn,
    isNewTipDue: ({ context }) => unseenIn(context) !== null,
    hasMomentPassed: ({ context }) => !context.due.some((topic) => topic === context.topic),
  },
  actions: {
    keepDue: assign(({ event }) => {
      assertEvent(event, 'MOMENT');
      return { due: event.due };
    }),
    chooseTopic: assign({ topic: ({ context }) => unseenIn(context) }),
    markSeen: assign(({ context: { seen, topic } }) => ({
      seen: seen.concat(topic ?? []),
      topic: null,
    })),
    turnOff: assign({ areOn: false }),
    startAfresh: assign({ areOn: true, seen: [] }),
    remember: () => undefined,
  },
}).createMachine({
  id: 'islands-tips',
  description: 'A first game teaches each thing at the moment when it first matters.',
  context: ({ input: { areOn, seen } }) => ({ areOn, seen, due: [], topic: null }),
  initial: 'waiting',
  on: { MOMENT: { actions: 'keepDue' } },
  states: {
    waiting: {
      description: 'Nothing that matters now is new to the player.',
      always: [
        { guard: 'areOff', target: 'off' },
        { guard: 'isNewTipDue', target: 'showing' },
      ],
      on: { TURN_OFF: { actions: ['turnOff', 'remember'] } },
    },
    showing: {
      description: 'One tip shows, until it is answered or its moment has passed.',
      entry: 'chooseTopic',
      exit: ['markSeen', 'remember'],
      always: { guard: 'hasMomentPassed', target: 'waiting' },
      on: { GOT_IT: 'waiting', TURN_OFF: { target: 'off', actions: ['turnOff', 'remember'] } },
    },
    off: {
      description: 'No tip shows. Turning them on begins again with the first.',
      on: { TURN_ON: { target: 'waiting', actions: ['startAfresh', 'remember'] } },
    },
  },
});
