import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { isSameBreakpoint } from './log/breakpoints';
import type { Breakpoint } from './log/breakpoints';
import { errorOf, problemOf } from '../kit';
import type { MatchRecord, Problem } from '../kit';

export interface InspectorContext {
  readonly breakpoints: readonly Breakpoint[];
  readonly hit: Breakpoint | null;
  readonly pinnedChart: string | null;
  /** Which of the actors that run that chart, if there are several. */
  readonly pinnedActor: string | null;
  /** A record that has been read and replayed, and is not yet on the screen. */
  readonly record: MatchRecord | null;
  readonly problem: Problem | null;
}

export type InspectorEvent =
  | { type: 'PIN_CHART'; chart: string; actor?: string }
  | { type: 'TOGGLE_BREAKPOINT' | 'HIT'; breakpoint: Breakpoint }
  | { type: 'OPEN_RECORD'; file: unknown }
  | { type: 'FOLLOW' | 'MOVED_ON' | 'TOGGLE_SECRETS' | 'PLAY_ON' | 'CONFIRM' | 'CANCEL' };

const providedByPanel = (): void => undefined;

/** The inspector's own flow. The panel provides what touches the match. */
export const inspectorMachine = setup({
  types: {
    context: {} as InspectorContext,
    events: {} as InspectorEvent,
    input: {} as readonly Breakpoint[] | undefined,
  },
  actors: {
    readRecord: fromPromise<MatchRecord, InspectorEvent>(() =>
      Promise.reject(new Error('No game is open.')),
    ),
  },
  guards: { losesNothing: () => false },
  actions: {
    pauseMatch: providedByPanel,
    playOn: providedByPanel,
    openRecord: providedByPanel,
    pinChart: assign(({ event }) => {
      assertEvent(event, 'PIN_CHART');
      return { pinnedChart: event.chart, pinnedActor: event.actor ?? null };
    }),
    unpinChart: assign({ pinnedChart: null, pinnedActor: null }),
    toggleBreakpoint: assign(({ context, event }) => {
      assertEvent(event, 'TOGGLE_BREAKPOINT');
      const others = context.breakpoints.filter(
        (each) => !isSameBreakpoint(each, event.breakpoint),
      );
      const wasSet = others.length < context.breakpoints.length;
      return { breakpoints: wasSet ? others : [...others, event.breakpoint] };
    }),
    keepHit: assign(({ event }) => {
      assertEvent(event, 'HIT');
      return { hit: event.breakpoint };
    }),
    forgetHit: assign({ hit: null }),
    keepRecord: assign((_, record: MatchRecord) => ({ record })),
    keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
    forgetFile: assign({ record: null, problem: null }),
  },
}).createMachine({
  id: 'inspector',
  description: 'The panel beside a game. Pausing and rewinding belong to the match, not to this.',
  context: ({ input = [] }) => ({
    breakpoints: input,
    hit: null,
    pinnedChart: null,
    pinnedActor: null,
    record: null,
    problem: null,
  }),
  type: 'parallel',
  states: {
    chart: {
      description: 'Whose chart is drawn.',
      initial: 'following',
      on: { PIN_CHART: { target: '.pinned', actions: 'pinChart' } },
      states: {
        following: { description: 'That of the innermost running machine.' },
        pinned: {
          description: 'The one that was picked, running or not.',
          on: { FOLLOW: { target: 'following', actions: 'unpinChart' } },
        },
      },
    },
    secrets: {
      description: 'Answers, faces and hands.',
      initial: 'covered',
      states: {
        covered: { description: 'They are not in the page.', on: { TOGGLE_SECRETS: 'shown' } },
        shown: { description: 'They show in full.', on: { TOGGLE_SECRETS: 'covered' } },
      },
    },
    breakpoints: {
      description: 'Each is on a state or an event, and may have a condition.',
      initial: 'watching',
      on: { TOGGLE_BREAKPOINT: { actions: 'toggleBreakpoint' } },
      states: {
        watching: { description: 'Each event is checked against them.', on: { HIT: 'stopped' } },
        stopped: {
          description: 'One was hit, and the match is paused.',
          entry: ['keepHit', 'pauseMatch'],
          exit: 'forgetHit',
          on: { MOVED_ON: 'watching' },
        },
      },
    },
    replacing: {
      description: 'Nothing drops moves without asking first.',
      initial: 'idle',
      states: {
        idle: {
          description: 'The match is left as it is.',
          entry: 'forgetFile',
          on: { PLAY_ON: 'confirmingPlayOn', OPEN_RECORD: 'reading' },
        },
        confirmingPlayOn: {
          description: 'Drop all that came after the shown entry?',
          on: { CONFIRM: { target: 'idle', actions: 'playOn' }, CANCEL: 'idle' },
        },
        reading: {
          description: 'The file is checked, and replayed apart from the match.',
          invoke: {
            src: 'readRecord',
            input: ({ event }) => event,
            onDone: {
              target: 'confirmingOpen',
              actions: { type: 'keepRecord', params: ({ event }) => event.output },
            },
            onError: {
              target: 'refused',
              actions: { type: 'keepProblem', params: errorOf },
            },
          },
        },
        confirmingOpen: {
          description: 'Replace the game in progress?',
          always: { guard: 'losesNothing', target: 'idle', actions: 'openRecord' },
          on: { CONFIRM: { target: 'idle', actions: 'openRecord' }, CANCEL: 'idle' },
        },
        refused: { description: 'A message names the file and the cause.', on: { CANCEL: 'idle' } },
      },
    },
  },
});
