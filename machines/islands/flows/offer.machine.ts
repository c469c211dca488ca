import { assertEvent, assign, setup } from 'xstate';
import { NO_CARDS } from '../rules/cards';
import type { Terms } from '../rules/events';
import type { MoveOf } from '../rules/play-moves';
import type { Resource } from '../rules/vocabulary';
import { changeTerms } from './terms';
import type { TermsChange } from './terms';

export interface OfferContext {
  /** What the bank is to get. */
  readonly given: Resource | null;
  /** What the players are to be offered. */
  readonly terms: Terms;
}

export type OfferEvent =
  | { type: 'GIVE' | 'TAKE'; resource: Resource }
  | ({ type: 'CHANGE_TERMS' } & TermsChange)
  | { type: 'WITH_BANK' | 'WITH_PLAYERS' | 'SUBMIT' };

function bankTradeOf({
  context,
  event,
}: {
  context: OfferContext;
  event: OfferEvent;
}): MoveOf<'TRADE_BANK'> | null {
  assertEvent(event, 'TAKE');
  return context.given && { type: 'TRADE_BANK', give: context.given, take: event.resource };
}

/** It lives as long as the Trade dialog, so no half-made trade is left for the next person. */
export const offerMachine = setup({
  types: { context: {} as OfferContext, events: {} as OfferEvent },
  actions: {
    keepGiven: assign(({ event }) => {
      assertEvent(event, 'GIVE');
      return { given: event.resource };
    }),
    forgetGiven: assign({ given: null }),
    changeTerms: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_TERMS');
      return { terms: changeTerms(context.terms, event) };
    }),
    tradeWithBank: (_, move: MoveOf<'TRADE_BANK'> | null) => void move,
    makeOffer: () => undefined,
  },
}).createMachine({
  id: 'islands-offer',
  description: 'Composing a trade with the bank, or an offer to the players.',
  context: { given: null, terms: { give: NO_CARDS, take: NO_CARDS } },
  initial: 'bank',
  states: {
    bank: {
      description: 'A trade with the bank takes two presses.',
      initial: 'giving',
      exit: 'forgetGiven',
      on: { GIVE: { target: '.taking', actions: 'keepGiven' }, WITH_PLAYERS: 'players' },
      states: {
        giving: { description: 'The first says what to give.' },
        taking: {
          description: 'The second says what to get, and makes the trade.',
          on: { TAKE: { actions: { type: 'tradeWithBank', params: bankTradeOf } } },
        },
      },
    },
    players: {
      description: 'Cards are added to either side, until the offer is made.',
      on: {
        CHANGE_TERMS: { actions: 'changeTerms' },
        SUBMIT: { actions: 'makeOffer' },
        WITH_BANK: 'bank',
      },
    },
  },
});
