import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { errorOf, problemOf } from '../kit';
import type { MatchRecord, Problem } from '../kit';

/** How one game gets from what a player chose (a level, a scenario) to a match on the screen. */
export interface LobbyServices<Choice, Content> {
  load(choice: Choice): Promise<Content>;
  /** Deals a new match and puts it on the screen, unless `signal` has aborted by then. */
  deal(content: Content, choice: Choice, signal: AbortSignal): Promise<void> | undefined;
}

export interface LobbyInput<Choice> {
  readonly choice: Choice;
  /** Whether a match is on the screen. It stays there while another one loads, or fails to. */
  readonly hasMatch: boolean;
}

export interface LobbyContext<Choice, Content> extends LobbyInput<Choice> {
  readonly content: Content | null;
  readonly problem: Problem | null;
}

export type LobbyEvent<Choice> =
  | { type: 'NEW_GAME'; choice: Choice }
  | { type: 'OPEN'; record: MatchRecord }
  | {
      type: 'CONFIRM' | 'CANCEL' | 'RETRY' | 'DISMISS' | 'OVERTAKEN' | 'TAKE_THEIRS' | 'KEEP_OURS';
    };

const providedByPage = (): void => undefined;

/** The flow around a match: go on with a saved one, or load content and deal a new one. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a machine's type is inferred from its chart
export function createLobbyMachine<Choice, Content>(services: LobbyServices<Choice, Content>) {
  type Context = LobbyContext<Choice, Content>;
  return setup({
    types: {
      context: {} as Context,
      input: {} as LobbyInput<Choice>,
      events: {} as LobbyEvent<Choice>,
    },
    actors: {
      loadContent: fromPromise<Content, Context>(({ input }) => services.load(input.choice)),
      dealMatch: fromPromise<undefined, Context>(async ({ input, signal }) => {
        // The page is still handling the step that led here, and must finish that first.
        await Promise.resolve();
        if (input.content !== null && !signal.aborted) {
          await services.deal(input.content, input.choice, signal);
        }
      }),
    },
    guards: {
      hasMatch: ({ context }) => context.hasMatch,
      // The page knows better: a match with no moves, or a finished one, is given up without a question.
      isGameInProgress: ({ context }) => context.hasMatch,
    },
    actions: {
      openRecord: providedByPage,
      openTheirSave: providedByPage,
      keepBothGames: providedByPage,
      keepChoice: assign(({ event }) => {
        assertEvent(event, 'NEW_GAME');
        return { choice: event.choice };
      }),
      keepContent: assign((_, content: Content) => ({ content })),
      keepProblem: assign((_, error: unknown) => ({ problem: problemOf(error) })),
      forgetProblem: assign({ problem: null }),
      forgetContent: assign({ content: null }),
      noteMatch: assign({ hasMatch: true }),
    },
  }).createMachine({
    id: 'lobby',
    description: 'Gets a match on to the screen: a saved one, or one dealt from content.',
    context: ({ input }) => ({ ...input, content: null, problem: null }),
    initial: 'opening',
    on: {
      NEW_GAME: { target: '.loading', actions: 'keepChoice' },
      OPEN: { target: '.playing', actions: ['openRecord', 'noteMatch'] },
      OVERTAKEN: { target: '.overtaken', actions: 'noteMatch' },
    },
    states: {
      opening: {
        description: 'A saved match goes on without reading any content.',
        always: [{ guard: 'hasMatch', target: 'playing' }, { target: 'loading' }],
      },
      loading: {
        description: 'The theme, puzzles or scenario are fetched and checked.',
        invoke: {
          id: 'load',
          src: 'loadContent',
          input: ({ context }) => context,
          onDone: {
            target: 'loaded',
            actions: { type: 'keepContent', params: ({ event }) => event.output },
          },
          onError: {
            target: 'failed',
            actions: { type: 'keepProblem', params: errorOf },
          },
        },
      },
      loaded: {
        description: 'Content that cannot be played has cost nothing so far. Would a new game?',
        always: [{ guard: 'isGameInProgress', target: 'confirming' }, { target: 'dealing' }],
      },
      confirming: {
        description: 'Give up the game in progress for a new one?',
        on: { CONFIRM: 'dealing', CANCEL: 'playing' },
      },
      dealing: {
        description: 'A seed turns the content into the set-up of a new match.',
        invoke: {
          id: 'deal',
          src: 'dealMatch',
          input: ({ context }) => context,
          onDone: { target: 'playing', actions: 'noteMatch' },
          onError: {
            target: 'failed',
            actions: { type: 'keepProblem', params: errorOf },
          },
        },
      },
      playing: { description: 'The match has the screen.', entry: 'forgetContent' },
      overtaken: {
        description: 'Another tab has saved moves. The match waits, and no move of either is lost.',
        on: {
          TAKE_THEIRS: { target: 'playing', actions: 'openTheirSave' },
          KEEP_OURS: { target: 'playing', actions: 'keepBothGames' },
        },
      },
      failed: {
        description: 'A message names the file and the cause.',
        exit: 'forgetProblem',
        on: { RETRY: 'loading', DISMISS: { guard: 'hasMatch', target: 'playing' } },
      },
    },
  });
}
