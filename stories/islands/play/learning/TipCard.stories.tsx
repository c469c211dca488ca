import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { mountThemed } from '../../themed';
import { TipCard } from '../../../../src/islands/play/learning/TipCard';

type Props = ComponentProps<typeof TipCard>;

export default {
  title: 'islands/play/learning/TipCard',
  render: mountThemed(TipCard),
  args: {
    tip: { topic: 'fog', title: 'Fog', text: 'A road or ship that reaches a cloud lifts it.' },
    onDismiss: fn(),
    onTurnOff: fn(),
  },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Fog: Story = {};
