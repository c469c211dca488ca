import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { cardsOf, plus } from '../../../../machines/islands';
import type { Bid, Offer } from '../../../../machines/islands';
import { AnswersDialog } from '../../../../src/islands/play/trade/AnswersDialog';
import { docked, mountStaged } from '../dialogs/staged';

type Props = ComponentProps<typeof AnswersDialog>;

const offer: Offer = {
  give: cardsOf('wood'),
  take: cardsOf('brick'),
  asking: [1, 2, 3],
  bids: [],
  isInTurn: false,
};
const acceptance: Bid = { seat: 1, give: offer.take, take: offer.give, isCounter: false };
const counter: Bid = {
  seat: 3,
  give: offer.take,
  take: plus(offer.give, cardsOf('sheep')),
  isCounter: true,
};

export default {
  title: 'islands/play/trade/AnswersDialog',
  render: mountStaged(AnswersDialog),
  args: {
    ...docked,
    offer,
    seats: ['Red', 'Blue', 'White', 'Orange'].map((name) => ({ name })),
    offerer: 0,
    notTrading: [],
    whyNot: () => undefined,
    onMove: fn(),
  },
} satisfies Meta<Props>;

export const Waiting: StoryObj<Props> = {};
export const OneAnswer: StoryObj<Props> = { args: { offer: { ...offer, bids: [acceptance] } } };
export const AllAnswers: StoryObj<Props> = {
  args: { offer: { ...offer, asking: [1, 3], bids: [acceptance, counter] } },
};
