import { assertEvent, assign, setup } from 'xstate';

export interface BrowsingContext {
  /** Whose choices are listed. */
  readonly seat: number;
  /** The turn on the board, where 0 is the opening. Null is the end. */
  readonly turn: number | null;
  /** The choice on the board, as its place in the record. */
  readonly move: number | null;
}

export type BrowsingEvent =
  | { type: 'SHOW_TURN'; turn: number }
  | { type: 'SHOW_CHOICE'; move: number }
  | { type: 'PICK_SEAT'; seat: number }
  | { type: 'TRY' };

/** The page provides the way to play on. */
export const browsingMachine = setup({
  types: {
    context: {} as BrowsingContext,
    input: {} as { seat: number },
    events: {} as BrowsingEvent,
  },
  actions: {
    playOn: () => undefined,
    keepTurn: assign(({ event }) => {
      assertEvent(event, 'SHOW_TURN');
      return { turn: event.turn };
    }),
    keepChoice: assign(({ event }) => {
      assertEvent(event, 'SHOW_CHOICE');
      return { move: event.move };
    }),
    keepSeat: assign(({ event }) => {
      assertEvent(event, 'PICK_SEAT');
      return { seat: event.seat };
    }),
    forgetChoice: assign({ move: null }),
  },
}).createMachine({
  id: 'islands-browsing',
  description: 'What the board of a review shows: the end of a turn, or one choice.',
  context: ({ input }) => ({ seat: input.seat, turn: null, move: null }),
  initial: 'turn',
  on: {
    SHOW_TURN: { target: '.turn', actions: 'keepTurn' },
    SHOW_CHOICE: { target: '.choice', actions: 'keepChoice' },
    PICK_SEAT: { target: '.turn', actions: 'keepSeat' },
  },
  states: {
    turn: { description: 'The board stands as a turn left it.', entry: 'forgetChoice' },
    choice: {
      description: 'The board stands as it did before a choice, with the better move marked.',
      on: { TRY: { actions: 'playOn' } },
    },
  },
});
