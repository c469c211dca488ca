import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { TradeDialog } from '../../../../src/islands/play/dialogs/TradeDialog';
import { press } from '../../../press';
import { bank, docked, hand, mountStaged } from './staged';

type Props = ComponentProps<typeof TradeDialog>;

export default {
  title: 'islands/play/dialogs/TradeDialog',
  render: mountStaged(TradeDialog),
  args: {
    ...docked,
    hand,
    bank,
    rates: { wood: 3, brick: 3, sheep: 2, wheat: 3, ore: 3 },
    whyNot: (move) => (move.take === 'wheat' ? 'The bank has no wheat.' : undefined),
    onMove: fn(),
    onClose: fn(),
  },
} satisfies Meta<Props>;

export const WithHarbours: StoryObj<Props> = {};
export const WithThePlayers: StoryObj<Props> = { play: press('The players', 'radio') };
