import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { CategoryCards } from '../../../src/wheel/show/CategoryCards';
import type { CategoryCardsProps } from '../../../src/wheel/show/CategoryCards';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/CategoryCards',
  render: onSet(CategoryCards, '38em'),
  args: {
    categories: ['PHRASE', 'LIVING THING', 'FUN & GAMES'],
    whyNot: () => undefined,
    onPick: fn(),
  },
} satisfies Meta<CategoryCardsProps>;

type Story = StoryObj<CategoryCardsProps>;

export const Open: Story = {};
