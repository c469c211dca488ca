import { assertEvent, assign, emit, fromPromise, setup } from 'xstate';

interface FlickContext {
  /** The finger or mouse that has the wheel. Any other is ignored. */
  readonly pointerId: number | null;
}

type FlickEvent =
  | { type: 'GRAB'; pointerId: number }
  | { type: 'RELEASE'; pointerId: number; speed: number }
  | { type: 'CANCEL' | 'SPIN_STARTED' };

/** The page measures the drag, and provides the spring that draws the wheel back. */
export const flickMachine = setup({
  types: {
    context: {} as FlickContext,
    events: {} as FlickEvent,
    emitted: {} as { type: 'flicked'; speed: number },
  },
  actors: { spring: fromPromise<undefined>(async () => undefined) },
  guards: {
    isSamePointer: ({ context, event }) =>
      event.type === 'RELEASE' && event.pointerId === context.pointerId,
  },
  actions: {
    keepPointer: assign(({ event }) => {
      assertEvent(event, 'GRAB');
      return { pointerId: event.pointerId };
    }),
    forgetPointer: assign({ pointerId: null }),
    askForSpin: emit(({ event }) => {
      assertEvent(event, 'RELEASE');
      return { type: 'flicked', speed: event.speed };
    }),
  },
}).createMachine({
  id: 'wheel-flick',
  description: 'Turning the wheel by hand.',
  context: { pointerId: null },
  initial: 'free',
  on: { SPIN_STARTED: '.free' },
  states: {
    free: { description: 'The wheel stands or spins as the game says.', on: { GRAB: 'held' } },
    held: {
      description: 'The wheel follows one pointer.',
      entry: 'keepPointer',
      exit: 'forgetPointer',
      on: {
        RELEASE: { guard: 'isSamePointer', target: 'springingBack', actions: 'askForSpin' },
        CANCEL: 'springingBack',
      },
    },
    springingBack: {
      description: 'It goes back to where it stood, unless the game takes the flick as a spin.',
      invoke: { id: 'spring', src: 'spring', onDone: 'free' },
      on: { GRAB: 'held' },
    },
  },
});
