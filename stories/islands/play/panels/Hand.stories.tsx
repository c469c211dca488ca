import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { DEVELOPMENTS, NO_CARDS, playerAt } from '../../../../machines/islands';
import { Hand } from '../../../../src/islands/play/panels/Hand';
import type { HandProps } from '../../../../src/islands/play/panels/Hand';
import { mountThemed } from '../../themed';
import { viewAfter } from '../sample';

const player = playerAt(viewAfter(0).position, 0);

export default {
  title: 'islands/play/panels/Hand',
  render: mountThemed(Hand),
  args: {
    player,
    hasShips: true,
    whyNot: (card) => (card === 'point' ? 'A point card counts by itself.' : undefined),
    onPlay: fn(),
    onTrade: fn(),
    onRefused: fn(),
  },
} satisfies Meta<HandProps>;

type Story = StoryObj<HandProps>;

export const EveryCard: Story = {
  args: {
    player: {
      ...player,
      hand: { wood: 4, brick: 1, sheep: 2, wheat: 1, ore: 12 },
      developments: ['knight', ...DEVELOPMENTS],
    },
  },
};
export const Empty: Story = { args: { player: { ...player, hand: NO_CARDS } } };
export const FaceDown: Story = { args: { player: null } };
