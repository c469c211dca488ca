import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { StealDialog } from '../../../../src/islands/play/dialogs/StealDialog';
import { docked, mountStaged } from './staged';

type Props = ComponentProps<typeof StealDialog>;

export default {
  title: 'islands/play/dialogs/StealDialog',
  render: mountStaged(StealDialog),
  args: {
    ...docked,
    victims: [
      { seat: 1, name: 'Blue', cards: 6, points: 7 },
      { seat: 2, name: 'White', cards: 1, points: 4 },
    ],
    onSteal: fn(),
  },
} satisfies Meta<Props>;

export const TwoRivals: StoryObj<Props> = {};
