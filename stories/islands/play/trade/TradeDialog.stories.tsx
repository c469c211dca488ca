import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { TradeDialog } from '../../../../src/islands/play/trade/TradeDialog';
import { bank, docked, hand, mountStaged } from '../dialogs/staged';

type Props = ComponentProps<typeof TradeDialog>;

export default {
  title: 'islands/play/trade/TradeDialog',
  render: mountStaged(TradeDialog),
  args: {
    ...docked,
    hand,
    bank,
    rates: { wood: 3, brick: 3, sheep: 2, wheat: 3, ore: 3 },
    whyNot: (move) => (move.take === 'wheat' ? 'The bank has no wheat.' : undefined),
    firstCard: null,
    onMoves: fn(),
    onClose: fn(),
  },
} satisfies Meta<Props>;

export const WithHarbours: StoryObj<Props> = {};
export const FromACard: StoryObj<Props> = { args: { firstCard: 'wood' } };
export const BankOnly: StoryObj<Props> = {
  args: { firstCard: 'wood', whyBankOnly: 'In a paired turn you trade only with the bank.' },
};
