import { assertEvent, assign, setup } from 'xstate';
import { cardsOf, countCards, NO_CARDS } from '../rules/cards';
import type { Terms } from '../rules/events';
import type { Resource } from '../rules/vocabulary';
import { changeTerms } from './terms';
import type { TermsChange } from './terms';

export interface OfferInput {
  /** The card of the hand with which the trade began, if it did. */
  readonly firstCard: Resource | null;
}

export interface OfferContext {
  readonly terms: Terms;
}

export type OfferEvent = ({ type: 'CHANGE_TERMS' } & TermsChange) | { type: 'SUBMIT' | 'USE_BANK' };

/** It lives as long as the Trade dialog, so no half-made trade is left for the next person. */
export const offerMachine = setup({
  types: { context: {} as OfferContext, input: {} as OfferInput, events: {} as OfferEvent },
  guards: {
    hasBothSides: ({ context: { terms } }) =>
      countCards(terms.give) > 0 && countCards(terms.take) > 0,
    hasOneSide: ({ context: { terms } }) =>
      countCards(terms.give) > 0 || countCards(terms.take) > 0,
  },
  actions: {
    changeTerms: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_TERMS');
      return { terms: changeTerms(context.terms, event) };
    }),
    tradeWithBank: () => undefined,
    makeOffer: () => undefined,
    makeOpenOffer: () => undefined,
  },
}).createMachine({
  id: 'islands-offer',
  description: 'Composing a trade, which can then go to the bank or to the players.',
  context: ({ input: { firstCard } }) => ({
    terms: { give: firstCard ? cardsOf(firstCard) : NO_CARDS, take: NO_CARDS },
  }),
  initial: 'counting',
  on: { CHANGE_TERMS: { target: '.counting', actions: 'changeTerms' } },
  states: {
    counting: {
      description: 'How many sides of the trade have cards?',
      always: [
        { guard: 'hasBothSides', target: 'complete' },
        { guard: 'hasOneSide', target: 'open' },
        { target: 'empty' },
      ],
    },
    empty: { description: 'No card is chosen.' },
    open: {
      description: 'One side has cards. The players can be asked to name the other.',
      on: { SUBMIT: { actions: 'makeOpenOffer' } },
    },
    complete: {
      description: 'Both sides have cards, for the players or at the bank’s rate.',
      on: { SUBMIT: { actions: 'makeOffer' }, USE_BANK: { actions: 'tradeWithBank' } },
    },
  },
});
