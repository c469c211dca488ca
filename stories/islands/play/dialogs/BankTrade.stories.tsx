import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { NO_CARDS } from '../../../../machines/islands';
import { BankTrade } from '../../../../src/islands/play/dialogs/BankTrade';
import type { BankTradeProps } from '../../../../src/islands/play/dialogs/BankTrade';
import { onParchment } from '../../themed';
import { bank, hand } from './staged';

const rates = { wood: 3, brick: 3, sheep: 2, wheat: 3, ore: 3 };

export default {
  title: 'islands/play/dialogs/BankTrade',
  render: onParchment(BankTrade),
  args: {
    hand,
    bank,
    rates,
    whyNot: ({ give, take }) =>
      hand[give] < rates[give] || bank[take] === 0 ? 'The bank cannot make that trade.' : undefined,
    given: null,
    onGive: fn(),
    onTake: fn(),
    onRefused: fn(),
  },
} satisfies Meta<BankTradeProps>;

type Story = StoryObj<BankTradeProps>;

export const WithAHint: Story = {
  args: { advised: [{ type: 'TRADE_BANK', give: 'sheep', take: 'brick' }] },
};
export const GivingWood: Story = { args: { given: 'wood' } };
export const TooFewCards: Story = {
  args: { hand: NO_CARDS, whyNot: () => 'You have too few cards.' },
};
