import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { DiceChart } from '../../../../src/islands/play/results/DiceChart';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof DiceChart>;

export default {
  title: 'islands/play/results/DiceChart',
  render: onParchment(DiceChart),
  args: { rolls: [7, 6, 8, 5, 9, 7, 4, 10, 6, 8, 3, 11, 7, 5, 9, 8, 8, 12, 6, 7, 4, 9, 8, 5] },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const AShortGame: Story = {};
export const NoRolls: Story = { args: { rolls: [] } };
