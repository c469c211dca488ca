import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Bank } from '../../../../src/islands/play/panels/Bank';
import { mountThemed } from '../../themed';

type Props = ComponentProps<typeof Bank>;

export default {
  title: 'islands/play/panels/Bank',
  render: mountThemed(Bank),
  args: { bank: { wood: 11, brick: 17, sheep: 12, wheat: 0, ore: 14 }, deckSize: 21 },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const OutOfWheat: Story = {};
