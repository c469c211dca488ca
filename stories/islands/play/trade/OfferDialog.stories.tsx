import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { cardsOf, NO_CARDS } from '../../../../machines/islands';
import { OfferDialog } from '../../../../src/islands/play/trade/OfferDialog';
import { press } from '../../../press';
import { docked, hand, mountStaged } from '../dialogs/staged';

type Props = ComponentProps<typeof OfferDialog>;

export default {
  title: 'islands/play/trade/OfferDialog',
  render: mountStaged(OfferDialog),
  args: {
    ...docked,
    from: 'Blue',
    terms: { give: cardsOf('brick'), take: cardsOf('wood', 2) },
    hand,
    whyNot: () => undefined,
    onMove: fn(),
  },
} satisfies Meta<Props>;

export const Offer: StoryObj<Props> = {};
export const Open: StoryObj<Props> = { args: { terms: { give: NO_CARDS, take: cardsOf('ore') } } };
export const Countering: StoryObj<Props> = { play: press('Counter') };
