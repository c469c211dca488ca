import { assertEvent, assign, setup } from 'xstate';
import type { Terms } from '../rules/events';
import { changeTerms } from './terms';
import type { TermsChange } from './terms';

/** An open offer cannot be accepted, so the reply to one begins as a counter-offer. */
export interface ReplyContext {
  /** The counter-offer so far, from the side of whoever replies. */
  readonly counter: Terms | null;
}

export type ReplyEvent =
  /** `terms` are those to start from. */
  | { type: 'COUNTER'; terms: Terms }
  | ({ type: 'CHANGE_TERMS' } & TermsChange)
  | { type: 'SUBMIT' | 'CANCEL' | 'DECLINE' | 'DECLINE_FOR_TURN' };

/** It lives as long as the dialog of one offer. */
export const replyMachine = setup({
  types: { context: {} as ReplyContext, input: {} as ReplyContext, events: {} as ReplyEvent },
  guards: { isOfferOpen: ({ context }) => context.counter !== null },
  actions: {
    beginCounter: assign(({ event }) => {
      assertEvent(event, 'COUNTER');
      return { counter: event.terms };
    }),
    changeTerms: assign(({ context: { counter }, event }) => {
      assertEvent(event, 'CHANGE_TERMS');
      return { counter: counter && changeTerms(counter, event) };
    }),
    forgetCounter: assign({ counter: null }),
    accept: () => undefined,
    decline: () => undefined,
    declineForTurn: () => undefined,
    sendCounter: () => undefined,
  },
}).createMachine({
  id: 'islands-reply',
  description: 'Answering an offer: yes, no, or other terms.',
  context: ({ input }) => input,
  initial: 'arriving',
  on: { DECLINE: { actions: 'decline' }, DECLINE_FOR_TURN: { actions: 'declineForTurn' } },
  states: {
    arriving: {
      description: 'Does the offer leave a side open?',
      always: [{ guard: 'isOfferOpen', target: 'naming' }, { target: 'reading' }],
    },
    reading: {
      description: 'The terms show as they were offered.',
      on: { SUBMIT: { actions: 'accept' }, COUNTER: 'countering' },
    },
    countering: {
      description: 'The terms are being changed into a counter-offer.',
      entry: 'beginCounter',
      exit: 'forgetCounter',
      on: {
        CHANGE_TERMS: { actions: 'changeTerms' },
        SUBMIT: { actions: 'sendCounter' },
        CANCEL: 'reading',
      },
    },
    naming: {
      description: 'The open side is being filled in. There is nothing to accept.',
      on: { CHANGE_TERMS: { actions: 'changeTerms' }, SUBMIT: { actions: 'sendCounter' } },
    },
  },
});
