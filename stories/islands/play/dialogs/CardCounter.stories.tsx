import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { cardsOf } from '../../../../machines/islands';
import { CardCounter } from '../../../../src/islands/play/dialogs/CardCounter';
import type { CardCounterProps } from '../../../../src/islands/play/dialogs/CardCounter';
import { onParchment } from '../../themed';
import { hand } from './staged';

export default {
  title: 'islands/play/dialogs/CardCounter',
  render: onParchment(CardCounter),
  args: {
    label: 'You give',
    chosen: cardsOf('wood', 2),
    caption: (resource) => `${hand[resource]} in hand`,
    whyNoMore: (resource) => (hand[resource] === 0 ? `You have no ${resource}.` : undefined),
    onChange: fn(),
    onRefused: fn(),
  },
} satisfies Meta<CardCounterProps>;

type Story = StoryObj<CardCounterProps>;

export const TwoChosen: Story = {};
