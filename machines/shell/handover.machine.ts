import { assertEvent, assign, setup } from 'xstate';

export interface HandoverContext {
  /** The person who is asked to take the device, or who has it. */
  readonly holder: number | null;
}

export type HandoverEvent =
  /** `awaited` is the person whom the game waits for, and `turn` is the seat whose turn it is. */
  | { type: 'GAME_CHANGED'; awaited: number | null; turn: number | null }
  | { type: 'SHOW_HAND' }
  | { type: 'OTHER_GAME' };

/** Passing one device between people who hide their hands. The only way to a hand is through the cover. */
export const handoverMachine = setup({
  types: { context: {} as HandoverContext, events: {} as HandoverEvent },
  guards: {
    awaitsAnotherPerson: ({ context, event }) =>
      event.type === 'GAME_CHANGED' && event.awaited !== null && event.awaited !== context.holder,
    isHolderDone: ({ context, event }) =>
      event.type === 'GAME_CHANGED' && event.awaited === null && event.turn !== context.holder,
  },
  actions: {
    askForAwaited: assign(({ event }) => {
      assertEvent(event, 'GAME_CHANGED');
      return { holder: event.awaited };
    }),
    forgetHolder: assign({ holder: null }),
  },
}).createMachine({
  id: 'handover',
  description: 'Says whose hand is on a screen that several people share.',
  context: { holder: null },
  initial: 'table',
  on: {
    GAME_CHANGED: [
      { guard: 'awaitsAnotherPerson', target: '.covered', actions: 'askForAwaited' },
      { guard: 'isHolderDone', target: '.table' },
    ],
    OTHER_GAME: '.table',
  },
  states: {
    table: { description: 'Everyone may look, and no hand shows.', entry: 'forgetHolder' },
    covered: {
      description: 'A cover asks for the device to be passed.',
      on: { SHOW_HAND: 'holding' },
    },
    holding: { description: 'One person has the device, and sees their own hand.' },
  },
});
