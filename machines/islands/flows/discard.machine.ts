import { assertEvent, assign, setup } from 'xstate';
import { cardsOf, countCards, minus, NO_CARDS, plus } from '../rules/cards';
import type { Cards } from '../rules/cards';
import type { Resource } from '../rules/vocabulary';

export interface DiscardContext {
  readonly owed: number;
  readonly chosen: Cards;
}

export type DiscardEvent =
  | { type: 'ADD' | 'PUT_BACK'; resource: Resource }
  | { type: 'HAND_CHANGED'; owed: number }
  | { type: 'SUBMIT' };

/** It lives as long as its dialog. */
export const discardMachine = setup({
  types: {
    context: {} as DiscardContext,
    input: {} as Pick<DiscardContext, 'owed'>,
    events: {} as DiscardEvent,
  },
  guards: {
    isEnough: ({ context }) => countCards(context.chosen) === context.owed,
    isChosen: ({ context, event }) => 'resource' in event && context.chosen[event.resource] > 0,
  },
  actions: {
    add: assign(({ context, event }) => {
      assertEvent(event, 'ADD');
      return { chosen: plus(context.chosen, cardsOf(event.resource)) };
    }),
    putBack: assign(({ context, event }) => {
      assertEvent(event, 'PUT_BACK');
      return { chosen: minus(context.chosen, cardsOf(event.resource)) };
    }),
    startAgain: assign(({ event }) => {
      assertEvent(event, 'HAND_CHANGED');
      return { owed: event.owed, chosen: NO_CARDS };
    }),
    discard: () => undefined,
  },
}).createMachine({
  id: 'islands-discard',
  description: 'Picking the cards that a seven takes. None leaves the hand until all are picked.',
  context: ({ input }) => ({ owed: input.owed, chosen: NO_CARDS }),
  initial: 'choosing',
  on: {
    PUT_BACK: { guard: 'isChosen', target: '.choosing', actions: 'putBack' },
    HAND_CHANGED: { target: '.choosing', actions: 'startAgain' },
  },
  states: {
    choosing: {
      description: 'More cards are owed than are chosen.',
      always: { guard: 'isEnough', target: 'complete' },
      on: { ADD: { actions: 'add' } },
    },
    complete: {
      description: 'Enough are chosen, and they can be discarded.',
      on: { SUBMIT: { actions: 'discard' } },
    },
  },
});
